#include "node/crew/revoker.h"

#include "base/handle.h"
#include "base/log.h"
#include "base/memory.h"
#include "store/leases.h"

#include <stdlib.h>
#include <string.h>

enum {
    RETRY_MS = 1000,
    MAX_WAITING = 256, /* past this, the oldest is left to lapse */
};

struct revoker {
    store *store;
    uv_timer_t *timer;
    list waiting;
    bool was_ready; /* the store, at the last try */
};

typedef struct notice {
    list_link link;
    revoker *revoker;
    char worker[STORE_WORKER_ID_BYTES];
    char suspect[MATCH_ID_LENGTH + 1];
} notice;

static void retry(uv_timer_t *timer);

static void on_answer(void *context, store_answer answer) {
    notice *sent = context;
    revoker *self = sent->revoker;
    if (answer != STORE_UNKNOWN) {
        if (answer == STORE_YES) {
            log_match(LOG_LEVEL_ERROR, sent->suspect,
                      "match %s is void: it was being stepped at two crashes in a row", sent->suspect);
        }
        free(sent);
        return;
    }
    list_append(&self->waiting, &sent->link, sent);
    if (self->waiting.count > MAX_WAITING) {
        free(list_take_first(&self->waiting));
    }
    self->was_ready = false;
    uv_timer_start(self->timer, retry, RETRY_MS, RETRY_MS);
}

/* It waits one turn after Redis has returned, so that the workers can first store what the dead spooled. */
static void retry(uv_timer_t *timer) {
    revoker *self = timer->data;
    bool is_due = self->was_ready;
    self->was_ready = store_is_ready(self->store);
    if (!is_due || !self->was_ready) {
        return;
    }
    uv_timer_stop(timer);
    for (size_t left = self->waiting.count; left > 0; left--) {
        notice *next = list_take_first(&self->waiting);
        store_revoke_worker(self->store, next->worker, next->suspect, on_answer, next);
    }
}

void revoker_add(revoker *self, const board_post *dead) {
    notice *made = memory_new(sizeof *made);
    made->revoker = self;
    /* The last byte of each stays zero, whatever a dying worker wrote. */
    memcpy(made->worker, dead->id, sizeof made->worker - 1);
    memcpy(made->suspect, dead->stepping, sizeof made->suspect - 1);
    store_revoke_worker(self->store, made->worker, made->suspect, on_answer, made);
}

revoker *revoker_new(uv_loop_t *loop, store *redis) {
    revoker *self = memory_new(sizeof *self);
    *self = (revoker){.store = redis, .timer = handle_new_timer(loop, self)};
    return self;
}

void revoker_free(revoker *self) {
    while (self->waiting.first) {
        free(list_take_first(&self->waiting));
    }
    handle_close(self->timer);
    free(self);
}
