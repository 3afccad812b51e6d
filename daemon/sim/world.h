/* What the parts of one step share. It lives on sim_step's stack, and nothing in it outlasts the tick. */
#pragma once

#include "sim/arithmetic.h"
#include "sim/fighter.h"

typedef struct sim_world sim_world;

/* The move that entering the attacking state will start. */
typedef struct sim_choice {
    int32_t move;
    int32_t flags;              /* sim_move_flag */
    const sim_binding *binding; /* NULL unless a command chose it, */
    int32_t press;              /* with this press */
} sim_choice;

/* A present fighter, for one tick. */
typedef struct sim_actor {
    sim_world *world;
    sim_fighter *fighter;
    const sim_kit *kit;
    int32_t slot;
    arena_input controls; /* its input, or none outside a fight */
    bool frozen;          /* for this whole tick */
    arena_point start;    /* where it stood as the tick began */
    int32_t start_facing;
    bool teleported;
    sim_choice choice;
    int32_t restart_blend_ticks; /* not SIM_NONE: start its clip again, blending for this long */
} sim_actor;

struct sim_world {
    const sim_setup *setup;
    sim_state *state;
    sim_events *events;
    bool frozen; /* by a super */
    bool super_started;
    int32_t actor_count;
    sim_actor actors[SIM_MAX_FIGHTERS];
    sim_actor *by_slot[SIM_MAX_FIGHTERS]; /* NULL for an empty slot */
};

#define FOR_EACH_ACTOR(actor, world) \
    for (sim_actor * (actor) = (world)->actors; (actor) < (world)->actors + (world)->actor_count; (actor)++)

static inline bool world_is_fighting(const sim_world *world) {
    return world->state->phase == SIM_PHASE_FIGHT;
}

/* Whether a press can start something now. */
static inline bool actor_can_act(const sim_actor *actor) {
    return world_is_fighting(actor->world) && sim_is_free(actor->fighter);
}

static inline int32_t sim_mm(int32_t units) {
    return units / SIM_UNITS_PER_MM;
}

static inline int32_t sim_units(int32_t mm) {
    return mm * SIM_UNITS_PER_MM;
}

void world_open(sim_world *world, const sim_setup *setup, sim_state *state, sim_events *events);

void world_emit(sim_world *world, sim_event event);

/* An event at the actor's feet, with no target. */
void actor_emit(const sim_actor *actor, sim_event_type type, int32_t weight);

/* The nearest, or NULL. */
const sim_actor *actor_opponent(const sim_actor *actor);

/* Overlapping freezes take the longest. */
void actor_freeze(sim_actor *actor, int32_t ticks);

/* Slides it that far over the next few ticks. What a wall stops moves `pusher` the other way instead. */
void actor_push(sim_actor *actor, int32_t distance_mm, int32_t pusher);

void actor_add_meter(sim_actor *actor, int32_t meter);

/* Cannot KO, and cannot revive. */
void actor_add_health(sim_actor *actor, int32_t health);

/* Damage that is nobody's, which can KO. */
void actor_hurt_by_stage(sim_actor *actor, int32_t damage);
