/* How a worker ends: it hands its matches on, says goodbye, and waits for the store. */
#include "base/clock.h"
#include "node/worker/internal.h"

enum {
    STOP_POLL_MS = 10,
    GOODBYE_LIMIT_MS = 1000, /* for clients to take their last messages */
};

static void on_flushed(void *context, store_answer answer) {
    (void)answer;
    worker *self = context;
    self->flushed = true;
}

static void watch_stop(uv_timer_t *timer) {
    worker *self = timer->data;
    bool said_goodbye = self->group.sessions.count == 0 || uv_now(&self->loop) >= self->goodbye_until_ms;
    if (self->flushed && said_goodbye && outbox_is_idle(self->outbox)) {
        uv_stop(&self->loop);
    }
}

void worker_stop(worker *self) {
    if (self->stopping) {
        return;
    }
    self->stopping = true;
    uv_poll_stop(self->channel);
    uv_timer_stop(self->respite);
    session_group_close(&self->group);
    outbox_stop(self->outbox);
    store_ping(self->store, on_flushed, self);
    self->goodbye_until_ms = uv_now(&self->loop) + GOODBYE_LIMIT_MS;
    uv_timer_start(self->timer, watch_stop, 0, STOP_POLL_MS);
}

/* Keeps the hall in step with what this worker and its node have been asked for. */
void worker_follow_drain(worker *self) {
    hall_drain of_node = atomic_load(&self->board->drain);
    hall_drain wanted = of_node > self->drain ? of_node : self->drain;
    uint64_t now_ms = uv_now(&self->loop);
    if (wanted == HALL_OPEN || !self->park_at_ms) {
        uint64_t limit_ms = (uint64_t)(self->board->options.drain_seconds * MS_PER_SECOND);
        self->park_at_ms = wanted == HALL_OPEN ? 0 : now_ms + limit_ms;
    }
    bool is_overdue = wanted != HALL_OPEN && now_ms >= self->park_at_ms;
    hall_set_drain(self->group.hall, is_overdue ? HALL_PARKING : wanted, of_node != HALL_OPEN);
    if (wanted >= HALL_STOPPING && !hall_has_matches(self->group.hall)) {
        worker_stop(self);
    }
}

void worker_leave(worker *self, hall_drain haste) {
    self->drain = haste > self->drain ? haste : self->drain;
    worker_follow_drain(self);
}
