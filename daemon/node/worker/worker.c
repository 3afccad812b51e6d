/* Builds a worker from its parts, runs its loop, and takes it down. */
#include "node/worker/worker.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/log.h"
#include "base/text.h"
#include "node/shared/channel.h"
#include "node/worker/internal.h"
#include "plugin/guard.h"

#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    ORPHAN_LIMIT_SECONDS = 15
};

static const int stop_signals[WORKER_STOP_SIGNALS] = {SIGTERM, SIGINT};

void worker_report_failure(const failure *why) {
    channel_send(WORKER_CHANNEL_DESCRIPTOR, &(channel_message){.kind = CHANNEL_FAILED, .why = *why});
}

static void on_stop_signal(uv_signal_t *handle, int number) {
    (void)number;
    worker_leave(handle->data, HALL_STOPPING);
}

/* An orphan stops when it sees its channel close. This ends one whose loop is stuck. */
static void on_orphaned(int number) {
    (void)number;
    alarm(ORPHAN_LIMIT_SECONDS);
}

static void on_lease(void *context) {
    worker *self = context;
    if (!self->announced && !self->stopping) {
        self->announced = channel_send(WORKER_CHANNEL_DESCRIPTOR, &(channel_message){.kind = CHANNEL_READY});
    }
}

static void on_plugin_sample(void *context, const plugin *callee, int64_t duration_ns) {
    worker *self = context;
    metrics_observe(self->metrics, HISTOGRAM_PLUGIN_CALL, duration_ns);
    metrics_add_plugin_time(self->metrics, callee->id, duration_ns * GUARD_CALLS_A_SAMPLE);
}

static void tick_lobby(uv_timer_t *timer) {
    worker *self = timer->data;
    lobby_tick(self->group.lobby);
    worker_follow_drain(self);
}

static void on_new_plugins(void *context) {
    worker *self = context;
    catalog_list_modules(&self->catalog, self->store);
    hall_review_plugins(self->group.hall);
}

static bool open_catalog(worker *self, failure *why) {
    if (!guard_install(why) || !catalog_load(&self->catalog, why)) {
        return false;
    }
    guard_sample_calls(on_plugin_sample, self);
    while (!catalog_follow_atlas(&self->catalog, self->board)) {
        uv_sleep(1);
    }
    self->loader = plugin_loader_new(&self->loop, self->board, self->index, self->catalog.registry,
                                     on_new_plugins, self);
    catalog_list_modules(&self->catalog, NULL);
    return true;
}

static bool open_game(worker *self, failure *why) {
    self->match_host =
        (match_host){session_send, session_is_backed_up, session_dismiss, &self->metrics->match};
    hall_driver_options options = {
        .board = self->board,
        .worker = self->index,
        .store = self->store,
        .outbox = self->outbox,
        .retention = self->retention,
        .host = &self->match_host,
        .catalog = &self->catalog,
        .batch = &self->group.batch,
        .context = self,
        .on_lease = on_lease,
    };
    self->group.metrics = self->metrics;
    self->group.limits = &self->board->options.sockets;
    self->group.bouncer = bouncer_new(&self->loop, self->store, session_group_expel, &self->group);
    self->driver = hall_driver_new(&self->loop, &options, why);
    if (!self->driver) {
        return false;
    }
    self->group.hall = hall_driver_hall(self->driver);
    self->group.lobby = lobby_new(&(lobby_host){
        .store = self->store,
        .registry = self->catalog.registry,
        .now_ns = clock_monotonic_ns,
        .send = session_send,
        .dismiss = session_dismiss,
        .start_match = hall_start_match,
        .stop_match = hall_stop_match,
        .starter = self->group.hall,
        .quotas = &self->board->options.by_address,
        .count_refusal = session_count_refusal,
    });
    return true;
}

static bool open_watching(worker *self, failure *why) {
    watching_options options = {self->board, self->index, self->store, self->group.hall, &self->match_host};
    self->group.watching = watching_new(&self->loop, &options, why);
    return self->group.watching != NULL;
}

static bool begin(worker *self, failure *why) {
    self->board = board_map(WORKER_BOARD_DESCRIPTOR, why);
    if (!self->board) {
        return false;
    }
    self->metrics = &self->board->blocks[self->index];
    log_follow(&self->board->options.log, &self->metrics->values[METRIC_LOG_LINES_DROPPED]);
    int status = uv_loop_init(&self->loop);
    if (status != 0) {
        return FAIL(why, "cannot start an event loop: %s", uv_strerror(status));
    }
    if (!open_catalog(self, why) || !worker_open_store(self, why) || !open_game(self, why) ||
        !open_watching(self, why) || !worker_open_server(self, why)) {
        return false;
    }
    for (size_t i = 0; i < WORKER_STOP_SIGNALS; i++) {
        self->signals[i] = handle_new_signal(&self->loop, stop_signals[i], on_stop_signal, self);
    }
    self->exhibitions = exhibitions_new(&self->loop, self->group.hall, self->catalog.registry);
    worker_open_intake(self);
    self->timer = handle_new_timer(&self->loop, self);
    uv_timer_start(self->timer, tick_lobby, LOBBY_TICK_MS, LOBBY_TICK_MS);
    return true;
}

static void end(worker *self) {
    handle_hold_signals();
    for (size_t i = 0; i < WORKER_STOP_SIGNALS; i++) {
        handle_close(self->signals[i]);
    }
    handle_close(self->channel);
    handle_close(self->respite);
    handle_close(self->timer);
    plugin_loader_stop(self->loader);
    store_close(self->store);
    net_server_stop(self->server);
    bouncer_free(self->group.bouncer);
    outbox_free(self->outbox);
    retention_free(self->retention);
    exhibitions_free(self->exhibitions);
    watching_free(self->group.watching); /* first, so that a match that ends now publishes nothing */
    hall_driver_free(self->driver);
    uv_run(&self->loop, UV_RUN_DEFAULT);
    net_server_free(self->server);
    lobby_free(self->group.lobby);
    net_batch_free(&self->group.batch);
    plugin_loader_free(self->loader);
    catalog_free(&self->catalog);
    uv_loop_close(&self->loop);
}

int worker_run(const char *number) {
    int64_t index = 0;
    if (!text_to_number(number, 0, NODE_MAX_WORKERS - 1, &index)) {
        return EXIT_FAILURE;
    }
    char name[32];
    snprintf(name, sizeof name, "worker %d", (int)index);
    log_set_source(name);
    prctl(PR_SET_NAME, WORKER_PROGRAM_NAME);
    signal(SIGUSR1, on_orphaned);
    signal(SIGHUP, SIG_IGN); /* a reload that is sent by name reaches the workers too */

    worker self = {.index = (int)index};
    failure why;
    if (!begin(&self, &why)) {
        worker_report_failure(&why);
        _exit(EXIT_FAILURE); /* half built, so there is no orderly way to take it down */
    }
    uv_run(&self.loop, UV_RUN_DEFAULT);
    end(&self);
    return self.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
