/* One run of the load tool: what was asked for, and what came of it. */
#pragma once

#include "cli/bench/link.h"
#include "cli/bench/presses.h"

#include <jansson.h>

enum {
    BENCH_SEATS = 2
};

typedef struct bench_options {
    int64_t matches;
    int64_t spectators; /* in all, shared evenly among the matches */
    int64_t ramp_seconds;
    int64_t seconds; /* 0: play each match once, to its end */
    int64_t rounds;  /* 0: the server's default */
    int64_t round_seconds;
    int64_t inputs_per_second;
} bench_options;

/* What clients of one kind received, from the first update of each. */
typedef struct bench_traffic {
    int64_t bytes;
    int64_t messages;
    int64_t client_ns;
} bench_traffic;

typedef struct bench_totals {
    json_t *match_ids;
    int64_t finished;
    int64_t forfeited; /* of those, by this tool when its time was up */
    int64_t failed;
    failure first_failure;
    int64_t resumed;
    int64_t hits;
    int64_t rounds;
    int64_t max_gap_ns;
    int64_t max_ticks_lost;
    int64_t pongs;
    int64_t round_trips_ns; /* their sum */
    bench_press_totals presses;
    bench_traffic players;
    bench_traffic spectators;
} bench_totals;

/* What the matches and clients of a run share. */
typedef struct bench_run {
    bench_options options;
    bench_service service; /* parsed */
    bench_totals totals;
    uv_loop_t loop;
    bool stopping; /* the time is up, so the matches that are left are forfeited */
} bench_run;

/* Returns when every match is over. Fails only when it cannot start: see `totals` for the rest. The caller
 * releases `totals.match_ids` either way. */
bool bench_run_play(bench_run *run, failure *why);
