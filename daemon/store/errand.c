#include "store/errand.h"

#include "base/memory.h"

#include <stdlib.h>

struct errand {
    uv_loop_t loop;
    store_link *link;
    child *server; /* until it has first answered */
    int pending;
    bool failed;
    failure cause;
};

typedef struct call {
    errand *errand;
    store_reply_handler *on_reply;
    void *context;
} call;

static void fail(errand *self, const char *cause) {
    if (!self->failed) {
        self->failed = true;
        failure_set(&self->cause, "%s", cause);
    }
}

static void on_up(void *context) {
    errand *self = context;
    self->server = NULL;
}

static void on_down(void *context, store_trouble trouble, const char *cause) {
    errand *self = context;
    child_ending ending;
    if (self->server && child_reap(self->server, &ending)) {
        failure why;
        failure_set(&why, "redis-server %s", ending.text);
        fail(self, why.text);
    } else if (trouble == STORE_REFUSED || (trouble == STORE_UNREACHABLE && !self->server)) {
        fail(self, cause);
    }
}

errand *errand_open(const store_address *address, child *server, failure *why) {
    errand *self = memory_new(sizeof *self);
    int status = uv_loop_init(&self->loop);
    if (status != 0) {
        failure_set(why, "cannot start an event loop: %s", uv_strerror(status));
        free(self);
        return NULL;
    }
    self->server = server;
    self->link = store_link_open(&self->loop, address, NULL, &(store_link_handlers){self, on_up, on_down});
    while (!self->failed && !store_link_is_up(self->link)) {
        uv_run(&self->loop, UV_RUN_ONCE);
    }
    if (self->failed) {
        *why = self->cause;
        errand_close(self);
        return NULL;
    }
    return self;
}

void errand_close(errand *self) {
    if (self) {
        store_link_close(self->link);
        uv_run(&self->loop, UV_RUN_DEFAULT);
        uv_loop_close(&self->loop);
        free(self);
    }
}

static void on_call_reply(void *context, const redisReply *reply) {
    call made = *(call *)context;
    free(context);
    made.errand->pending--;
    if (!reply || reply->type == REDIS_REPLY_ERROR) {
        fail(made.errand, reply ? reply->str : "the connection was lost");
    } else if (made.on_reply) {
        made.on_reply(made.context, reply);
    }
}

void errand_send(errand *self, store_command command, store_reply_handler *on_reply, void *context) {
    call *made = memory_new(sizeof *made);
    *made = (call){self, on_reply, context};
    self->pending++;
    store_link_send(self->link, command, NULL, on_call_reply, made);
}

bool errand_finish(errand *self, failure *why) {
    while (self->pending > 0) {
        uv_run(&self->loop, UV_RUN_ONCE);
    }
    return !self->failed || FAIL(why, "%s", self->cause.text);
}

void errand_forgive(errand *self) {
    self->failed = false;
}

static void keep_text(void *text, const redisReply *reply) {
    if (reply->type == REDIS_REPLY_STRING) {
        buffer_append(text, reply->str, reply->len);
    }
}

bool errand_ask(errand *self, store_command command, buffer *text, failure *why) {
    text->size = 0;
    buffer_append(text, "", 0);
    errand_send(self, command, keep_text, text);
    return errand_finish(self, why);
}
