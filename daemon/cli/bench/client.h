/* One player or spectator of the load tool. It follows its match to the end, and reconnects as the browser
 * does: after a close or a second of silence it asks the API for the match's socket, and joins again. */
#pragma once

#include "cli/bench/run.h"
#include "proto/messages.h"

typedef struct bench_client bench_client;

/* What the pointers refer to must outlive the client. */
typedef struct bench_client_options {
    const proto_seated *seating;
    const proto_ticket *ticket; /* NULL for a spectator */
    int32_t delay_ms;           /* before it first connects */

    /* Called once, with NULL when the match finished. It may free the client. */
    void (*done)(void *owner, const char *cause);
    void *owner;
} bench_client_options;

bench_client *bench_client_new(bench_run *run, const bench_client_options *options);

/* At any time. `done` is not called afterwards. */
void bench_client_free(bench_client *client);
