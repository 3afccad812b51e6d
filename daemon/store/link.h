/* One connection to Redis that keeps itself up: it resolves, connects, signs in, watches for a stall,
 * and starts again after a growing pause. */
#pragma once

#include "store/address.h"
#include "store/command.h"

#include <hiredis/async.h>
#include <hiredis/hiredis.h>
#include <uv.h>

typedef struct store_link store_link;

enum {
    STORE_TIMEOUT_MS = 5000, /* with no answer for this long, the connection is dropped */
    STORE_MAX_PENDING = 16384,
};

typedef enum store_trouble {
    STORE_UNREACHABLE,
    STORE_LOADING, /* Redis is reading its data, and will answer later */
    STORE_REFUSED, /* a wrong password, database or schema: waiting will not help */
} store_trouble;

/* Called exactly once. NULL means that the outcome is unknown: the command may have run, or not. */
typedef void store_reply_handler(void *context, const redisReply *reply);

typedef struct store_link_handlers {
    void *context;
    void (*on_up)(void *context);
    void (*on_down)(void *context, store_trouble trouble, const char *cause); /* and each failed attempt */
    void (*on_published)(void *context, const char *bytes, size_t size);
} store_link_handlers;

/* With a `channel`, the link only listens to it, and is up once subscribed. */
store_link *store_link_open(uv_loop_t *loop, const store_address *address, const char *channel,
                            const store_link_handlers *handlers);

/* Pending commands get NULL; no other handler is called. Not from inside one of the link's handlers. */
void store_link_close(store_link *link);

/* Sends `head` followed by `tail`, which may be NULL. Frees the head. When the link is down or full, the
 * handler gets NULL before this returns. */
void store_link_send(store_link *link, store_command head, const store_command *tail,
                     store_reply_handler *on_reply, void *context);

/* Gives up the connection, and makes a new one. */
void store_link_drop(store_link *link, store_trouble trouble, const char *cause);

bool store_link_is_up(const store_link *link);

/* For subscribing to more channels, on a link that has one. NULL unless it is up. */
redisAsyncContext *store_link_connection(const store_link *link);
