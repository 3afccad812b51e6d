/* Plays a level's stage in the real engine, with walks, drops and jumps that have no run-up, to find where a
 * fighter can go without being hurt. */
#pragma once

#include "atlas/atlas.h"

enum {
    EXPLORER_MAX_GOALS = 96
};

typedef struct goal {
    const char *what;
    sim_spawn place;
} goal;

/* Whether the fighter can touch each goal, land safely after it, and get back to the start from wherever it
 * lands, so that any order will do. The level's enemies and goal are left out. */
bool explore(const level_plan *plan, const char *fighter, const goal *goals, int32_t goal_count,
             failure *why);
