#include "net/rota.h"

#include "base/clock.h"
#include "base/handle.h"

enum {
    CALLS_A_TURN = 32,
    LEAST_WAIT_MS = 5,
    LONGEST_WAIT_MS = 1000, /* so that a shorter period soon takes effect */
};

static int64_t ms_until_first(const rota *self) {
    const rota_place *first = self->places.first->owner;
    return *self->seconds * MS_PER_SECOND - (int64_t)(uv_now(self->timer->loop) - first->since_ms);
}

static void call_the_due(uv_timer_t *timer);

static void arm(rota *self) {
    int64_t wait_ms = ms_until_first(self);
    wait_ms = wait_ms < LEAST_WAIT_MS ? LEAST_WAIT_MS : wait_ms;
    uv_timer_start(self->timer, call_the_due, wait_ms < LONGEST_WAIT_MS ? wait_ms : LONGEST_WAIT_MS, 0);
}

static void call_the_due(uv_timer_t *timer) {
    rota *self = timer->data;
    for (int calls = 0; calls < CALLS_A_TURN && self->places.first && ms_until_first(self) <= 0; calls++) {
        const rota_place *due = list_take_first(&self->places);
        self->on_due(due->owner);
    }
    if (self->places.first) {
        arm(self);
    }
}

void rota_open(rota *self, uv_loop_t *loop, const int64_t *seconds, void (*on_due)(void *owner)) {
    *self = (rota){.timer = handle_new_timer(loop, self), .seconds = seconds, .on_due = on_due};
}

void rota_close(rota *self) {
    handle_close(self->timer);
    self->timer = NULL;
}

void rota_add(rota *self, rota_place *place, void *owner) {
    if (!self->timer) {
        return;
    }
    *place = (rota_place){.owner = owner, .since_ms = uv_now(self->timer->loop)};
    list_append(&self->places, &place->link, place);
    if (self->places.count == 1) {
        arm(self);
    }
}

void rota_remove(rota *self, rota_place *place) {
    list_remove(&self->places, &place->link);
}
