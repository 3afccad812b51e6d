/* The duel's rules: who spawns where, what ends a round, and what ends the match. */
#pragma once

#include "sim/world.h"

enum {
    ROUND_INTRO_TICKS = 80,
    ROUND_OVER_TICKS = 150
};

/* Draws can go on for ever, so a match ends after this many rounds whatever the score. */
int32_t round_cap(const sim_descriptor *descriptor);

/* Puts a fresh fighter in a slot, keeping the slot's wins, meter and held input. */
void round_spawn(const sim_setup *setup, sim_state *state, int32_t slot, sim_seat who, sim_spawn where);

void round_begin(const sim_setup *setup, sim_state *state);

/* The last part of a tick. */
void round_run(sim_world *world);
