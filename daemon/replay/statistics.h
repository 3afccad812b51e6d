/* What a match's events add up to for each seat (docs/replays.md). Plain data: a zeroed one is empty. */
#pragma once

#include "sim/gauntlet.h"

typedef struct replay_combo {
    int32_t hits;
    int64_t damage;
} replay_combo;

typedef struct replay_side {
    int64_t damage;          /* dealt, through blocks and armour too */
    replay_combo best_combo; /* of most hits, and then of most damage */
    int32_t hits;
    int32_t blocks; /* blows that this side blocked */
    int32_t counter_hits;
} replay_side;

typedef struct replay_statistics {
    replay_side sides[SIM_MAX_FIGHTERS]; /* by slot */
    gauntlet_tally level;                /* from replay_tally, for the gauntlet */
    struct {
        int32_t dealer;
        replay_combo so_far;
    } taking[SIM_MAX_FIGHTERS]; /* each fighter's latest combo as its victim */
} replay_statistics;

/* Takes each tick's events once, in order. */
void replay_statistics_add(replay_statistics *statistics, const sim_events *events);

/* The slots from `first` on, as one side: a level's enemies, who take their slots in turn. */
replay_side replay_statistics_of_rest(const replay_statistics *statistics, int32_t first);
