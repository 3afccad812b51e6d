/* Questions about one fighter that its own state and kit answer. */
#pragma once

#include "sim/skeleton.h"

enum {
    /* A jump has no start-up, so these keep it from being an answer to everything, or an instant overhead. */
    SIM_GUARD_AIR_TICKS = 10,
    SIM_OVERHEAD_AIR_TICKS = 18,
};

typedef enum sim_fighter_flag {
    SIM_JUMP_HELD = 1 << 0,  /* rising from a jump that letting go would shorten */
    SIM_AIR_JUMPED = 1 << 1, /* the present rise is an air jump */
    SIM_HURT_CROUCHING = 1 << 2,
    SIM_HURT_LOW = 1 << 3,
    SIM_NO_QUICK_RISE = 1 << 4,
    SIM_WILL_WALL_BOUNCE = 1 << 5,
    SIM_WILL_GROUND_BOUNCE = 1 << 6,
    SIM_WALL_BOUNCED = 1 << 7, /* in this combo */
    SIM_GROUND_BOUNCED = 1 << 8,
    SIM_COMBO_SPENT = 1 << 9,      /* nothing lands until the fighter is free again */
    SIM_TURNED_IN_BLEND = 1 << 10, /* the last clip was shown facing the other way */
} sim_fighter_flag;

typedef enum sim_move_flag {
    SIM_MOVE_SHORTCUT = 1 << 0,
    SIM_MOVE_SPECIAL = 1 << 1, /* or a super */
    SIM_MOVE_SUPER = 1 << 2,
    /* Those three pass to the move's throw, counter, sequel and projectiles. */
    SIM_MOVE_INHERITED = SIM_MOVE_SHORTCUT | SIM_MOVE_SPECIAL | SIM_MOVE_SUPER,
    SIM_MOVE_DRIVEN = 1 << 3,  /* root motion holds the speed */
    SIM_MOVE_PENDING = 1 << 4, /* started by a contact, so its tick 0 is the next tick */
} sim_move_flag;

/* In units, in the stage's frame. */
typedef struct sim_box {
    int32_t left;
    int32_t bottom;
    int32_t right;
    int32_t top;
} sim_box;

static inline const sim_kit *sim_kit_of(const sim_setup *setup, const sim_fighter *fighter) {
    return setup->kits[fighter->cast];
}

static inline bool sim_is_grounded(const sim_fighter *fighter) {
    return fighter->platform != SIM_NONE;
}

/* NULL when it is not attacking. */
static inline const sim_move *sim_move_of(const sim_kit *kit, const sim_fighter *fighter) {
    if (fighter->move == SIM_NONE) {
        return NULL;
    }
    const sim_move *move = &kit->moves[fighter->move];
    if (!move) {
        __builtin_unreachable(); /* or clang-tidy takes a NULL result to mean a NULL kit */
    }
    return move;
}

static inline bool sim_hit_is_active(const sim_hit *hit, int32_t tick) {
    return tick >= hit->first_tick && tick < hit->end_tick;
}

bool sim_is_free(const sim_fighter *fighter);
bool sim_is_guarding(const sim_fighter *fighter);
bool sim_is_crouching(const sim_kit *kit, const sim_fighter *fighter);

/* The open window of that kind that works against any of `against`, or NULL. */
const sim_window *sim_window_of(const sim_kit *kit, const sim_fighter *fighter, int32_t kind,
                                uint32_t against);
bool sim_is_invulnerable(const sim_kit *kit, const sim_fighter *fighter, uint32_t against);
bool sim_is_armored(const sim_kit *kit, const sim_fighter *fighter, uint32_t against);

/* False when other bodies pass through this one for now. */
bool sim_is_solid(const sim_kit *kit, const sim_fighter *fighter);
sim_box sim_push_box(const sim_kit *kit, const sim_fighter *fighter);

/* Its joints as they are now, in its own frame. */
void sim_skeleton_of(const sim_setup *setup, const sim_fighter *fighter, sim_skeleton *skeleton);

/* The nearest fighter of another team who is not knocked out, or else the nearest who is; or SIM_NONE.
 * Of two as near, the one in front. */
int32_t sim_nearest_opponent(const sim_state *state, int32_t slot, arena_point from);
