/* Takes each connection to the public port, waits for the whole head of its request, and hands it to a worker
 * or refuses it. It only peeks, so the worker reads the request as it came. */
#pragma once

#include "node/crew/crew.h"

typedef struct router router;

enum {
    ROUTER_WAIT_MS = 10000,         /* for a worker to take the connection */
    ROUTER_MAX_WAITING = 2048,      /* one more, and the one that has waited longest is refused */
    ROUTER_SPARE_DESCRIPTORS = 256, /* of a process's limit, which connections never take */
};

router *router_new(uv_loop_t *loop, board *shared, crew *workers);

/* A net_accept_handler, whose context is the router. */
void router_accept(void *context, int descriptor);

/* Closes the connections that are still waiting. */
void router_free(router *self);
