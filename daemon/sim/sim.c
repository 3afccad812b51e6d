#include "sim/sim.h"

#include "sim/actions.h"
#include "sim/animation.h"
#include "sim/bodies.h"
#include "sim/combat.h"
#include "sim/fields.h"
#include "sim/hooks.h"
#include "sim/input.h"
#include "sim/machine.h"
#include "sim/modes.h"
#include "sim/motion.h"
#include "sim/moves.h"
#include "sim/projectiles.h"
#include "sim/round.h"
#include "sim/status.h"
#include "sim/throws.h"
#include "sim/twists.h"

enum {
    SUPER_FREEZE_TICKS = 30
};

void sim_start(const sim_setup *setup, sim_state *state) {
    *state = (sim_state){.phase = SIM_PHASE_FIGHT, .winner = SIM_NONE};
    round_begin(setup, state);
}

/* Uses up a tick of a freeze, and says whether there was one. */
static bool thaw(int32_t *freeze_ticks) {
    bool frozen = *freeze_ticks > 0;
    *freeze_ticks -= frozen;
    return frozen;
}

void world_open(sim_world *world, const sim_setup *setup, sim_state *state, sim_events *events) {
    world->setup = setup;
    world->state = state;
    world->events = events;
    world->super_started = false;
    world->actor_count = 0;
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        sim_fighter *fighter = &world->state->fighters[slot];
        world->by_slot[slot] = fighter->present ? &world->actors[world->actor_count++] : NULL;
        if (fighter->present) {
            *world->by_slot[slot] = (sim_actor){
                .world = world,
                .fighter = fighter,
                .kit = sim_kit_of(world->setup, fighter),
                .slot = slot,
                .start = {fighter->x, fighter->y},
                .start_facing = fighter->facing,
                .restart_blend_ticks = SIM_NONE,
            };
        }
    }
}

/* Attacking ends it. */
static void wear_shield(sim_fighter *fighter) {
    fighter->shield_ticks = fighter->move == SIM_NONE ? sim_max(fighter->shield_ticks - 1, 0) : 0;
}

static void decide(sim_world *world, const arena_input inputs[SIM_MAX_FIGHTERS]) {
    FOR_EACH_ACTOR(actor, world) {
        actor->frozen = thaw(&actor->fighter->freeze_ticks);
        input_read(actor, twists_input(&world->setup->descriptor.level, inputs[actor->slot]));
        animation_advance(actor);
        if (!actor->frozen) {
            status_tick(actor);
            machine_advance(actor);
            wear_shield(actor->fighter);
        }
    }
    hooks_run(world);
    FOR_EACH_ACTOR(actor, world) {
        if (!actor->frozen) {
            actions_run_move(actor);
        }
    }
}

static void show(sim_world *world) {
    FOR_EACH_ACTOR(actor, world) {
        animation_show(actor);
    }
}

static void move(sim_world *world) {
    motion_run(world);
    throws_carry(world);
    bodies_separate(world);
    if (!world->frozen) {
        projectiles_run(world);
    }
    show(world);
}

static void fight(sim_world *world) {
    contact_list contacts;
    contacts_gather(world, &contacts);
    if (contacts.count > 0) {
        combat_resolve(&contacts);
        throws_let_go(world);
        show(world);
    }
    if (world->super_started) {
        world->state->freeze_ticks = SUPER_FREEZE_TICKS;
        FOR_EACH_ACTOR(actor, world) {
            actor_freeze(actor, SUPER_FREEZE_TICKS);
        }
    }
}

void sim_step(const sim_setup *setup, sim_state *state, const arena_input inputs[SIM_MAX_FIGHTERS],
              sim_events *events) {
    events->tick = state->tick;
    events->count = 0;
    if (sim_is_finished(state)) {
        return;
    }
    sim_world world;
    world_open(&world, setup, state, events);
    world.frozen = thaw(&state->freeze_ticks);
    if (world_is_fighting(&world) && state->tick == state->phase_tick) {
        world_emit(&world, (sim_event){.type = SIM_EVENT_FIGHT, .from = SIM_NONE, .to = SIM_NONE});
    }

    decide(&world, inputs);
    move(&world);
    if (world_is_fighting(&world)) {
        fight(&world);
        modes_let_leave(&world, inputs);
    }
    round_run(&world);
}

void sim_force_move(const sim_setup *setup, sim_state *state, int32_t slot, int32_t move) {
    sim_events unheard = {0};
    sim_world world;
    world_open(&world, setup, state, &unheard);
    moves_follow_up(world.by_slot[slot], move, SIM_MOVE_PENDING);
    show(&world);
}

bool sim_is_finished(const sim_state *state) {
    return state->phase == SIM_PHASE_FINISHED;
}

int32_t sim_tick_limit(const sim_descriptor *descriptor) {
    /* At worst, a super stops the clock on every tick that it runs. */
    int32_t fight_ticks = descriptor->round_seconds * SIM_TICKS_PER_SECOND * (1 + SUPER_FREEZE_TICKS);
    return round_cap(descriptor) * (ROUND_INTRO_TICKS + fight_ticks + ROUND_OVER_TICKS);
}

/* A multiply and a fold for each word. Each step can be undone, so one changed word always changes it. */
uint64_t sim_hash(const sim_state *state) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    const int32_t *words = sim_state_words(state);
    uint64_t hash = golden_ratio;
    for (int32_t i = 0; i < SIM_STATE_WORDS; i++) {
        hash = (hash ^ (uint32_t)words[i]) * golden_ratio;
        hash ^= hash >> 32;
    }
    return hash;
}
