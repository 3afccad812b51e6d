#include "node/admin/recent.h"

#include "base/handle.h"
#include "base/memory.h"

#include <stdlib.h>

struct recent {
    const board *board;
    uv_timer_t *timer;
    size_t oldest;
    metrics_totals past[RECENT_STEPS]; /* a ring; all zeros stand for the time before the start */
};

static void take_step(uv_timer_t *timer) {
    recent *self = timer->data;
    self->past[self->oldest] = board_add_up(self->board);
    self->oldest = (self->oldest + 1) % RECENT_STEPS;
}

recent *recent_new(uv_loop_t *loop, const board *shared) {
    recent *self = memory_new(sizeof *self);
    self->board = shared;
    self->timer = handle_new_timer(loop, self);
    uv_timer_start(self->timer, take_step, RECENT_STEP_MS, RECENT_STEP_MS);
    return self;
}

void recent_free(recent *self) {
    handle_close(self->timer);
    free(self);
}

static void subtract(int64_t *values, const int64_t *earlier, size_t count) {
    for (size_t i = 0; i < count; i++) {
        values[i] -= earlier[i];
    }
}

metrics_totals recent_rise(const recent *self) {
    const metrics_totals *then = &self->past[self->oldest];
    metrics_totals rise = board_add_up(self->board);
    subtract(rise.values, then->values, METRIC_COUNT);
    subtract(rise.refusals, then->refusals, REFUSAL_CAUSE_COUNT);
    for (int which = 0; which < HISTOGRAM_COUNT; which++) {
        subtract(rise.buckets[which], then->buckets[which], HISTOGRAM_BUCKETS);
    }
    rise.inputs -= then->inputs;
    rise.late_inputs -= then->late_inputs;
    return rise;
}

int recent_percentile_bucket(const int64_t buckets[HISTOGRAM_BUCKETS], int percent) {
    int64_t count = 0;
    for (int bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        count += buckets[bucket];
    }
    int bucket = -1;
    for (int64_t seen = 0; seen * 100 < count * percent;) {
        seen += buckets[++bucket];
    }
    return bucket;
}
