/* Reading a replay's inputs back, and checking that they give the match that it claims. */
#pragma once

#include "replay/replay.h"
#include "replay/statistics.h"

typedef struct replay_change {
    int32_t tick;
    int32_t seat;
    arena_input input;
} replay_change;

/* Start with only `record` set. The replay must outlive it. */
typedef struct replay_cursor {
    const replay *record;
    size_t offset;
    int32_t tick;
    arena_input held[SIM_MAX_FIGHTERS];
} replay_cursor;

/* False at the end, and at a malformed change, before which `offset` then stays. */
bool replay_next_change(replay_cursor *cursor, replay_change *change);

/* Verifies it by stepping through it, and gives its statistics. `setup` must be made from its descriptor. */
bool replay_tally(const replay *record, const sim_setup *setup, replay_statistics *statistics, failure *why);
