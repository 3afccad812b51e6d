/* The fighter's state machine, as a table. A state inherits its parents' transitions and tick actions. A
 * fighter is always in a leaf, which is an arena_state; a transition to a parent goes on to the child that
 * the parent picks. */
#pragma once

#include <arena/view.h>

typedef struct sim_actor sim_actor;

enum {
    SIM_STATE_ANY = ARENA_STATE_COUNT,
    SIM_STATE_FREE,
    SIM_STATE_GROUNDED,
    SIM_STATE_AIRBORNE,
    SIM_STATE_ATTACKING,
    SIM_STATE_STUNNED,
    SIM_STATE_COUNT,

    /* A fighter who has moved or guarded cannot go back to the state just left until this many ticks have
     * passed, so no input makes it flicker. */
    SIM_RETURN_TICKS = 3,
};

/* Lowest first. */
typedef enum sim_priority {
    SIM_PRIORITY_MOVE,
    SIM_PRIORITY_GUARD,
    SIM_PRIORITY_DASH,
    SIM_PRIORITY_JUMP,
    SIM_PRIORITY_ATTACK,
    SIM_PRIORITY_TIME, /* the state has run its course */
    SIM_PRIORITY_HIT,
} sim_priority;

/* What sets a transition off. All but the first come from later in the tick, through machine_fire. */
typedef enum sim_trigger {
    SIM_EVERY_TICK,
    SIM_ON_LANDING,
    SIM_ON_LEAVING_GROUND,
    SIM_ON_FOLLOW_UP, /* the actor's choice is to start */
    SIM_ON_HIT,
    SIM_ON_BLOCK,
    SIM_ON_LAUNCH,
    SIM_ON_GRAB,
    SIM_ON_KO,
} sim_trigger;

typedef struct sim_transition {
    int32_t to;
    sim_priority priority;
    const char *label;
    bool (*when)(sim_actor *actor); /* NULL: always */
    void (*then)(sim_actor *actor); /* between the exits and the entries */
    int32_t minimum_ticks;          /* in the state */
    sim_trigger trigger;
} sim_transition;

typedef struct sim_state_info {
    const char *name;
    int32_t parent;
    /* Those of SIM_EVERY_TICK first, by falling priority. Ends at one with no label. */
    const sim_transition *transitions;
    void (*enter)(sim_actor *actor);
    void (*tick)(sim_actor *actor);
    void (*exit)(sim_actor *actor);
    int32_t (*pick_child)(const sim_actor *actor);
} sim_state_info;

extern const sim_state_info sim_states[SIM_STATE_COUNT];

bool sim_state_is_within(int32_t state, int32_t ancestor);

/* The name in traces and scenes, where the three phases of a move are all "attack". */
const char *sim_state_public_name(int32_t state);
