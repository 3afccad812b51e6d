/* What each of a level's twists does. Outside the gauntlet there is no level, so none does anything. */
#pragma once

#include "sim/world.h"

/* How fast the wind carries everyone to the right on that tick, in mm/s. */
int32_t twists_wind(const sim_level *level, int32_t tick);

int32_t twists_gravity(const sim_level *level, int32_t gravity);
int32_t twists_health(const sim_level *level, int32_t health);
arena_input twists_input(const sim_level *level, arena_input held);
bool twists_allow_move(const sim_descriptor *descriptor, int32_t slot, const arena_move *move);

/* Call when an enemy is defeated. */
void twists_reward_defeat(sim_world *world);

/* Call once a tick. */
void twists_run(sim_world *world);
