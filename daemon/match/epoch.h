/* A match's clock: when each of its ticks is due. The start, and every later jump, is a new epoch.
 * A zeroed one is not running. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

typedef struct epoch {
    int32_t number;
    bool running;
    int32_t tick;     /* its first */
    int64_t start_ns; /* when that is due */
} epoch;

typedef enum epoch_fit {
    EPOCH_TOO_EARLY,
    EPOCH_ON_TIME,
    EPOCH_ADRIFT, /* the tick should run, but this is not the time that clients were told */
} epoch_fit;

void epoch_anchor(epoch *clock, int32_t tick, int64_t start_ns);

/* A new epoch that stands still before `tick`. */
void epoch_halt(epoch *clock, int32_t tick);

/* How a beat of the worker's grid suits `tick`. */
epoch_fit epoch_compare(const epoch *clock, int32_t tick, int64_t deadline_ns);

/* Whole ticks of waiting before `tick` is the next thing due. */
int32_t epoch_ticks_until(const epoch *clock, int32_t tick, int64_t now_ns);

/* Negative once the tick is due, and 0 while the clock is not running. Any tick will do. */
int32_t epoch_us_until(const epoch *clock, int32_t tick, int64_t now_ns);

/* These append a message. */
void epoch_encode(const epoch *clock, int64_t now_ns, buffer *bytes);
void epoch_encode_pong(const epoch *clock, uint32_t stamp, int32_t next_tick, int64_t now_ns, buffer *bytes);
