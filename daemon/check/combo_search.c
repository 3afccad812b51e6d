#include "check/combo_search.h"

#include "base/memory.h"
#include "sim/input.h"
#include "sim/text.h"

#include <stdlib.h>

enum {
    PATIENCE_TICKS = 150,
    /* An opening is tried on its first tick, and then this often. */
    BRANCH_EVERY_TICKS = 4,
    OPENER_TICKS = 44,
};

typedef struct node {
    bool is_set;
    int64_t promise;
    combo so_far;
    sim_state state;
} node;

/* Of the positions after each number of moves, the most promising for each last move goes on. */
typedef struct search {
    sparring bout;
    const sim_kit *kit;
    node now[SIM_MAX_MOVES];
    node next[SIM_MAX_MOVES];
    combo best;
} search;

static sim_fighter *attacker_of(search *run) {
    return &run->bout.state.fighters[0];
}

static sim_fighter *victim_of(search *run) {
    return &run->bout.state.fighters[1];
}

static void step(search *run, const combo *so_far) {
    sim_fighter *victim = victim_of(run);
    victim->health = run->bout.setup.kits[1]->table.health;
    sparring_step(&run->bout);
    bool is_endless = victim->flags & SIM_COMBO_SPENT;
    if (!run->best.is_endless && (is_endless || victim->combo_damage > run->best.damage)) {
        run->best = *so_far;
        run->best.hits = victim->combo_hits;
        run->best.damage = victim->combo_damage;
        run->best.is_endless = is_endless;
    }
}

static bool can_go_on(search *run) {
    const sim_fighter *victim = victim_of(run);
    return victim->combo_hits > 0 && victim->state != ARENA_STATE_DOWN && !(victim->flags & SIM_COMBO_SPENT);
}

static void press(search *run, const sim_command *command) {
    sim_fighter *attacker = attacker_of(run);
    int32_t motion =
        command->motion == SIM_NO_MOTION ? 0 : 1 << sim_motion_facing(command->motion, attacker->facing);
    input_clear(attacker);
    attacker->presses[0] = command->recipe.button | sim_input_facing(command->direction, attacker->facing) |
                           motion << PRESS_MOTION_SHIFT;
    attacker->press_stamps[0] = attacker->input_clock;
}

static void keep(search *run, const combo *so_far) {
    const sim_fighter *victim = victim_of(run);
    int64_t promise = 40 * victim->countdown_ticks + 4 * victim->combo_damage + sim_mm(victim->y) / 4 -
                      sim_mm(sim_abs(victim->x - attacker_of(run)->x));
    node *slot = &run->next[so_far->moves[so_far->move_count - 1]];
    if (!slot->is_set || promise > slot->promise) {
        *slot = (node){true, promise, *so_far, run->bout.state};
    }
}

static void try_move(search *run, const sim_binding *binding, combo so_far) {
    const sim_fighter *attacker = attacker_of(run);
    int32_t hits = victim_of(run)->combo_hits;
    so_far.moves[so_far.move_count++] = binding->move;
    press(run, &binding->command);
    step(run, &so_far);
    if (attacker->move != binding->move || attacker->move_tick != 0) {
        return;
    }
    bool is_harmless =
        run->kit->facts[binding->move].damage == 0 || run->kit->moves[binding->move].projectile != SIM_NONE;
    while (victim_of(run)->combo_hits == hits && attacker->move != SIM_NONE &&
           (hits == 0 || can_go_on(run))) {
        step(run, &so_far);
    }
    if (can_go_on(run) && (is_harmless || victim_of(run)->combo_hits > hits)) {
        keep(run, &so_far);
    }
}

static void try_every_move(search *run, const combo *so_far) {
    sim_state before = run->bout.state;
    for (int32_t i = 0; i < run->kit->binding_count; i++) {
        const sim_binding *binding = &run->kit->bindings[i];
        if (!binding->is_shortcut && binding->command.in_air != sim_is_grounded(&before.fighters[0])) {
            try_move(run, binding, *so_far);
            run->bout.state = before;
        }
    }
}

/* Whether the next tick might start a move. */
static bool has_opening(search *run) {
    const sim_fighter *attacker = attacker_of(run);
    const sim_move *move = sim_move_of(run->kit, attacker);
    if (attacker->freeze_ticks > 0 || !move) {
        return attacker->freeze_ticks == 0 && attacker->countdown_ticks <= 1;
    }
    return attacker->move_tick + 1 >= move->total_ticks ||
           (attacker->contact_tick != SIM_NONE &&
            attacker->move_tick - attacker->contact_tick < SIM_CANCEL_TICKS);
}

static void expand(search *run, const node *from, arena_input approach) {
    run->bout.state = from->state;
    bool is_opener = from->so_far.move_count == 0;
    int32_t open_ticks = 0;
    for (int32_t tick = 0; is_opener ? tick < OPENER_TICKS : tick < PATIENCE_TICKS && can_go_on(run);
         tick++) {
        const sim_fighter *attacker = attacker_of(run);
        bool is_last_tick = attacker->move != SIM_NONE &&
                            attacker->move_tick + 1 == run->kit->moves[attacker->move].total_ticks;
        open_ticks = has_opening(run) && !is_last_tick ? open_ticks : 0;
        run->bout.held[0] = 0;
        if (has_opening(run) && open_ticks++ % BRANCH_EVERY_TICKS == 0 &&
            (approach == 0 || attacker->move == SIM_NONE)) {
            try_every_move(run, &from->so_far);
        }
        run->bout.held[0] = attacker->move == SIM_NONE ? sim_input_facing(approach, attacker->facing) : 0;
        step(run, &from->so_far);
    }
}

static void begin(search *run, const sim_kit *attacker, const sim_kit *victim, bool in_corner) {
    run->kit = attacker;
    sparring_begin(&run->bout, attacker, victim, 0);
    if (in_corner) {
        sparring_corner(&run->bout);
    }
    attacker_of(run)->meter = SIM_MAX_METER;
    for (int32_t stance = 0; stance < attacker->stance_count; stance++) {
        attacker_of(run)->stance = stance;
        run->next[stance] = (node){.is_set = true, .state = run->bout.state};
    }
}

combo combo_search(const sim_kit *attacker, const sim_kit *victim, bool in_corner) {
    static const arena_input approaches[] = {0, ARENA_RIGHT, ARENA_RIGHT | ARENA_BUTTON_JUMP};
    search *run = memory_new(sizeof *run);
    begin(run, attacker, victim, in_corner);
    for (int32_t depth = 0; depth < COMBO_SEARCH_MAX_MOVES && !run->best.is_endless; depth++) {
        for (int32_t i = 0; i < SIM_MAX_MOVES; i++) {
            run->now[i] = run->next[i];
            run->next[i].is_set = false;
        }
        for (int32_t i = 0; i < SIM_MAX_MOVES; i++) {
            for (size_t j = 0; run->now[i].is_set && j < COUNT_OF(approaches); j++) {
                expand(run, &run->now[i], approaches[j]);
            }
        }
    }
    combo best = run->best;
    free(run);
    return best;
}

static const sim_command *command_of(const sim_kit *kit, int32_t move) {
    const sim_binding *binding = kit->bindings;
    while (binding->move != move || binding->is_shortcut) {
        binding++;
    }
    return &binding->command;
}

/* Tries on every tick, and keeps only the press that starts the move meant. */
static void start_when_able(search *run, combo *so_far, int32_t move) {
    for (int32_t tick = 0; tick < PATIENCE_TICKS; tick++) {
        sim_state before = run->bout.state;
        press(run, command_of(run->kit, move));
        sparring_step(&run->bout);
        if (attacker_of(run)->move == move && attacker_of(run)->move_tick == 0) {
            so_far->moves[so_far->move_count++] = move;
            return;
        }
        run->bout.state = before;
        step(run, so_far);
    }
}

combo combo_perform(const sim_kit *attacker, const sim_kit *victim, bool in_corner,
                    const char *const *moves) {
    search *run = memory_new(sizeof *run);
    begin(run, attacker, victim, in_corner);
    attacker_of(run)->stance = 0;
    sparring_equip(&run->bout, 0, sim_kit_find(attacker, SIM_TABLE_MOVES, moves[0]));
    combo so_far = {0};
    for (; *moves; moves++) {
        start_when_able(run, &so_far, sim_kit_find(attacker, SIM_TABLE_MOVES, *moves));
    }
    for (int32_t tick = 0; tick < 2 * PATIENCE_TICKS; tick++) {
        step(run, &so_far);
    }
    combo best = run->best;
    free(run);
    return best;
}

const char *combo_text(const sim_kit *attacker, const combo *found) {
    static char bytes[2048];
    sim_text text = sim_text_on(bytes, sizeof bytes);
    sim_text_format(&text, "%s: %d hits, %d damage", attacker->table.id, found->hits, found->damage);
    for (int32_t i = 0; i < found->move_count; i++) {
        sim_text_format(&text, "%s%s", i == 0 ? ": " : ", ", attacker->moves[found->moves[i]].table.name);
    }
    return bytes;
}
