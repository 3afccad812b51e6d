/* The load tool's connections: WebSockets and HTTP requests to one service, on libwebsockets and libuv. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"
#include "cli/bench/delay.h"

#include <netinet/in.h>
#include <uv.h>

enum {
    BENCH_URL_PART_BYTES = 256
};

typedef struct bench_service {
    bool secure;
    char host[BENCH_URL_PART_BYTES];      /* a name or an address */
    char authority[BENCH_URL_PART_BYTES]; /* with the port, as it was written */
    int port;
    char prefix[BENCH_URL_PART_BYTES]; /* the path, which starts and ends with a slash */

    char address[INET6_ADDRSTRLEN];
    struct lws_context *context;
    int open_requests;

    delay_network network; /* for the messages of WebSockets; with no rtt and no jitter it is not used */
    uv_timer_t network_timer;
} bench_service;

/* Fills in the parts of an http, https, ws or wss URL. */
bool bench_service_parse(bench_service *service, const char *url, failure *why);

/* The service must not move afterwards. To close it, call bench_service_close, let the loop run out, and
 * call that again. */
bool bench_service_open(bench_service *service, uv_loop_t *loop, failure *why);
void bench_service_close(bench_service *service);

/* A handler may close or reopen its link. */
typedef struct bench_link_handlers {
    void (*opened)(void *owner); /* WebSockets only */
    void (*message)(void *owner, const uint8_t *bytes, size_t size);
    void (*answered)(void *owner, int status, const buffer *body); /* requests only; the link is closed */
    void (*lost)(void *owner, const char *cause);                  /* the link is closed */
} bench_link_handlers;

/* One connection at a time. Set the first three members and zero the rest. */
typedef struct bench_link {
    bench_service *service;
    const bench_link_handlers *handlers;
    void *owner;

    struct lws *connection;
    bool is_request;  /* and counted in open_requests */
    failure *opening; /* takes the cause of a failure that comes before the call to open returns */
    int status;
    buffer received;
    delay_lane inbound;
    delay_lane outbound;
} bench_link;

/* These close what was open. `path` is relative to the service's URL. No handler runs before they return. */
bool bench_link_open_socket(bench_link *link, const char *path, failure *why);
bool bench_link_get(bench_link *link, const char *path, failure *why);

/* Takes the message over, and leaves it empty. A server that has stopped reading gets the link closed, and
 * `lost` is called later. */
void bench_link_send(bench_link *link, buffer *message);

/* No handler runs after it. A link must be closed before its memory is released. */
void bench_link_close(bench_link *link);
