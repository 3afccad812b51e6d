/* Joins a worker's hall to its event loop and to the board: the 60 Hz beat, the timers, the metrics, and
 * reports of plugins' faults. The beat runs only while there is a match. */
#pragma once

#include "hall/hall.h"
#include "net/batch.h"
#include "node/api/catalog.h"
#include "store/retention.h"

typedef struct steward steward;

/* What these point to must outlive the steward. */
typedef struct steward_options {
    board *board;
    int worker;
    const catalog *catalog;
    store *store;
    outbox *outbox;
    retention *retention;
    const match_host *host;
    net_batch *batch; /* that the host sends through */
    void *context;
    void (*on_lease)(void *context); /* the worker can be given matches; it is told again and again */
} steward_options;

steward *steward_new(uv_loop_t *loop, const steward_options *options, failure *why);

/* After the store is closed. */
void steward_free(steward *self);

/* Whether the last beat was late with many matches to play, so that new connections should wait. */
bool steward_is_behind(const steward *self);

/* After max_matches may have changed. */
void steward_review_places(steward *self);

hall *steward_hall(const steward *self);
