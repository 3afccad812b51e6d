/* Rounds, in every mode: spawning, the phases, and the end of the match. */
#pragma once

#include "sim/world.h"

enum {
    ROUND_INTRO_TICKS = 80,
    ROUND_OVER_TICKS = 150,
    ROUND_CLEARED_LEVEL_TICKS = 90,
    ROUND_LOST_LEVEL_TICKS = 45,
    ROUND_SHIELD_TICKS = 120,
};

/* Draws can go on for ever, so a duel ends after this many rounds whatever the score. Other modes have one.
 */
int32_t round_cap(const sim_descriptor *descriptor);

/* Puts a fresh fighter in a slot, keeping the slot's wins, meter and held input. */
void round_spawn(const sim_setup *setup, sim_state *state, int32_t slot, sim_seat who, sim_spawn where);

/* The same in the middle of a fight, with a shield. */
void round_respawn(sim_world *world, int32_t slot, sim_seat who, sim_spawn where);

/* Empties a slot, with its projectiles. */
void round_remove(sim_world *world, int32_t slot);

void round_begin(const sim_setup *setup, sim_state *state);

/* The slot that comes out above all the others, or SIM_NONE for a tie. */
int32_t round_leader(const sim_state *state, int64_t (*compare)(const sim_fighter *, const sim_fighter *));

/* Ends the fight. `winner` is a seat, or SIM_NONE. */
void round_decide(sim_world *world, sim_round_end end, int32_t winner);

/* The last part of a tick. */
void round_run(sim_world *world);
