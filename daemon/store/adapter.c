#include "store/adapter.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct adapter {
    uv_poll_t poll;
    redisAsyncContext *redis; /* NULL once freed */
    int wanted;
} adapter;

static void on_poll(uv_poll_t *poll, int status, int events) {
    adapter *self = poll->data;
    /* After an error libuv has stopped polling and names no event: hiredis finds the cause by trying. */
    int ready = status < 0 ? self->wanted : events;
    if (self->redis && (ready & UV_READABLE)) {
        redisAsyncHandleRead(self->redis);
    }
    if (self->redis && (ready & UV_WRITABLE)) {
        redisAsyncHandleWrite(self->redis);
    }
    if (self->redis && status < 0) {
        uv_poll_start(poll, self->wanted, on_poll);
    }
}

static void want(adapter *self, int added, int removed) {
    int wanted = (self->wanted | added) & ~removed;
    if (wanted != self->wanted) {
        self->wanted = wanted;
        uv_poll_start(&self->poll, wanted, on_poll);
    }
}

static void add_read(void *self) {
    want(self, UV_READABLE, 0);
}

static void remove_read(void *self) {
    want(self, 0, UV_READABLE);
}

static void add_write(void *self) {
    want(self, UV_WRITABLE, 0);
}

static void remove_write(void *self) {
    want(self, 0, UV_WRITABLE);
}

static void free_adapter(uv_handle_t *poll) {
    free(poll->data);
}

static void detach(void *context) {
    adapter *self = context;
    self->redis = NULL;
    uv_close((uv_handle_t *)&self->poll, free_adapter);
}

void store_adapter_attach(redisAsyncContext *redis, uv_loop_t *loop) {
    adapter *self = memory_new(sizeof *self);
    self->redis = redis;
    uv_poll_init(loop, &self->poll, redis->c.fd);
    self->poll.data = self;
    redis->ev.data = self;
    redis->ev.addRead = add_read;
    redis->ev.delRead = remove_read;
    redis->ev.addWrite = add_write;
    redis->ev.delWrite = remove_write;
    redis->ev.cleanup = detach;
}
