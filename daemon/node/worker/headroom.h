/* How many matches a worker's core can hold, from what its present ones cost. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    HEADROOM_FEWEST_MATCHES = 64, /* from which a cost is believed, unless fewer fill the core */
    HEADROOM_BUSY_PERCENT = 75,   /* of its core, that a worker fills */
    HEADROOM_UNMEASURED = 1024,   /* that it takes on trust, since a match costs nothing until it begins */
};

/* What a worker has done in one stretch of time. */
typedef struct headroom_sample {
    int64_t wall_ns;
    int64_t processor_ns;      /* in all */
    int64_t beat_processor_ns; /* of that, in ticking matches and sending */
    int64_t ticks;
} headroom_sample;

/* HEADROOM_UNMEASURED when too few matches were ticking to tell. */
int64_t headroom_capacity(headroom_sample sample);

/* Moves an estimate part of the way to a new one. Matches that are let in stay, so a worker that believed
 * every sample would fill up to its luckiest. */
int64_t headroom_blend(int64_t earlier, int64_t newer);

/* For players' matches, beside those on the house: from 0 to `allowed`. */
int64_t headroom_places(int64_t capacity, int64_t house_matches, int64_t allowed);

/* Whether a beat that ended this late did so for the load of these matches. */
bool headroom_is_behind(int64_t lateness_ns, int64_t matches);
