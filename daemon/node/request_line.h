/* Where a connection should go, from the first bytes of its request. */
#pragma once

#include <stddef.h>

enum {
    REQUEST_LINE_PEEK_BYTES = 64 /* always enough to decide */
};

typedef enum route_kind {
    ROUTE_UNDECIDED, /* more bytes are needed */
    ROUTE_ANYWHERE,
    ROUTE_LOBBY,
    ROUTE_WORKER, /* a match's socket on this node */
} route_kind;

typedef struct route {
    route_kind kind;
    int worker;
} route;

/* Takes untrusted bytes, with no final zero. */
route request_line_route(const char *bytes, size_t size, const char *node_name);
