/* The network between a process and Redis. A wire stands where the product has its `store`, and keeps that
 * module's promises: calls run in order, and each handler runs once, at once if the wire is down. */
#pragma once

#include "base/list.h"
#include "store/scripts.h"

typedef struct wire {
    list_link link;
    char id[STORE_WORKER_ID_BYTES];
    struct worker *worker; /* NULL for the supervisors' */
    bool is_ready;
    int64_t connection;
    int64_t connects_at;
    list calls;
    list mail;
    int64_t silent_beats;

    int64_t cut_until;    /* nothing passes either way */
    int64_t deaf_until;   /* requests pass, and answers do not */
    int64_t frozen_until; /* its process does not run */
    int64_t troubled_at;  /* the last beat on which anything kept it from Redis */
    bool may_have_lapsed; /* through trouble of its own, since it last renewed */
    store_script doomed;  /* the connection breaks on its next call of this script; SCRIPT_COUNT: none */
    int64_t doomed_delay; /* see wire_doom */
} wire;

enum {
    WIRE_ANSWER_LOST = 0,
    WIRE_REQUEST_LOST = -1,
};

void wires_beat(void);

/* No request is still on its way. */
bool wires_are_quiet(void);

void wire_open(wire *self, struct worker *owner, const char *id);
void wire_close(wire *self);

/* `fate` is one of the two above, or else the beats by which the request is delayed. */
void wire_doom(wire *self, store_script script, int64_t fate);

bool wire_is_frozen(const wire *self);

static inline store *wire_store(wire *self) {
    return (store *)self;
}
