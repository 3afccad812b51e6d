/* What the node's counters have added in about the last minute, for those who have no Prometheus. */
#pragma once

#include "node/shared/board.h"

#include <uv.h>

typedef struct recent recent;

enum {
    RECENT_STEP_MS = 5000,
    RECENT_STEPS = 12,
};

recent *recent_new(uv_loop_t *loop, const board *shared);
void recent_free(recent *self);

/* The values of gauges mean nothing in it. */
metrics_totals recent_rise(const recent *self);

/* The bucket that holds the observation at `percent`, or -1 when there is none. */
int recent_percentile_bucket(const int64_t buckets[HISTOGRAM_BUCKETS], int percent);
