/* A worker's 60 Hz beat. Deadlines are counted from one origin, so the beat never drifts. */
#pragma once

#include "base/failure.h"

#include <uv.h>

enum {
    TICK_MAX_CATCH_UP = 12 /* missed beats that are made up; after a longer stall they are left out */
};

/* The arithmetic, which takes the time as an argument. */
typedef struct tick_grid {
    int64_t origin_ns;
    int64_t next; /* the number of the next beat to run */
} tick_grid;

int64_t tick_grid_deadline_ns(const tick_grid *grid);

/* After too long a stall, leaves out all but the newest beat that is due. Returns how many. */
int64_t tick_grid_skip(tick_grid *grid, int64_t now_ns);

typedef struct tick_clock tick_clock;

/* `skipped` beats were left out just before this one. It may stop the clock. */
typedef void tick_handler(void *context, int64_t deadline_ns, int64_t skipped);

/* It begins stopped, and then costs nothing. */
tick_clock *tick_clock_new(uv_loop_t *loop, tick_handler *on_beat, void *context, failure *why);
void tick_clock_set_running(tick_clock *clock, bool running);
void tick_clock_free(tick_clock *clock);
