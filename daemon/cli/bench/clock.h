/* A client's estimate of a match's clock, from its epochs and pongs. A zeroed one is not running. */
#pragma once

#include "proto/messages.h"

typedef struct bench_clock {
    bool running;
    int32_t first_tick;    /* of the epoch */
    int64_t tick_zero_ns;  /* when tick 0 is due, by this machine's clock */
    int64_t round_trip_ns; /* the shortest of late; 0 before the first pong */
    int32_t last_tick;     /* that was given out in this epoch */
} bench_clock;

uint32_t bench_clock_stamp(int64_t now_ns);
void bench_clock_epoch(bench_clock *clock, const proto_epoch *epoch, int64_t now_ns);

/* False while the match waits on the epoch's tick. */
bool bench_clock_has_begun(const proto_epoch *epoch);

/* Returns that ping's round trip. */
int64_t bench_clock_pong(bench_clock *clock, const proto_pong *pong, int64_t now_ns);

/* The tick for an input that is sent now, which is negative in the countdown. It never goes back within an
 * epoch. The clock must be running. */
int32_t bench_clock_aim(bench_clock *clock, int64_t now_ns);
