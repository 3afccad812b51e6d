#include "node/steward.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/memory.h"
#include "node/channel.h"
#include "node/fault_report.h"
#include "node/tick_clock.h"
#include "plugin/library.h"

#include <stdlib.h>

enum {
    MATCHES_FOR_NAPS = 32 /* with fewer, inputs wake the loop less often than naps would end */
};

struct steward {
    uv_loop_t *loop;
    steward_options options;
    metrics *metrics;
    hall *hall;
    tick_clock *clock;
    uv_timer_t *timer;
    uv_idle_t *idle;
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
    const steward *self = context;
    if (which == HALL_REFUSED) {
        metrics_refuse(self->metrics, REFUSAL_MAX_MATCHES);
    } else {
        metrics_add(self->metrics, counted[which], amount);
    }
}

static void on_end(void *context, const match *ended, const billing *billed) {
    const steward *self = context;
    const match_fault *fault = match_fault_of(ended);
    if (fault) {
        metrics_add(self->metrics, METRIC_PLUGIN_FAULTS, 1);
        channel_send(WORKER_CHANNEL_DESCRIPTOR, &(channel_message){.kind = CHANNEL_FAULT,
                                                                   .file = fault->culprit->library->file,
                                                                   .why = fault->text});
        fault_report_save(self->loop, self->options.board->options.data_dir.text, ended);
    }
    if (billed->kind == BILLING_EXHIBITION) {
        retention_apply(self->options.retention);
    }
}

static void restore(uv_idle_t *idle) {
    const steward *self = idle->data;
    hall_restore(self->hall);
}

static void on_change(void *context) {
    const steward *self = context;
    tick_clock_set_phases(self->clock, hall_phases_in_use(self->hall));
    tick_clock_set_napping(self->clock, metrics_sum(self->metrics, 1, METRIC_MATCHES) >= MATCHES_FOR_NAPS &&
                                            !hall_is_restoring(self->hall));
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
    const steward *self = context;
    int64_t now_ns = clock_monotonic_ns();
    int64_t matches = hall_beat(self->hall, phase, deadline_ns);
    int64_t done_ns = clock_monotonic_ns();
    int64_t skipped_ns = skipped * NS_PER_SECOND / SIM_TICKS_PER_SECOND;
    metrics_add(self->metrics, METRIC_SKIPPED_BEATS, skipped);
    metrics_observe_many(self->metrics, HISTOGRAM_TICK_LATENESS, done_ns - deadline_ns + skipped_ns, matches);
    metrics_observe(self->metrics, HISTOGRAM_TICK_TIME, done_ns - now_ns);
}

static void tend(uv_timer_t *timer) {
    const steward *self = timer->data;
    atomic_store(&self->options.board->posts[self->options.worker].heard_ns, clock_monotonic_ns());
    hall_tend(self->hall);
}

steward *steward_new(uv_loop_t *loop, const steward_options *options, failure *why) {
    steward *self = memory_new(sizeof *self);
    board *shared = options->board;
    *self = (steward){.loop = loop, .options = *options, .metrics = &shared->blocks[options->worker]};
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
        .places = board_share(shared, shared->options.max_matches, options->worker),
        .stepping = shared->posts[options->worker].stepping,
        .now_ns = clock_monotonic_ns,
        .context = self,
        .count = count,
        .on_end = on_end,
        .on_change = on_change,
    });
    return self;
}

void steward_free(steward *self) {
    hall_free(self->hall);
    tick_clock_free(self->clock);
    handle_close(self->timer);
    handle_close(self->idle);
    free(self);
}

hall *steward_hall(const steward *self) {
    return self->hall;
}
