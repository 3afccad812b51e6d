/* How many matches a worker's core can hold, from what its present ones cost. */
#pragma once

#include <stdint.h>

enum {
    HEADROOM_FEWEST_MATCHES = 64, /* from which a cost is believed */
    HEADROOM_BUSY_PERCENT = 90,   /* of its core, that a worker fills */
};

/* What a worker has done in one stretch of time. */
typedef struct headroom_sample {
    int64_t wall_ns;
    int64_t processor_ns;      /* in all */
    int64_t beat_processor_ns; /* of that, in ticking matches and sending */
    int64_t ticks;
} headroom_sample;

/* INT64_MAX when too few matches were ticking to tell. */
int64_t headroom_capacity(headroom_sample sample);
