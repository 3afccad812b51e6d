/* The only place where a fighter's own code runs. */
#pragma once

#include "sim/world.h"

/* Calls every tick hook, and only then carries out what they ask, so that none sees another's result. */
void hooks_run(sim_world *world);

bool hooks_allow(const sim_setup *setup, const sim_state *state, int32_t slot, int32_t move);

/* How hooks and brains see a fighter. */
arena_figure sim_figure_of(const sim_setup *setup, const sim_state *state, int32_t slot);
arena_shot sim_shot_of(const sim_kit *kit, const sim_projectile *projectile, int32_t owner);
