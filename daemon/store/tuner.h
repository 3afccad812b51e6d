/* A worker's subscriptions to the feeds of matches. They have a connection of their own, opened for the first
 * of them, so that a backlog of frames delays no mail. After a lost connection they are made again. */
#pragma once

#include "store/link.h"

typedef struct store_tuner store_tuner;
typedef struct store_subscription store_subscription;

/* They must not call the tuner, except store_subscription_is_up. */
typedef struct store_tuner_handlers {
    void (*on_up)(void *listener); /* from now on, what is published comes */
    void (*on_frame)(void *listener, const uint8_t *bytes, size_t size);
} store_tuner_handlers;

/* The address must outlive it. */
store_tuner *store_tuner_new(uv_loop_t *loop, const store_address *address, store_tuner_handlers handlers);

/* Every subscription must have been left. */
void store_tuner_free(store_tuner *self);

/* A match has one listener at a time. No handler runs before this returns, or after store_tuner_leave. */
store_subscription *store_tuner_join(store_tuner *self, const char *match_id, void *listener);
void store_tuner_leave(store_subscription *left);

bool store_subscription_is_up(const store_subscription *asked);
