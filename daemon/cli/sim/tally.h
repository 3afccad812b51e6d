/* The results of `arena sim`'s matches, added up. A zeroed tally is empty. */
#pragma once

#include "cli/sim/options.h"
#include "sim/sim.h"

typedef struct tally {
    int64_t wins[SIM_MAX_FIGHTERS];
    int64_t draws;
    int64_t unfinished;
    int64_t ticks;
    uint64_t hash;
} tally;

void tally_add(tally *total, const sim_state *state);
void tally_print(const tally *total, const options *given);
