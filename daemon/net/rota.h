/* Many equal waits on one timer. libwebsockets keeps its own timers in one sorted list, so with a timer for
 * each socket, every new connection would walk past all the others. */
#pragma once

#include "base/list.h"

#include <uv.h>

/* It lives in its owner, and starts zeroed. */
typedef struct rota_place {
    list_link link;
    void *owner;
    uint64_t since_ms;
} rota_place;

typedef struct rota {
    list places;                 /* the oldest first */
    uv_timer_t *timer;           /* NULL once closed */
    const int64_t *seconds;      /* which may change */
    void (*on_due)(void *owner); /* its place has been removed, and may be added again */
} rota;

void rota_open(rota *self, uv_loop_t *loop, const int64_t *seconds, void (*on_due)(void *owner));

/* Nothing is due after this, but places may still be added and removed. */
void rota_close(rota *self);

void rota_add(rota *self, rota_place *place, void *owner);

/* Does nothing if it has no place. */
void rota_remove(rota *self, rota_place *place);
