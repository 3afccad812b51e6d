/* Takes out of a state what an onlooker could not tell of the fighters' controls. */
#pragma once

#include "sim/state.h"

#include <arena/input.h>

/* The input that keeps up what the fighter is seen to do. */
arena_input disguise_apparent_input(const sim_fighter *fighter);

/* Every fighter but that seat's then holds its apparent input, and has no waiting press, motion or charge. */
void disguise_others(sim_state *state, int32_t seat);
