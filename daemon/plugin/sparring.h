/* Two fighters on a wide, flat floor with no time limit to speak of: where tools and tests try moves out. */
#pragma once

#include "sim/world.h"

enum {
    SPARRING_WALL_MM = 20000
};

/* Plain data, safe to copy. The kits must outlive it. */
typedef struct sparring {
    sim_setup setup;
    sim_state state;
    sim_events events; /* of the last step */
    arena_input held[SIM_MAX_FIGHTERS];
} sparring;

/* They start face to face in the middle, with `gap_mm` between their bodies. */
void sparring_begin(sparring *bout, const sim_kit *first, const sim_kit *second, int32_t gap_mm);

/* Puts a fighter who is free to act there, at rest. Above the floor it falls. */
void sparring_place(sparring *bout, int32_t slot, arena_point place_mm);

/* Puts the second fighter's back to the right-hand wall, and the first against them. */
void sparring_corner(sparring *bout);

/* Gives a fighter the stance, meter and variables that the move's command needs. */
void sparring_equip(sparring *bout, int32_t slot, int32_t move);

void sparring_step(sparring *bout);
