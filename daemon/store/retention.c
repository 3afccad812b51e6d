#include "store/retention.h"

#include "base/handle.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    PERIOD_MS = 60000,
    BATCH_PAUSE_MS = 10,
};

struct retention {
    store *store;
    store_retention kept;
    uv_timer_t *timer;
};

static void on_timer(uv_timer_t *timer) {
    retention_apply(timer->data);
}

static void on_pruned(void *context, store_answer more) {
    retention *self = context;
    if (more == STORE_YES) {
        uv_timer_start(self->timer, on_timer, BATCH_PAUSE_MS, PERIOD_MS);
    }
}

void retention_apply(retention *self) {
    store_prune(self->store, self->kept, on_pruned, self);
}

void retention_change(retention *self, store_retention kept) {
    if (memcmp(&kept, &self->kept, sizeof kept) != 0) {
        self->kept = kept;
        retention_apply(self);
    }
}

retention *retention_new(uv_loop_t *loop, store *pruned, store_retention kept) {
    retention *self = memory_new(sizeof *self);
    *self = (retention){pruned, kept, handle_new_timer(loop, self)};
    uv_timer_start(self->timer, on_timer, PERIOD_MS, PERIOD_MS);
    return self;
}

void retention_free(retention *self) {
    handle_close(self->timer);
    free(self);
}
