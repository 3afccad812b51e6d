/* A match as one client has been told it: the state, rebuilt from the stream and checked as it comes. */
#pragma once

#include "proto/messages.h"
#include "sim/sim.h"

typedef struct bench_view {
    sim_state state;
    bool has_state; /* a snapshot has come since the last welcome */
    int32_t tick_limit;
    int32_t hits; /* times that a message showed less health than the one before */
} bench_view;

/* Each fails when the stream breaks the protocol, or is of other rules than this program's. */
bool bench_view_welcome(bench_view *view, const proto_welcome *welcome, failure *why);
bool bench_view_snapshot(bench_view *view, const proto_snapshot *snapshot, failure *why);
bool bench_view_update(bench_view *view, const proto_update *update, failure *why);

/* Also fails when the match has no result. */
bool bench_view_end(const bench_view *view, const proto_end *end, failure *why);
