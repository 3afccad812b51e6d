/* A worker's state, for the files that wire its parts together. Nothing outside this folder includes it. */
#pragma once

#include "node/worker/exhibitions.h"
#include "node/worker/hall_driver.h"
#include "node/worker/plugin_loader.h"
#include "node/worker/session.h"

enum {
    WORKER_STOP_SIGNALS = 2
};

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
    uv_signal_t *signals[WORKER_STOP_SIGNALS];
    uv_timer_t *timer; /* ticks the lobby, and later watches the stop */
    bool announced;    /* it has told the supervisor that it is ready */
    bool failed;
    hall_drain drain;    /* its own, beyond the node's */
    uint64_t park_at_ms; /* 0 until it drains */
    bool stopping;       /* it has no match left */
    bool flushed;
    uint64_t goodbye_until_ms;
} worker;

/* worker.c */
void worker_report_failure(const failure *why);

/* store_events.c */
bool worker_open_store(worker *self, failure *why);
store_retention worker_retention_of(const node_options *options);

/* server.c */
bool worker_open_server(worker *self, failure *why);
void worker_count_out(void *context, const net_ip *sender); /* a connection that has ended */

/* intake.c */
void worker_open_intake(worker *self);

/* drain.c */
void worker_leave(worker *self, hall_drain haste);
void worker_follow_drain(worker *self);
void worker_stop(worker *self);
