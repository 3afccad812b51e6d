/* Joins a worker's hall to its event loop and to the board: the 60 Hz beat, the timers, the metrics, and
 * reports of plugins' faults. The beat runs only while there is a match. */
#pragma once

#include "hall/hall.h"
#include "net/batch.h"
#include "node/api/catalog.h"
#include "store/retention.h"

typedef struct hall_driver hall_driver;

/* What these point to must outlive the driver. */
typedef struct hall_driver_options {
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
} hall_driver_options;

hall_driver *hall_driver_new(uv_loop_t *loop, const hall_driver_options *options, failure *why);

/* After the store is closed. */
void hall_driver_free(hall_driver *self);

/* Whether the last beat was late with many matches to play, so that new connections should wait. */
bool hall_driver_is_behind(const hall_driver *self);

/* After max_matches may have changed. */
void hall_driver_review_places(hall_driver *self);

hall *hall_driver_hall(const hall_driver *self);
