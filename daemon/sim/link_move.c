/* Links moves: first each by itself, then the rules that hold between them. */
#include "sim/actions.h"
#include "sim/arithmetic.h"
#include "sim/linker.h"

enum {
    MAX_CANCEL_DELAY_TICKS = 36,
    MAX_LANDING_TICKS = 60
};

static int32_t length_of(const arena_move *move) {
    return sim_clamp(move->startup_ticks, 1, LINK_MAX_TICKS) - 1 +
           sim_clamp(move->active_ticks, 0, LINK_MAX_TICKS) +
           sim_clamp(move->recovery_ticks, 1, LINK_MAX_TICKS);
}

static int32_t derive_stun(linker *link, const char *field, int32_t advantage, int32_t attacker_ticks) {
    if (attacker_ticks + advantage < 1) {
        link_mistake(link, "%s is %d, which leaves no stun; the least for this move is %d", field, advantage,
                     1 - attacker_ticks);
    }
    return attacker_ticks + advantage;
}

/* Of the moves that follow by `then`. It reads their tables, since they may not be linked yet. */
static int32_t sequel_ticks(const sim_kit *kit, const arena_move *move) {
    int32_t ticks = 0;
    int32_t next = sim_kit_find(kit, SIM_TABLE_MOVES, move->then);
    for (int32_t steps = 0; next != SIM_NONE && steps < kit->move_count; steps++) {
        ticks += length_of(&kit->moves[next].table);
        next = sim_kit_find(kit, SIM_TABLE_MOVES, kit->moves[next].table.then);
    }
    return ticks;
}

static void link_move_hits(linker *link, sim_move *move) {
    const arena_move *table = &move->table;
    if (table->hits.count > 0 && table->active_ticks == 0) {
        link_mistake(link, "active_ticks is 0, but the move has hits");
    }
    int32_t active_ticks = table->active_ticks ? table->active_ticks : LINK_MAX_TICKS;
    sim_hit *hits =
        link_hits(link, "hits", table->hits, table->startup_ticks - 1, active_ticks, &move->hit_count);
    move->hits = hits;
    for (int32_t i = 0; i < move->hit_count; i++) {
        size_t mark = link_enter(link, "hits[%d]", i);
        sim_hit *hit = &hits[i];
        int32_t attacker_ticks = move->in_air ? 1 + table->landing_ticks : move->busy_ticks - hit->first_tick;
        hit->stun_ticks = derive_stun(link, "on_hit", hit->table.on_hit, attacker_ticks);
        hit->block_stun_ticks = derive_stun(link, "on_block", hit->table.on_block, attacker_ticks);
        hit->grab = link_name(link, "grab", SIM_TABLE_MOVES, hit->table.grab);
        move->grabs |= hit->grab != SIM_NONE;
        if (hit->table.stun_ticks || hit->table.block_stun_ticks) {
            link_mistake(link,
                         "stun_ticks and block_stun_ticks are for projectiles; use on_hit and on_block");
        }
        if (hit->table.limb == ARENA_AREA && hit->table.radius_mm == 0) {
            link_mistake(link, "radius_mm is missing, which ARENA_AREA needs");
        }
        if ((hit->table.limb == ARENA_HELD_VICTIM) != (move->victim_clip != SIM_NONE)) {
            link_mistake(link, "limb must be ARENA_HELD_VICTIM exactly when the move has `victim` keys");
        }
        link_leave(link, mark);
    }
}

static void link_cancels(linker *link, sim_move *move) {
    sim_kit *kit = link->kit;
    move->cancels = kit->cancels + kit->cancel_count;
    move->cancel_count =
        link_count(link, "cancels", move->table.cancels, SIM_MAX_CANCELS - kit->cancel_count);
    for (int32_t i = 0; i < move->cancel_count; i++) {
        size_t mark = link_enter(link, "cancels[%d]", i);
        sim_cancel *cancel = &kit->cancels[kit->cancel_count++];
        arena_cancel *table = &cancel->table;
        link_item(table, sizeof *table, move->table.cancels, i);
        link_text(link, "move", table->move, true, LINK_NAME_BYTES);
        cancel->move = link_name(link, "move", SIM_TABLE_MOVES, table->move);
        LINK_RANGE(link, table, longest_delay_ticks, 0, MAX_CANCEL_DELAY_TICKS);
        LINK_RANGE(link, table, minimum_ticks, 0, move->total_ticks - 1);
        table->longest_delay_ticks =
            table->longest_delay_ticks ? table->longest_delay_ticks : SIM_CANCEL_TICKS;
        link_leave(link, mark);
    }
}

static void link_window(linker *link, const sim_move *move, sim_window *window) {
    arena_window *table = &window->table;
    LINK_RANGE(link, table, kind, ARENA_INVULNERABLE, ARENA_FLOAT);
    LINK_RANGE(link, table, first_tick, 0, move->total_ticks - 1);
    LINK_RANGE(link, table, ticks, 1, move->total_ticks - table->first_tick);
    if (table->kind <= ARENA_PARRY && !(table->against & ARENA_EVERYTHING)) {
        link_mistake(link, "against is missing; try ARENA_STRIKES");
    }
    link_bits(link, "against", table->against, ARENA_EVERYTHING, "made of ARENA_STRIKES and the like");
    if (table->kind == ARENA_ARMOR) {
        LINK_RANGE(link, table, hits, 1, 100);
    }
    link_text(link, "move", table->move, table->kind == ARENA_PARRY, LINK_NAME_BYTES);
    window->move = link_name(link, "move", SIM_TABLE_MOVES, table->move);
}

static void link_windows(linker *link, sim_move *move) {
    sim_kit *kit = link->kit;
    move->windows = kit->windows + kit->window_count;
    move->window_count =
        link_count(link, "windows", move->table.windows, SIM_MAX_WINDOWS - kit->window_count);
    for (int32_t i = 0; i < move->window_count; i++) {
        size_t mark = link_enter(link, "windows[%d]", i);
        sim_window *window = &kit->windows[kit->window_count++];
        link_item(&window->table, sizeof window->table, move->table.windows, i);
        link_window(link, move, window);
        link_leave(link, mark);
    }
}

static void link_action(linker *link, sim_move *move, sim_action *action) {
    arena_action *table = &action->table;
    LINK_RANGE(link, table, tick, 0, move->total_ticks - 1);
    LINK_RANGE(link, table, type, 0, ARENA_ACTION_TYPE_COUNT - 1);
    LINK_RANGE(link, table, point.x, -SIM_MAX_SPEED, SIM_MAX_SPEED);
    LINK_RANGE(link, table, point.y, -SIM_MAX_SPEED, SIM_MAX_SPEED);
    LINK_RANGE(link, table, amount, -SIM_MAX_ACTION_AMOUNT, SIM_MAX_ACTION_AMOUNT);
    LINK_RESERVED(link, table, reserved);
    if (table->type == ARENA_ACTION_START_MOVE) {
        link_mistake(link, "ARENA_START_MOVE is for hooks; use `then`");
    }
    sim_table names = sim_action_table(table->type);
    if (names != SIM_NO_TABLE) {
        link_text(link, "name", table->name, true, LINK_NAME_BYTES);
        action->target = link_name(link, "name", names, table->name);
    }
    if (table->type == ARENA_ACTION_SPAWN && move->projectile == SIM_NONE) {
        move->projectile = action->target;
    }
}

static void link_actions(linker *link, sim_move *move) {
    sim_kit *kit = link->kit;
    move->actions = kit->actions + kit->action_count;
    move->action_count =
        link_count(link, "actions", move->table.actions, SIM_MAX_ACTIONS - kit->action_count);
    move->projectile = SIM_NONE;
    for (int32_t i = 0; i < move->action_count; i++) {
        size_t mark = link_enter(link, "actions[%d]", i);
        sim_action *action = &kit->actions[kit->action_count++];
        link_item(&action->table, sizeof action->table, move->table.actions, i);
        link_action(link, move, action);
        link_leave(link, mark);
    }
}

static void link_timing(linker *link, sim_move *move) {
    arena_move *table = &move->table;
    LINK_RANGE(link, table, startup_ticks, 1, LINK_MAX_TICKS);
    LINK_RANGE(link, table, active_ticks, 0, LINK_MAX_TICKS);
    LINK_RANGE(link, table, recovery_ticks, 1, LINK_MAX_TICKS);
    LINK_RANGE(link, table, landing_ticks, 0, MAX_LANDING_TICKS);
    move->total_ticks = length_of(table);
    move->busy_ticks = move->total_ticks + sequel_ticks(link->kit, table);

    sim_command command = {0};
    bool has_command = table->command && sim_command_parse(&command, table->command);
    move->in_air = has_command ? command.in_air : table->flags & ARENA_IN_AIR;
    if (table->landing_ticks > 0 && !move->in_air) {
        link_mistake(link, "landing_ticks is for a move that starts in the air, by \"j.\" or ARENA_IN_AIR");
    }
    bool ducks = table->kind == ARENA_NORMAL && (command.direction & ARENA_DOWN) && !move->in_air;
    move->crouching = ducks || (table->flags & ARENA_CROUCHING);
}

static void link_move(linker *link, sim_move *move) {
    arena_move *table = &move->table;
    LINK_RANGE(link, table, kind, ARENA_NORMAL, ARENA_SUPER);
    LINK_RANGE(link, table, meter_cost, 0, SIM_MAX_METER);
    LINK_RANGE(link, table, spend, table->spends ? 1 : 0, table->spends ? SIM_MAX_ACTION_AMOUNT : 0);
    link_text(link, "note", table->note, false, LINK_NOTE_BYTES);
    link_bits(link, "flags", table->flags,
              ARENA_NO_FREE_CANCELS | ARENA_ONLY_AS_CANCEL | ARENA_CROUCHING | ARENA_IN_AIR,
              "made of a move's flags, such as ARENA_ONLY_AS_CANCEL");
    if (table->shortcut && !table->command) {
        link_mistake(link, "shortcut is set, but command is missing");
    }
    link_timing(link, move);
    move->then = link_name(link, "then", SIM_TABLE_MOVES, table->then);
    move->stance = link_name(link, "stance", SIM_TABLE_STANCES, table->stance);
    move->spends = link_name(link, "spends", SIM_TABLE_VARIABLES, table->spends);
    if (table->poses.count == 0) {
        link_mistake(link, "poses is missing");
    }
    move->clip = link_clip(link, "poses", table->poses);
    move->victim_clip = link_clip(link, "victim", table->victim);
    link_move_hits(link, move);
    link_cancels(link, move);
    link_windows(link, move);
    link_actions(link, move);
}

static void check_hold(linker *link, const sim_move *move) {
    if (move->table.command || move->table.shortcut || move->cancel_count > 0) {
        link_mistake(link,
                     "a move with `victim` keys is started by a grab, and has no command and no cancels");
    }
    for (int32_t i = 0; i < move->hit_count; i++) {
        bool last = i == move->hit_count - 1;
        if (sim_hit_launches(&move->hits[i]) != last) {
            link_mistake(link, "hits[%d]: launch must be set on a throw's last hit, and on no other", i);
        }
        if (i > 0 && move->hits[i].first_tick <= move->hits[i - 1].first_tick) {
            link_mistake(link, "hits[%d]: delay_ticks must be more than that of the hit before", i);
        }
    }
    if (move->hit_count == 0) {
        link_mistake(link, "hits is missing: a throw needs one with a launch, which lets the victim go");
    }
}

static void check_grab(linker *link, const sim_move *move, int32_t index) {
    const sim_move *hold = &link->kit->moves[move->hits[index].grab];
    if (hold->victim_clip == SIM_NONE) {
        link_mistake(link, "hits[%d]: grab is %q, which has no `victim` keys", index, hold->table.name);
    } else if (move->table.kind < ARENA_SPECIAL && hold->table.startup_ticks <= SIM_THROW_BREAK_TICKS) {
        link_mistake(
            link,
            "hits[%d]: grab is %q, whose startup_ticks must be more than the %d in which it can be broken",
            index, hold->table.name, SIM_THROW_BREAK_TICKS);
    }
}

static void check_successor(linker *link, const char *field, int32_t index) {
    if (index != SIM_NONE && link->kit->moves[index].victim_clip != SIM_NONE) {
        link_mistake(link, "%s names %q, which only a grab can start", field,
                     link->kit->moves[index].table.name);
    }
}

static void check_references(linker *link, const sim_move *move) {
    const sim_kit *kit = link->kit;
    if (move->victim_clip != SIM_NONE) {
        check_hold(link, move);
    }
    for (int32_t i = 0; i < move->hit_count; i++) {
        if (move->hits[i].grab != SIM_NONE) {
            check_grab(link, move, i);
        }
    }
    for (int32_t i = 0; i < move->cancel_count; i++) {
        int32_t target = move->cancels[i].move;
        if (target != SIM_NONE && (kit->moves[target].grabs || !kit->moves[target].table.command)) {
            link_mistake(link, "cancels[%d]: move is %q, which grabs or has no command", i,
                         kit->moves[target].table.name);
        }
    }
    for (int32_t i = 0; i < move->window_count; i++) {
        size_t mark = link_enter(link, "windows[%d]", i);
        check_successor(link, "move", move->windows[i].move);
        link_leave(link, mark);
    }
    check_successor(link, "then", move->then);
    int32_t next = move->then;
    for (int32_t steps = 0; next != SIM_NONE && steps < kit->move_count; steps++) {
        next = kit->moves[next].then;
    }
    if (next != SIM_NONE) {
        link_mistake(link, "then leads round in a circle, so the fighter would never be free");
    }
}

void link_moves(linker *link) {
    sim_kit *kit = link->kit;
    const arena_move *const *tables = kit->table.moves.items;
    kit->move_count = link_count(link, "moves", kit->table.moves, SIM_MAX_MOVES);
    if (kit->table.moves.count == 0) {
        link_mistake(link, "moves is missing");
    }
    for (int32_t i = 0; i < kit->move_count; i++) {
        if (tables[i]) {
            sim_copy_grown(&kit->moves[i].table, sizeof(arena_move), tables[i], kit->table.moves.stride);
        }
    }
    for (int32_t i = 0; i < kit->move_count; i++) {
        size_t mark = link_enter_item(link, "moves", i, "move", kit->moves[i].table.name);
        link_own_name(link, SIM_TABLE_MOVES, i, kit->moves[i].table.name);
        link_move(link, &kit->moves[i]);
        link_leave(link, mark);
    }
    for (int32_t i = 0; i < kit->move_count; i++) {
        size_t mark = link_enter_item(link, "moves", i, "move", kit->moves[i].table.name);
        check_references(link, &kit->moves[i]);
        link_leave(link, mark);
    }
}
