/* hiredis 0.14 aborts on the reply to a surplus UNSUBSCRIBE, and loses PING's reply on a subscribed
 * connection. So a channel has one command on its way at most, the connection always keeps one channel that
 * nothing is published on, and subscribing to that again stands in for PING. */
#include "store/tuner.h"

#include "base/handle.h"
#include "base/list.h"
#include "base/memory.h"
#include "store/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHANNEL_BYTES = 128,
    PROBE_MS = 1000,
    PUSH_ELEMENTS = 3,
};

typedef enum subscription_phase {
    SUBSCRIPTION_NONE,
    SUBSCRIPTION_JOINING,
    SUBSCRIPTION_UP,
    SUBSCRIPTION_LEAVING,
} subscription_phase;

struct store_tuner {
    uv_loop_t *loop;
    const store_address *address;
    store_tuner_handlers handlers;
    store_link *link;
    list subscriptions;
    uv_timer_t *timer;
    int unanswered_ms; /* counted in turns of the timer, so that a stall of our own is not blamed on Redis */
};

struct store_subscription {
    list_link link;
    store_tuner *tuner;
    char channel[CHANNEL_BYTES];
    subscription_phase phase;
    void *listener; /* NULL once it has been left */
};

static void on_push(redisAsyncContext *redis, void *untyped, void *context);

/* Sends the next command toward what is wanted, if one is due. */
static void advance(store_subscription *moved) {
    redisAsyncContext *redis = store_link_connection(moved->tuner->link);
    if (redis && moved->phase == SUBSCRIPTION_NONE) {
        moved->phase = SUBSCRIPTION_JOINING;
        redisAsyncCommand(redis, on_push, moved, "SUBSCRIBE %s", moved->channel);
    } else if (redis && moved->phase == SUBSCRIPTION_UP && !moved->listener) {
        moved->phase = SUBSCRIPTION_LEAVING;
        redisAsyncCommand(redis, NULL, NULL, "UNSUBSCRIBE %s", moved->channel);
    }
}

/* The same, but frees a subscription that is over. */
static void settle(store_subscription *moved) {
    if (moved->phase == SUBSCRIPTION_NONE && !moved->listener) {
        list_remove(&moved->tuner->subscriptions, &moved->link);
        free(moved);
    } else {
        advance(moved);
    }
}

static void on_push(redisAsyncContext *redis, void *untyped, void *context) {
    (void)redis;
    const redisReply *reply = untyped;
    if (!reply || reply->type != REDIS_REPLY_ARRAY || reply->elements != PUSH_ELEMENTS) {
        return;
    }
    store_subscription *tuned = context;
    const store_tuner_handlers *handlers = &tuned->tuner->handlers;
    const redisReply *payload = reply->element[2];
    if (payload->type == REDIS_REPLY_STRING) {
        if (tuned->listener) {
            handlers->on_frame(tuned->listener, (const uint8_t *)payload->str, payload->len);
        }
        return;
    }
    tuned->phase = tuned->phase == SUBSCRIPTION_JOINING ? SUBSCRIPTION_UP : SUBSCRIPTION_NONE;
    if (tuned->phase == SUBSCRIPTION_UP && tuned->listener) {
        handlers->on_up(tuned->listener);
    }
    settle(tuned);
}

static void on_probe_answered(redisAsyncContext *redis, void *reply, void *context) {
    (void)redis;
    if (reply) {
        ((store_tuner *)context)->unanswered_ms = 0;
    }
}

static void probe(uv_timer_t *timer) {
    store_tuner *self = timer->data;
    redisAsyncContext *redis = store_link_connection(self->link);
    if (self->subscriptions.count == 0) {
        uv_timer_stop(timer);
    } else if (redis && self->unanswered_ms >= STORE_TIMEOUT_MS) {
        store_link_drop(self->link, STORE_UNREACHABLE, "it did not answer in time");
    } else if (redis) {
        if (self->unanswered_ms == 0) {
            redisAsyncCommand(redis, on_probe_answered, self, "SUBSCRIBE %s", CHANNEL_TUNERS);
        }
        self->unanswered_ms += PROBE_MS;
    }
}

static void begin_again(void *context) {
    store_tuner *self = context;
    self->unanswered_ms = 0;
    LIST_EACH(link, &self->subscriptions) {
        store_subscription *each = link->owner;
        each->phase = SUBSCRIPTION_NONE;
        settle(each);
    }
}

static void on_down(void *context, store_trouble trouble, const char *cause) {
    (void)trouble;
    (void)cause;
    begin_again(context);
}

static void ignore_published(void *context, const char *bytes, size_t size) {
    (void)context;
    (void)bytes;
    (void)size;
}

store_tuner *store_tuner_new(uv_loop_t *loop, const store_address *address, store_tuner_handlers handlers) {
    store_tuner *self = memory_new(sizeof *self);
    *self = (store_tuner){.loop = loop, .address = address, .handlers = handlers};
    self->timer = handle_new_timer(loop, self);
    return self;
}

void store_tuner_free(store_tuner *self) {
    if (self->link) {
        store_link_close(self->link);
    }
    while (self->subscriptions.first) {
        free(list_take_first(&self->subscriptions));
    }
    handle_close(self->timer);
    free(self);
}

/* One that is still on its way out is taken up again. */
static store_subscription *find_or_add(store_tuner *self, const char *match_id) {
    store_subscription wanted = {.tuner = self};
    snprintf(wanted.channel, sizeof wanted.channel, CHANNEL_FEED "%s", match_id);
    LIST_EACH(link, &self->subscriptions) {
        store_subscription *each = link->owner;
        if (strcmp(each->channel, wanted.channel) == 0) {
            return each;
        }
    }
    store_subscription *added = memory_new(sizeof *added);
    *added = wanted;
    list_append(&self->subscriptions, &added->link, added);
    return added;
}

store_subscription *store_tuner_join(store_tuner *self, const char *match_id, void *listener) {
    if (!self->link) {
        store_link_handlers handlers = {self, begin_again, on_down, ignore_published};
        self->link = store_link_open(self->loop, self->address, CHANNEL_TUNERS, &handlers);
    }
    if (!uv_is_active((uv_handle_t *)self->timer)) {
        uv_timer_start(self->timer, probe, PROBE_MS, PROBE_MS);
    }
    store_subscription *joined = find_or_add(self, match_id);
    joined->listener = listener;
    advance(joined);
    return joined;
}

void store_tuner_leave(store_subscription *left) {
    left->listener = NULL;
    settle(left);
}

bool store_subscription_is_up(const store_subscription *asked) {
    return asked->phase == SUBSCRIPTION_UP;
}
