/* A cluster in one process: real halls, outboxes, plugins and scripts on a real Redis. The clock, the network
 * and chance are the test's, so a seed always gives the same run. Times are in beats. */
#pragma once

#include "base/clock.h"

#include <criterion/criterion.h>
#include <stdbool.h>

#define SECOND INT64_C(60)

typedef struct cluster {
    long seed;
    int64_t beat;
    uint64_t chance;
} cluster;

extern cluster the;

/* For a suite's .init and .fini. */
void cluster_open(void);
void cluster_close(void);

/* An empty Redis, and no worker. */
void cluster_begin(long seed);

void cluster_run(int64_t beats);

/* Ends every fault, plays every match out, stops the workers, and audits what is left. */
void cluster_end(void);

int64_t cluster_now_ns(void);
int64_t cluster_unix_ms(void);

/* From `least` to `most`, both included. */
int64_t roll(int64_t least, int64_t most);
bool one_in(int64_t count);

/* Prints a line if ARENA_TRACE is set. */
void trace(const char *format, ...) __attribute__((format(printf, 1, 2)));

void cluster_fail(const char *format, ...) __attribute__((format(printf, 1, 2), noreturn));

/* Fails the test, naming the seed and the beat. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : cluster_fail(__VA_ARGS__))

#define RUN_TO(condition, most_beats)                                 \
    for (int64_t limit = the.beat + (most_beats); !(condition);) {    \
        REQUIRE(the.beat < limit, "it never came to %s", #condition); \
        cluster_run(1);                                               \
    }
