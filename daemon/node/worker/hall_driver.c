#include "node/worker/hall_driver.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/memory.h"
#include "node/shared/channel.h"
#include "node/worker/fault_report.h"
#include "node/worker/headroom.h"
#include "node/worker/tick_clock.h"
#include "plugin/library.h"

#include <stdlib.h>

enum {
    MATCHES_FOR_NAPS = 32, /* with fewer, inputs wake the loop less often than naps would end */
    SAMPLE_MS = 300,
};

struct hall_driver {
    uv_loop_t *loop;
    hall_driver_options options;
    metrics *metrics;
    hall *hall;
    tick_clock *clock;
    uv_timer_t *timer;
    uv_idle_t *idle;
    headroom_sample totals;  /* since the worker began */
    headroom_sample sampled; /* those, when the capacity was last worked out */
    int64_t capacity;
    int64_t lateness_ns; /* of the last beat */
};

static void count(void *context, hall_count which, int64_t amount) {
    static const metric counted[] = {
        [HALL_MATCHES] = METRIC_MATCHES,
        [HALL_HOUSE_MATCHES] = METRIC_HOUSE_MATCHES,
        [HALL_STARTED] = METRIC_MATCHES_STARTED,
        [HALL_FINISHED] = METRIC_MATCHES_FINISHED,
        [HALL_VOID] = METRIC_MATCHES_VOID,
        [HALL_TAKEOVERS] = METRIC_TAKEOVERS,
        [HALL_HANDOVERS] = METRIC_HANDOVERS,
        [HALL_FENCED] = METRIC_MATCHES_FENCED,
        [HALL_JOURNAL_BYTES] = METRIC_JOURNAL_BYTES,
    };
    const hall_driver *self = context;
    if (which == HALL_REFUSED) {
        metrics_refuse(self->metrics, REFUSAL_MAX_MATCHES);
    } else {
        metrics_add(self->metrics, counted[which], amount);
    }
}

static void on_end(void *context, const match *ended, const billing *billed) {
    const hall_driver *self = context;
    const match_fault *fault = match_fault_of(ended);
    if (fault) {
        metrics_add(self->metrics, METRIC_PLUGIN_FAULTS, 1);
        channel_send(WORKER_CHANNEL_DESCRIPTOR, &(channel_message){.kind = CHANNEL_FAULT,
                                                                   .file = fault->culprit->library->file,
                                                                   .overran = fault->overran,
                                                                   .why = fault->text});
        fault_report_save(self->loop, self->options.board->options.data_dir.text, ended);
    }
    if (billed->kind == BILLING_EXHIBITION) {
        retention_apply(self->options.retention);
    }
}

static void restore(uv_idle_t *idle) {
    const hall_driver *self = idle->data;
    hall_restore(self->hall);
}

static void on_change(void *context) {
    const hall_driver *self = context;
    tick_clock_set_phases(self->clock, hall_phases_in_use(self->hall));
    tick_clock_set_napping(self->clock, metrics_sum(self->metrics, 1, METRIC_MATCHES) >= MATCHES_FOR_NAPS);
    if (hall_is_restoring(self->hall)) {
        uv_idle_start(self->idle, restore);
    } else {
        uv_idle_stop(self->idle);
    }
    if (hall_has_lease(self->hall)) {
        self->options.on_lease(self->options.context);
    }
}

static void on_beat(void *context, int phase, int64_t deadline_ns, int64_t skipped) {
    hall_driver *self = context;
    int64_t used_ns = clock_processor_ns();
    int64_t now_ns = clock_monotonic_ns();
    net_batch_open(self->options.batch);
    int64_t matches = hall_beat(self->hall, phase, deadline_ns);
    net_batch_close(self->options.batch);
    int64_t done_ns = clock_monotonic_ns();
    self->totals.beat_processor_ns += clock_processor_ns() - used_ns;
    int64_t skipped_ns = skipped * NS_PER_SECOND / SIM_TICKS_PER_SECOND;
    metrics_add(self->metrics, METRIC_SKIPPED_BEATS, skipped);
    self->lateness_ns = done_ns - deadline_ns + skipped_ns;
    metrics_observe_many(self->metrics, HISTOGRAM_TICK_LATENESS, self->lateness_ns, matches);
    metrics_observe(self->metrics, HISTOGRAM_TICK_TIME, done_ns - now_ns);
}

bool hall_driver_is_behind(const hall_driver *self) {
    return headroom_is_behind(self->lateness_ns, metrics_sum(self->metrics, 1, METRIC_MATCHES));
}

static void measure_capacity(hall_driver *self) {
    headroom_sample *now = &self->totals;
    const headroom_sample *then = &self->sampled;
    now->wall_ns = clock_monotonic_ns();
    if (now->wall_ns - then->wall_ns < SAMPLE_MS * NS_PER_MS) {
        return;
    }
    now->processor_ns = clock_processor_ns();
    now->ticks = (int64_t)self->metrics->match.ticks;
    int64_t capacity = headroom_capacity(
        (headroom_sample){now->wall_ns - then->wall_ns, now->processor_ns - then->processor_ns,
                          now->beat_processor_ns - then->beat_processor_ns, now->ticks - then->ticks});
    self->capacity = headroom_blend(self->capacity, capacity);
    self->sampled = *now;
}

static int64_t count_places(const hall_driver *self, int64_t house_matches) {
    const board *shared = self->options.board;
    int64_t allowed = board_share(shared, shared->options.max_matches, self->options.worker);
    int64_t places = headroom_places(self->capacity, house_matches, allowed);
    metrics_set(self->metrics, METRIC_PLACES, places);
    return places;
}

void hall_driver_review_places(hall_driver *self) {
    hall_set_places(self->hall, count_places(self, hall_count_house_matches(self->hall)));
}

static void tend(uv_timer_t *timer) {
    hall_driver *self = timer->data;
    measure_capacity(self);
    hall_driver_review_places(self);
    atomic_store(&self->options.board->posts[self->options.worker].heard_ns, clock_monotonic_ns());
    hall_tend(self->hall);
}

hall_driver *hall_driver_new(uv_loop_t *loop, const hall_driver_options *options, failure *why) {
    hall_driver *self = memory_new(sizeof *self);
    board *shared = options->board;
    *self = (hall_driver){.loop = loop,
                          .options = *options,
                          .metrics = &shared->blocks[options->worker],
                          .capacity = HEADROOM_UNMEASURED};
    self->sampled = (headroom_sample){clock_monotonic_ns(), .ticks = (int64_t)self->metrics->match.ticks};
    self->clock = tick_clock_new(loop, on_beat, self, why);
    if (!self->clock) {
        free(self);
        return NULL;
    }
    self->idle = handle_new_idle(loop, self);
    self->timer = handle_new_timer(loop, self);
    uv_timer_start(self->timer, tend, 0, HALL_TEND_MS);
    self->hall = hall_new(&(hall_options){
        .store = options->store,
        .outbox = options->outbox,
        .registry = options->catalog->registry,
        .host = options->host,
        .engine = options->catalog->engine_hash,
        .node = shared->options.node_name,
        .home = shared->home.hex,
        .worker = options->worker,
        .places = count_places(self, 0),
        .stepping = shared->posts[options->worker].stepping,
        .now_ns = clock_monotonic_ns,
        .context = self,
        .count = count,
        .on_end = on_end,
        .on_change = on_change,
    });
    return self;
}

void hall_driver_free(hall_driver *self) {
    hall_free(self->hall);
    tick_clock_free(self->clock);
    handle_close(self->timer);
    handle_close(self->idle);
    free(self);
}

hall *hall_driver_hall(const hall_driver *self) {
    return self->hall;
}
