/* What the load tool's players press: they close in and attack, so that hits land and rounds end. */
#pragma once

#include "sim/sim.h"

/* Always differs from `held`, and presses at most one button. `roll` is any random number. */
arena_input bench_tactics_next(const sim_state *state, int32_t seat, arena_input held, uint32_t roll);
