/* A worker's 60 Hz beat, in phases that are spread evenly over the tick. Deadlines are counted from one
 * origin, so the beat never drifts. A beat comes after all that the loop has read in that turn. */
#pragma once

#include "base/failure.h"
#include "hall/hall.h"

#include <uv.h>

enum {
    TICK_MAX_CATCH_UP = 12 /* missed ticks that are made up; after a longer stall they are left out */
};

/* The arithmetic, which takes the time as an argument. */
typedef struct tick_grid {
    int64_t origin_ns;
    int64_t next; /* the number of the next beat to run; a tick has HALL_PHASES of them */
} tick_grid;

int64_t tick_grid_deadline_ns(const tick_grid *grid);

/* After too long a stall, leaves out whole ticks, up to the newest that is due. Returns how many. */
int64_t tick_grid_skip(tick_grid *grid, int64_t now_ns);

/* Moves on to the next beat of one of these phases, which has a bit for each. */
void tick_grid_advance(tick_grid *grid, unsigned phases);

typedef struct tick_clock tick_clock;

/* `skipped` ticks were left out just before this beat. It may change the clock's phases. */
typedef void tick_handler(void *context, int phase, int64_t deadline_ns, int64_t skipped);

/* It begins with no phases, and then costs nothing. */
tick_clock *tick_clock_new(uv_loop_t *loop, tick_handler *on_beat, void *context, failure *why);
void tick_clock_set_phases(tick_clock *clock, unsigned phases);

/* A napping loop looks at its sockets only before a beat, or after 2 ms without one. That saves
 * being woken for each input, and no input misses a tick by it. */
void tick_clock_set_napping(tick_clock *clock, bool naps);
void tick_clock_free(tick_clock *clock);
