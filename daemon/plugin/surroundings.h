/* Shows a brain the stage, the things on it, and its own way of moving (arena/surroundings.h). */
#pragma once

#include "sim/sim.h"

#include <arena/brain.h>

/* The part of them that other fighters can change, which a brain therefore learns late. */
typedef struct surroundings_news {
    uint32_t pickups;  /* a bit for each that is there */
    uint32_t defeated; /* a bit for each enemy of the level */
    uint32_t awake;
} surroundings_news;

/* Holds the lists that an observation points to. Most are remade only when they change. */
typedef struct surroundings {
    const sim_setup *setup;
    int32_t slot;
    bool has_movers;
    bool has_lists; /* made from the next two */
    surroundings_news listed_news;
    int32_t listed_coins[SIM_MAX_COINS / SIM_COINS_A_WORD];
    uint32_t pickup_count;
    uint32_t goal_count;
    arena_mobility mobility;
    arena_platform platforms[SIM_MAX_PLATFORMS];
    arena_item pickups[SIM_MAX_PICKUPS];
    arena_item goals[SIM_MAX_COINS + SIM_MAX_ENEMIES];
} surroundings;

/* The setup must outlive it. */
void surroundings_open(surroundings *around, const sim_setup *setup, int32_t slot);

surroundings_news surroundings_news_of(const sim_setup *setup, const sim_state *state);

/* Fills in its part of an observation that already has `self` and `opponents`. */
void surroundings_show(surroundings *around, const sim_state *state, surroundings_news news,
                       arena_observation *shown);
