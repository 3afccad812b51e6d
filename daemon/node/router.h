/* Takes each connection to the public port, peeks at its request line, and hands it to a worker. */
#pragma once

#include "node/crew.h"

typedef struct router router;

enum {
    ROUTER_WAIT_MS = 10000,    /* for the request line, and for a worker to take the connection */
    ROUTER_MAX_WAITING = 2048, /* one more, and the one that has waited longest is refused */
};

router *router_new(uv_loop_t *loop, board *shared, crew *workers);

/* A net_accept_handler, whose context is the router. */
void router_accept(void *context, int descriptor);

/* Closes the connections that are still waiting. */
void router_free(router *self);
