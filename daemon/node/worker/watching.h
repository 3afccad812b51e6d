/* A worker's answer to ws/watch/MATCH: it wires the relay to the worker's store, matches, beat and metrics.
 */
#pragma once

#include "hall/hall.h"
#include "node/shared/board.h"
#include "relay/screen.h"

typedef struct watching watching;

enum {
    WATCHING_CROWD =
        32 /* viewers of a match, after which its own worker is the router's last choice for more */
};

/* What these point to must outlive it. */
typedef struct watching_options {
    board *board;
    int worker;
    store *store;
    hall *hall;
    const match_host *host;
} watching_options;

/* At most one is set. With neither, there is no such match, or the worker relays all the matches it may. */
typedef struct watcher {
    match_viewer *direct;
    screen_viewer *relayed;
    bool is_worker_full;
} watcher;

watching *watching_new(uv_loop_t *loop, const watching_options *options, failure *why);

/* After the store is closed, and every viewer has detached. */
void watching_free(watching *self);

/* Takes an untrusted id. */
watcher watching_attach(watching *self, const char *id, void *connection);

void watching_deliver_mail(watching *self, const char *bytes, size_t size);
