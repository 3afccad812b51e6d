#include "sim/round.h"

#include "sim/input.h"
#include "sim/modes.h"
#include "sim/projectiles.h"
#include "sim/terrain.h"

int32_t round_cap(const sim_descriptor *descriptor) {
    return descriptor->mode == SIM_MODE_DUEL ? 2 * descriptor->rounds + 1 : 1;
}

static int32_t platform_under(const sim_stage *stage, const sim_fighter *fighter, int32_t tick) {
    for (int32_t i = 0; i < stage->platform_count; i++) {
        sim_box box = terrain_platform_box(&stage->platforms[i], tick);
        if (fighter->y == box.top && fighter->x >= box.left && fighter->x <= box.right) {
            return i;
        }
    }
    return SIM_NONE;
}

void round_spawn(const sim_setup *setup, sim_state *state, int32_t slot, sim_seat who, sim_spawn where) {
    const sim_stage *stage = &setup->descriptor.stage;
    const sim_kit *kit = setup->kits[who.cast];
    sim_fighter *fighter = &state->fighters[slot];
    int32_t clip = who.cast * SIM_MAX_CLIPS + kit->stances[0].clips[ARENA_CLIP_IDLE];
    *fighter = (sim_fighter){
        .present = 1,
        .cast = who.cast,
        .team = who.team,
        .wins = fighter->wins,
        .health = kit->table.health,
        .max_health = kit->table.health,
        .meter = fighter->meter,
        .x = sim_units(where.x_mm),
        .y = sim_units(where.y_mm),
        .facing = 2 * where.x_mm > stage->left_mm + stage->right_mm ? -1 : 1,
        .move = SIM_NONE,
        .contact_tick = SIM_NONE,
        .partner = SIM_NONE,
        .pusher = SIM_NONE,
        .dropping_through = SIM_NONE,
        .clip = clip,
        .last_clip = clip,
        .input = fighter->input & ARENA_BUTTONS,
    };
    fighter->platform = platform_under(stage, fighter, state->tick);
    fighter->state = sim_is_grounded(fighter) ? ARENA_STATE_IDLE : ARENA_STATE_FALL;
    fighter->previous_state = fighter->state;
    for (int32_t i = 0; i < kit->variable_count; i++) {
        fighter->variables[i] = kit->variables[i].initial;
    }
}

static void announce(sim_world *world, sim_event_type type, int32_t slot) {
    const sim_fighter *fighter = &world->state->fighters[slot];
    world_emit(world, (sim_event){type, slot, SIM_NONE, sim_mm(fighter->x), sim_mm(fighter->y)});
}

void round_respawn(sim_world *world, int32_t slot, sim_seat who, sim_spawn where) {
    round_spawn(world->setup, world->state, slot, who, where);
    world->state->fighters[slot].shield_ticks = ROUND_SHIELD_TICKS;
    world->state->entrants[slot].down_ticks = 0;
    announce(world, SIM_EVENT_SPAWN, slot);
}

void round_remove(sim_world *world, int32_t slot) {
    announce(world, SIM_EVENT_VANISH, slot);
    sim_state *state = world->state;
    state->fighters[slot] = (sim_fighter){.partner = SIM_NONE};
    state->entrants[slot] = (sim_entrant){.continues = state->entrants[slot].continues};
    FOR_EACH_OWN_PROJECTILE(projectile, state, slot) {
        *projectile = (sim_projectile){0};
    }
}

void round_begin(const sim_setup *setup, sim_state *state) {
    const sim_descriptor *descriptor = &setup->descriptor;
    state->round++;
    state->timer_ticks = descriptor->round_seconds * SIM_TICKS_PER_SECOND;
    state->freeze_ticks = 0;
    state->round_end = SIM_ROUND_OPEN;
    state->round_winner = SIM_NONE;
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        round_spawn(setup, state, seat, descriptor->seats[seat], descriptor->stage.spawns[seat]);
    }
    if (modes_rules_of(descriptor)->begin) {
        modes_rules_of(descriptor)->begin(setup, state);
    }
}

static void enter_phase(sim_world *world, sim_phase phase, sim_event_type type, int32_t about) {
    world->state->phase = phase;
    world->state->phase_tick = world->state->tick;
    world_emit(world, (sim_event){.type = type, .from = about, .to = SIM_NONE});
}

int32_t round_leader(const sim_state *state, int64_t (*compare)(const sim_fighter *, const sim_fighter *)) {
    int32_t best = 0;
    bool tied = false;
    for (int32_t slot = 1; slot < SIM_MAX_FIGHTERS; slot++) {
        int64_t lead =
            state->fighters[slot].present ? compare(&state->fighters[slot], &state->fighters[best]) : -1;
        tied = lead > 0 ? false : tied || lead == 0;
        best = lead > 0 ? slot : best;
    }
    return tied ? SIM_NONE : best;
}

void round_decide(sim_world *world, sim_round_end end, int32_t winner) {
    sim_state *state = world->state;
    state->round_end = end;
    state->round_winner = winner;
    if (winner != SIM_NONE) {
        state->fighters[winner].wins++;
    }
    __builtin_memset(state->projectiles, 0, sizeof state->projectiles);
    FOR_EACH_ACTOR(actor, world) {
        input_clear(actor->fighter);
    }
    enter_phase(world, SIM_PHASE_OVER,
                end == SIM_ROUND_TIME      ? SIM_EVENT_TIME
                : end == SIM_ROUND_CLEARED ? SIM_EVENT_CLEARED
                                           : SIM_EVENT_KO,
                winner);
}

static int64_t by_wins(const sim_fighter *a, const sim_fighter *b) {
    return a->wins - b->wins;
}

static int32_t find_ahead(const sim_descriptor *descriptor, const sim_state *state) {
    return descriptor->mode == SIM_MODE_DUEL ? round_leader(state, by_wins) : state->round_winner;
}

bool sim_is_decided(const sim_descriptor *descriptor, const sim_state *state) {
    if (state->phase != SIM_PHASE_OVER) {
        return sim_is_finished(state);
    }
    int32_t ahead = find_ahead(descriptor, state);
    return (ahead != SIM_NONE && state->fighters[ahead].wins >= descriptor->rounds) ||
           state->round >= round_cap(descriptor);
}

static void move_on(sim_world *world) {
    sim_state *state = world->state;
    const sim_descriptor *descriptor = &world->setup->descriptor;
    int32_t ahead = find_ahead(descriptor, state);
    if (sim_is_decided(descriptor, state)) {
        state->winner = ahead;
        enter_phase(world, SIM_PHASE_FINISHED, SIM_EVENT_FINISH, ahead);
    } else {
        round_begin(world->setup, state);
        enter_phase(world, SIM_PHASE_INTRO, SIM_EVENT_ROUND, SIM_NONE);
    }
}

/* Levels are short and are tried many times, so their ends are brief. */
static int32_t over_ticks(const sim_world *world) {
    if (world->setup->descriptor.mode != SIM_MODE_GAUNTLET) {
        return ROUND_OVER_TICKS;
    }
    return world->state->round_winner == SIM_NONE ? ROUND_LOST_LEVEL_TICKS : ROUND_CLEARED_LEVEL_TICKS;
}

void round_run(sim_world *world) {
    sim_state *state = world->state;
    state->tick++;
    int32_t phase_ticks = state->tick - state->phase_tick;
    if (state->phase == SIM_PHASE_FIGHT) {
        state->timer_ticks -= !world->frozen;
        modes_rules_of(&world->setup->descriptor)->judge(world);
    } else if (state->phase == SIM_PHASE_INTRO && phase_ticks == ROUND_INTRO_TICKS) {
        /* Its event comes with its first tick, as in the first round. */
        state->phase = SIM_PHASE_FIGHT;
        state->phase_tick = state->tick;
    } else if (state->phase == SIM_PHASE_OVER && phase_ticks == over_ticks(world)) {
        move_on(world);
    }
}
