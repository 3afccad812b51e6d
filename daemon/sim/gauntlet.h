/* Where a level of the gauntlet stands, for hosts, brains and the scene. All of it follows from the state. */
#pragma once

#include "sim/sim.h"

enum {
    GAUNTLET_EXIT_RADIUS_MM = 500,
    GAUNTLET_CONTINUE_FROM_TICKS = 60, /* after a KO, so that mashing buys nothing */
    GAUNTLET_CONTINUE_UNTIL_TICKS = 360,
};

typedef struct gauntlet_tally {
    int32_t ticks; /* on the level's clock */
    int32_t coins; /* picked up, and the enemies' prizes. Each player gets them all */
    int32_t score;
    int32_t stars; /* 0 until it is cleared */
} gauntlet_tally;

gauntlet_tally gauntlet_tally_of(const sim_descriptor *descriptor, const sim_state *state);

/* The coins that the seat came with and has earned, less what it has spent. */
int32_t gauntlet_purse(const sim_descriptor *descriptor, const sim_state *state, int32_t seat);

/* Of that seat's next continue. */
int32_t gauntlet_continue_price(const sim_state *state, int32_t seat);

/* Whether only reaching the exit, if there is one, is left to do. */
bool gauntlet_tasks_are_done(const sim_level *level, const sim_state *state);

/* The nearest enemy or coin that the level still asks for, or else its exit. */
sim_spawn gauntlet_next_target(const sim_level *level, const sim_state *state, sim_spawn from);
