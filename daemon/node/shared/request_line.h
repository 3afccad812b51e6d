/* Where a connection should go, from the first bytes of its request. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    REQUEST_LINE_PEEK_BYTES = 64 /* always enough to decide */
};

typedef enum route_kind {
    ROUTE_UNDECIDED, /* more bytes are needed */
    ROUTE_ANYWHERE,
    ROUTE_LOBBY,
    ROUTE_WORKER, /* a match's socket on this node */
    ROUTE_WATCH,  /* a spectator's socket, which any worker can serve */
} route_kind;

typedef struct route {
    route_kind kind;
    int worker;
    uint64_t match_key; /* for ROUTE_WATCH */
} route;

/* Takes untrusted bytes, with no final zero. */
route request_line_route(const char *bytes, size_t size, const char *node_name);

/* A number that stands for a match: the first eight bytes of its id, which is random. */
uint64_t request_line_match_key(const char *id);
