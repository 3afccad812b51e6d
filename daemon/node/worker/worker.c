#include "node/worker/worker.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "node/api/api.h"
#include "node/settings/trust.h"
#include "node/shared/channel.h"
#include "node/shared/data_folder.h"
#include "node/worker/exhibitions.h"
#include "node/worker/hall_driver.h"
#include "node/worker/plugin_loader.h"
#include "node/worker/session.h"
#include "plugin/guard.h"

#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    ADOPTIONS_PER_TURN = 32,
    RESPITE_MS = 5, /* after each adoption, while the matches are behind */
    STOP_POLL_MS = 10,
    GOODBYE_LIMIT_MS = 1000, /* for clients to take their last messages */
    ORPHAN_LIMIT_SECONDS = 15,
};

static const int stop_signals[] = {SIGTERM, SIGINT};

typedef struct worker {
    uv_loop_t loop;
    int index;
    board *board;
    metrics *metrics;
    catalog catalog;
    plugin_loader *loader;
    store *store;
    outbox *outbox;
    retention *retention;
    hall_driver *driver;
    exhibitions *exhibitions;
    match_host match_host;
    session_group group;
    net_server *server;

    uv_poll_t *channel;
    uv_timer_t *respite; /* while it runs, the channel is not read */
    uv_signal_t *signals[COUNT_OF(stop_signals)];
    uv_timer_t *timer; /* ticks the lobby, and later watches the stop */
    bool announced;    /* it has told the supervisor that it is ready */
    bool failed;
    hall_drain drain;    /* its own, beyond the node's */
    uint64_t park_at_ms; /* 0 until it drains */
    bool stopping;       /* it has no match left */
    bool flushed;
    uint64_t goodbye_until_ms;
} worker;

static void on_flushed(void *context, store_answer answer) {
    (void)answer;
    worker *self = context;
    self->flushed = true;
}

static void watch_stop(uv_timer_t *timer) {
    worker *self = timer->data;
    bool said_goodbye = self->group.sessions.count == 0 || uv_now(&self->loop) >= self->goodbye_until_ms;
    if (self->flushed && said_goodbye && outbox_is_idle(self->outbox)) {
        uv_stop(&self->loop);
    }
}

static void stop(worker *self) {
    if (self->stopping) {
        return;
    }
    self->stopping = true;
    uv_poll_stop(self->channel);
    uv_timer_stop(self->respite);
    session_group_close(&self->group);
    outbox_stop(self->outbox);
    store_ping(self->store, on_flushed, self);
    self->goodbye_until_ms = uv_now(&self->loop) + GOODBYE_LIMIT_MS;
    uv_timer_start(self->timer, watch_stop, 0, STOP_POLL_MS);
}

/* Keeps the hall in step with what this worker and its node have been asked for. */
static void follow_drain(worker *self) {
    hall_drain of_node = atomic_load(&self->board->drain);
    hall_drain wanted = of_node > self->drain ? of_node : self->drain;
    uint64_t now_ms = uv_now(&self->loop);
    if (wanted == HALL_OPEN || !self->park_at_ms) {
        uint64_t limit_ms = (uint64_t)(self->board->options.drain_seconds * MS_PER_SECOND);
        self->park_at_ms = wanted == HALL_OPEN ? 0 : now_ms + limit_ms;
    }
    bool is_overdue = wanted != HALL_OPEN && now_ms >= self->park_at_ms;
    hall_set_drain(self->group.hall, is_overdue ? HALL_PARKING : wanted, of_node != HALL_OPEN);
    if (wanted >= HALL_STOPPING && !hall_has_matches(self->group.hall)) {
        stop(self);
    }
}

static void leave(worker *self, hall_drain haste) {
    self->drain = haste > self->drain ? haste : self->drain;
    follow_drain(self);
}

static void report_failure(const failure *why) {
    channel_send(WORKER_CHANNEL_DESCRIPTOR, &(channel_message){.kind = CHANNEL_FAILED, .why = *why});
}

static void on_stop_signal(uv_signal_t *handle, int number) {
    (void)number;
    leave(handle->data, HALL_STOPPING);
}

/* An orphan stops when it sees its channel close. This ends one whose loop is stuck. */
static void on_orphaned(int number) {
    (void)number;
    alarm(ORPHAN_LIMIT_SECONDS);
}

static void on_connection_end(void *context, const net_ip *sender) {
    worker *self = context;
    address_counts_add(&self->board->address_counts, self->index, sender, -1);
    metrics_add(self->metrics, METRIC_CONNECTIONS, -1);
}

static store_retention retention_of(const node_options *options) {
    return (store_retention){options->keep_replays_days * MS_PER_DAY, options->keep_exhibitions};
}

/* The live options that are not read from the board where they are used. */
static void follow_options(worker *self) {
    const node_options *options = &self->board->options;
    hall_driver_review_places(self->driver);
    exhibitions_set_wanted(self->exhibitions, board_share(self->board, options->exhibitions, self->index));
    retention_change(self->retention, retention_of(options));
}

static void on_channel(uv_poll_t *poll, int status, int events);

static void end_respite(uv_timer_t *timer) {
    worker *self = timer->data;
    uv_poll_start(self->channel, UV_READABLE, on_channel);
}

static void on_channel(uv_poll_t *poll, int status, int events) {
    (void)events;
    worker *self = poll->data;
    bool is_behind = hall_driver_is_behind(self->driver);
    for (int i = 0; i < (is_behind ? 1 : ADOPTIONS_PER_TURN); i++) {
        channel_message message = channel_receive(WORKER_CHANNEL_DESCRIPTOR);
        if (message.kind == CHANNEL_NEWS) {
            continue;
        }
        if (message.kind != CHANNEL_CONNECTION) {
            status = message.kind == CHANNEL_CLOSED ? UV_EOF : status;
            break;
        }
        if (message.descriptor >= 0) {
            net_server_adopt_from(self->server, message.descriptor, &message.sender);
        } else {
            metrics_refuse(self->metrics, REFUSAL_NO_DESCRIPTOR);
            on_connection_end(self, &message.sender);
        }
    }
    plugin_loader_check(self->loader);
    catalog_follow_atlas(&self->catalog, self->board);
    follow_options(self);
    if (status < 0) {
        uv_poll_stop(poll);
    } else if (is_behind) {
        uv_poll_stop(poll);
        uv_timer_start(self->respite, end_respite, RESPITE_MS, 0);
    }
    leave(self, status < 0 ? HALL_PARKING : HALL_OPEN);
}

static void on_request(void *context, net_request *request) {
    worker *self = context;
    metrics_add(self->metrics, METRIC_HTTP_REQUESTS, 1);
    api_answer(&self->catalog, self->store, request);
}

static bool admits_origin(void *context, const char *origin) {
    worker *self = context;
    bool is_allowed = trust_allows_origin(&self->board->options, origin);
    if (!is_allowed) {
        metrics_refuse(self->metrics, REFUSAL_BAD_ORIGIN);
    }
    return is_allowed;
}

static void list_framers(void *context, buffer *origins) {
    worker *self = context;
    trust_list_origins(&self->board->options, origins);
}

static void *on_socket(void *context, net_socket *socket, const char *path) {
    worker *self = context;
    return session_open(&self->group, socket, path);
}

static void on_store_ready(void *context) {
    worker *self = context;
    metrics_set(self->metrics, METRIC_WORKERS_WITH_REDIS, 1);
    bouncer_refresh(self->group.bouncer);
    hall_reconnect(self->group.hall);
    retention_apply(self->retention);
    lobby_refresh(self->group.lobby);
}

static void on_lease(void *context) {
    worker *self = context;
    if (!self->announced && !self->stopping) {
        self->announced = channel_send(WORKER_CHANNEL_DESCRIPTOR, &(channel_message){.kind = CHANNEL_READY});
    }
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
        report_failure(&why);
        self->failed = true;
        stop(self);
    }
}

static void on_store_latency(void *context, int64_t duration_ns) {
    worker *self = context;
    metrics_observe(self->metrics, HISTOGRAM_REDIS_LATENCY, duration_ns);
}

static void on_plugin_sample(void *context, const plugin *callee, int64_t duration_ns) {
    worker *self = context;
    metrics_observe(self->metrics, HISTOGRAM_PLUGIN_CALL, duration_ns);
    metrics_add_plugin_time(self->metrics, callee->id, duration_ns * GUARD_CALLS_A_SAMPLE);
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

static void tick_lobby(uv_timer_t *timer) {
    worker *self = timer->data;
    lobby_tick(self->group.lobby);
    follow_drain(self);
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

static bool open_store(worker *self, failure *why) {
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
    self->retention = retention_new(&self->loop, self->store, retention_of(&self->board->options));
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

static bool open_server(worker *self, failure *why) {
    net_handlers handlers = {
        .context = self,
        .limits = self->group.limits,
        .list_framers = list_framers,
        .on_request = on_request,
        .on_connection_end = on_connection_end,
        .admits_origin = admits_origin,
        .on_open = on_socket,
        .on_message = session_receive,
        .on_fault = session_fault,
        .on_close = session_closed,
    };
    self->server = net_server_new(&self->loop, &handlers, why);
    return self->server != NULL;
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
    if (!open_catalog(self, why) || !open_store(self, why) || !open_game(self, why) ||
        !open_watching(self, why) || !open_server(self, why)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        self->signals[i] = handle_new_signal(&self->loop, stop_signals[i], on_stop_signal, self);
    }
    self->exhibitions = exhibitions_new(&self->loop, self->group.hall, self->catalog.registry);
    follow_options(self);
    self->channel = handle_new_poll(&self->loop, WORKER_CHANNEL_DESCRIPTOR, self);
    uv_poll_start(self->channel, UV_READABLE, on_channel);
    self->respite = handle_new_timer(&self->loop, self);
    self->timer = handle_new_timer(&self->loop, self);
    uv_timer_start(self->timer, tick_lobby, LOBBY_TICK_MS, LOBBY_TICK_MS);
    return true;
}

static void end(worker *self) {
    handle_hold_signals();
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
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
        report_failure(&why);
        _exit(EXIT_FAILURE); /* half built, so there is no orderly way to take it down */
    }
    uv_run(&self.loop, UV_RUN_DEFAULT);
    end(&self);
    return self.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
