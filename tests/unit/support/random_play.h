/* Seeded random play, and what must hold on each tick of it in every mode. */
#pragma once

#include "plugin/sparring.h"

/* Mostly mashes toward the opponent, and now and then enters one of its fighter's commands properly. */
typedef struct masher {
    uint32_t chance;
    int32_t wait_ticks;
    const char *digits;
    arena_recipe recipe;
} masher;

arena_input mash(masher *player, const sparring *bout, int32_t seat);

/* ARENA_SEEDS in the environment asks for a longer run. */
long seeds_or(long usual);

/* Call before tick 0 and after every tick. Now and then it rewinds, steps again and compares. */
void check_rewind(const sparring *bout, const char *match);

bool is_stuck(const sim_fighter *fighter);
bool boxes_overlap(sim_box a, sim_box b);
