/* A match seen in a mirror, with seats 0 and 1 swapped. The rules must not be able to tell. */
#pragma once

#include "sim/sim.h"

sim_setup mirror_setup(const sim_setup *setup);
sim_state mirror_state(const sim_state *state);
void mirror_inputs(arena_input mirrored[SIM_MAX_FIGHTERS], const arena_input inputs[SIM_MAX_FIGHTERS]);

/* NULL when `other` is the mirror image of `state`; otherwise the first word that differs. Valid until the
 * next call. */
const char *mirror_difference(const sim_state *state, const sim_state *other);
