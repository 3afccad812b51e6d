#include "sim/round.h"

#include "sim/input.h"
#include "sim/terrain.h"

int32_t round_cap(const sim_descriptor *descriptor) {
    return 2 * descriptor->rounds + 1;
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
    int32_t clip = who.cast * SIM_MAX_CLIPS + kit->stances[0].clips[ARENA_IDLE];
    *fighter = (sim_fighter){
        .present = 1,
        .cast = who.cast,
        .team = who.team,
        .wins = fighter->wins,
        .health = kit->table.health,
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
}

static void enter_phase(sim_world *world, sim_phase phase, sim_event_type type, int32_t about) {
    world->state->phase = phase;
    world->state->phase_tick = world->state->tick;
    world_emit(world, (sim_event){.type = type, .from = about, .to = SIM_NONE});
}

/* The slot that comes out above all the others, or SIM_NONE for a tie. */
static int32_t leader(sim_world *world, int64_t (*compare)(const sim_actor *, const sim_actor *)) {
    const sim_actor *best = world->actors;
    bool tied = false;
    FOR_EACH_ACTOR(actor, world) {
        int64_t lead = actor == best ? -1 : compare(actor, best);
        tied = lead > 0 ? false : tied || lead == 0;
        best = lead > 0 ? actor : best;
    }
    return tied ? SIM_NONE : best->slot;
}

static int64_t by_share_of_health(const sim_actor *a, const sim_actor *b) {
    return (int64_t)a->fighter->health * b->kit->table.health -
           (int64_t)b->fighter->health * a->kit->table.health;
}

static int64_t by_wins(const sim_actor *a, const sim_actor *b) {
    return a->fighter->wins - b->fighter->wins;
}

static void decide(sim_world *world, sim_round_end end) {
    sim_state *state = world->state;
    state->round_end = end;
    state->round_winner = leader(world, by_share_of_health);
    if (state->round_winner != SIM_NONE) {
        state->fighters[state->round_winner].wins++;
    }
    __builtin_memset(state->projectiles, 0, sizeof state->projectiles);
    FOR_EACH_ACTOR(actor, world) {
        input_clear(actor->fighter);
    }
    enter_phase(world, SIM_PHASE_OVER, end == SIM_ROUND_TIME ? SIM_EVENT_TIME : SIM_EVENT_KO,
                state->round_winner);
}

static void run_fight(sim_world *world) {
    int32_t standing = 0;
    FOR_EACH_ACTOR(actor, world) {
        standing += actor->fighter->health > 0;
    }
    world->state->timer_ticks -= !world->frozen;
    if (standing < 2) {
        decide(world, standing == 0 ? SIM_ROUND_DOUBLE_KO : SIM_ROUND_KO);
    } else if (world->state->timer_ticks == 0) {
        decide(world, SIM_ROUND_TIME);
    }
}

static void move_on(sim_world *world) {
    sim_state *state = world->state;
    const sim_descriptor *descriptor = &world->setup->descriptor;
    int32_t ahead = leader(world, by_wins);
    if ((ahead != SIM_NONE && state->fighters[ahead].wins >= descriptor->rounds) ||
        state->round >= round_cap(descriptor)) {
        state->winner = ahead;
        enter_phase(world, SIM_PHASE_FINISHED, SIM_EVENT_FINISH, ahead);
    } else {
        round_begin(world->setup, state);
        enter_phase(world, SIM_PHASE_INTRO, SIM_EVENT_ROUND, SIM_NONE);
    }
}

void round_run(sim_world *world) {
    sim_state *state = world->state;
    state->tick++;
    int32_t phase_ticks = state->tick - state->phase_tick;
    if (state->phase == SIM_PHASE_FIGHT) {
        run_fight(world);
    } else if (state->phase == SIM_PHASE_INTRO && phase_ticks == ROUND_INTRO_TICKS) {
        /* Its event comes with its first tick, as in the first round. */
        state->phase = SIM_PHASE_FIGHT;
        state->phase_tick = state->tick;
    } else if (state->phase == SIM_PHASE_OVER && phase_ticks == ROUND_OVER_TICKS) {
        move_on(world);
    }
}
