/* Opens a worker's store, and passes on what it hears from there. */
#include "base/clock.h"
#include "base/log.h"
#include "node/shared/data_folder.h"
#include "node/worker/internal.h"

store_retention worker_retention_of(const node_options *options) {
    return (store_retention){.replay_age_ms = options->keep_replays_days * MS_PER_DAY,
                             .exhibitions = options->keep_exhibitions,
                             .result_age_ms = options->keep_results_days * MS_PER_DAY,
                             .guest_result_age_ms = options->keep_guest_results_days * MS_PER_DAY};
}

static void on_store_ready(void *context) {
    worker *self = context;
    metrics_set(self->metrics, METRIC_WORKERS_WITH_REDIS, 1);
    bouncer_refresh(self->group.bouncer);
    hall_reconnect(self->group.hall);
    retention_apply(self->retention);
    lobby_refresh(self->group.lobby);
}

static void on_store_down(void *context, store_trouble trouble, const char *cause) {
    worker *self = context;
    if (metrics_sum(self->metrics, 1, METRIC_WORKERS_WITH_REDIS) && !self->stopping) {
        log_warning("lost Redis: %s", cause);
    }
    metrics_set(self->metrics, METRIC_WORKERS_WITH_REDIS, 0);
    if (!self->announced && trouble == STORE_REFUSED) {
        failure why;
        failure_set(&why, "cannot use Redis: %s", cause);
        worker_report_failure(&why);
        self->failed = true;
        worker_stop(self);
    }
}

static void on_store_latency(void *context, int64_t duration_ns) {
    worker *self = context;
    metrics_observe(self->metrics, HISTOGRAM_REDIS_LATENCY, duration_ns);
}

static void on_mail(void *context, const char *bytes, size_t size) {
    worker *self = context;
    lobby_deliver_mail(self->group.lobby, bytes, size);
    hall_deliver_mail(self->group.hall, bytes, size);
    bouncer_deliver_mail(self->group.bouncer, bytes, size);
    watching_deliver_mail(self->group.watching, bytes, size);
}

static void on_outbox_event(void *context, outbox_event event) {
    static const metric counted[] = {
        [OUTBOX_STORED] = METRIC_RESULTS_STORED,
        [OUTBOX_STALE] = METRIC_RESULTS_STALE,
        [OUTBOX_SPOOLED] = METRIC_RESULTS_SPOOLED,
        [OUTBOX_LOST] = METRIC_RESULTS_LOST,
    };
    worker *self = context;
    metrics_add(self->metrics, counted[event], 1);
}

bool worker_open_store(worker *self, failure *why) {
    file_path spool;
    if (!file_join(&spool, self->board->options.data_dir.text, DATA_SPOOL, why)) {
        return false;
    }
    store_options options = {
        .address = &self->board->options.redis,
        .worker = self->board->posts[self->index].id,
        .modules = &self->catalog.modules,
        .context = self,
        .on_ready = on_store_ready,
        .on_down = on_store_down,
        .on_mail = on_mail,
        .on_latency = on_store_latency,
    };
    self->store = store_open(&self->loop, &options);
    self->outbox = outbox_new(&self->loop, self->store, spool.text, on_outbox_event, self);
    self->retention = retention_new(&self->loop, self->store, worker_retention_of(&self->board->options));
    return true;
}
