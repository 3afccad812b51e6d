/* A level's enemies: they wake near a player, take the slots that no seat has, and sleep when left behind. */
#pragma once

#include "sim/world.h"

/* The index in the level of the enemy in that slot, or SIM_NONE. */
static inline int32_t enemies_in_slot(const sim_state *state, int32_t slot) {
    return state->entrants[slot].enemy - 1;
}

/* NULL for a seat's slot, and for an empty one. */
const sim_enemy_kind *enemies_kind_in_slot(const sim_level *level, const sim_state *state, int32_t slot);

static inline bool enemies_is_defeated(const sim_state *state, int32_t index) {
    return state->defeated >> index & 1;
}

int32_t enemies_count_left(const sim_level *level, const sim_state *state);

/* The earliest that has an enemy left, or SIM_MAX_WAVES. */
int32_t enemies_wave(const sim_level *level, const sim_state *state);

/* Where that enemy stands, or will when it wakes. */
sim_spawn enemies_place_of(const sim_level *level, const sim_state *state, int32_t index);

void enemies_run(sim_world *world);
