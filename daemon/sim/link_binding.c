/* Links commands to moves, in the order in which a press tries them. */
#include "sim/linker.h"

static bool is_cancel_only(const sim_move *move) {
    return move->table.flags & ARENA_ONLY_AS_CANCEL;
}

/* Supers before specials before the rest, then the longer motion. With the same motion, the move that is
 * possible in fewer situations goes first, or it could never be done. Last, the heavier button. */
static bool outranks(const sim_kit *kit, const sim_binding *a, const sim_binding *b) {
    const sim_move *move_a = &kit->moves[a->move];
    const sim_move *move_b = &kit->moves[b->move];
    if (move_a->table.kind != move_b->table.kind) {
        return move_a->table.kind > move_b->table.kind;
    }
    if (a->command.rank != b->command.rank) {
        return a->command.rank > b->command.rank;
    }
    if (is_cancel_only(move_a) != is_cancel_only(move_b)) {
        return is_cancel_only(move_a);
    }
    if ((move_a->stance == SIM_NONE) != (move_b->stance == SIM_NONE)) {
        return move_a->stance != SIM_NONE;
    }
    return a->command.recipe.button > b->command.recipe.button;
}

static void insert(sim_kit *kit, const sim_binding *binding) {
    int32_t place = kit->binding_count++;
    for (; place > 0 && outranks(kit, binding, &kit->bindings[place - 1]); place--) {
        kit->bindings[place] = kit->bindings[place - 1];
    }
    kit->bindings[place] = *binding;
}

static bool can_be_unavailable(const sim_kit *kit, const sim_move *move) {
    return is_cancel_only(move) || move->table.meter_cost > 0 || move->spends != SIM_NONE ||
           move->projectile != SIM_NONE || kit->table.allows;
}

static void check_clash(linker *link, const char *field, const sim_binding *binding) {
    const sim_kit *kit = link->kit;
    const sim_move *move = &kit->moves[binding->move];
    for (int32_t i = 0; i < kit->binding_count; i++) {
        const sim_command *other = &kit->bindings[i].command;
        const sim_move *other_move = &kit->moves[kit->bindings[i].move];
        bool same_press = other->rank == binding->command.rank && other->in_air == binding->command.in_air &&
                          (other->buttons & binding->command.buttons);
        if (same_press && other_move->stance == move->stance && !can_be_unavailable(kit, move) &&
            !can_be_unavailable(kit, other_move)) {
            link_mistake(link, "%s is also that of %q", field, other_move->table.name);
        }
    }
}

static void link_binding(linker *link, int32_t move, const char *field, const char *text, bool is_shortcut) {
    sim_binding binding = {.move = move, .is_shortcut = is_shortcut};
    if (!text) {
        return;
    }
    if (!sim_command_parse(&binding.command, text)) {
        link_mistake(link, "%s is %q, which is not a command such as \"2M\", \"j.H\" or \"236L/M/H\"", field,
                     text);
        return;
    }
    const sim_command *command = &binding.command;
    if (is_shortcut && (command->motion != SIM_NO_MOTION || command->buttons != ARENA_BUTTON_SPECIAL ||
                        command->in_air != link->kit->moves[move].in_air)) {
        link_mistake(link, "shortcut is %q, but must be S with at most a direction, and \"j.\" as in command",
                     text);
    }
    check_clash(link, field, &binding);
    insert(link->kit, &binding);
}

void link_bindings(linker *link) {
    for (int32_t i = 0; i < link->kit->move_count; i++) {
        const arena_move *table = &link->kit->moves[i].table;
        size_t mark = link_enter_item(link, "moves", i, "move", table->name);
        link_binding(link, i, "command", table->command, false);
        link_binding(link, i, "shortcut", table->shortcut, true);
        link_leave(link, mark);
    }
}
