/* What a worker lends to the two halves of its relaying: transmitter.h, for the matches that it runs, and
 * receiver.h, for those that it does not. */
#pragma once

#include "match/match.h"
#include "store/store.h"

typedef enum relay_measure {
    RELAY_FEEDS,
    RELAY_FRAMES,
    RELAY_FRAME_BYTES,
    RELAY_DROPPED_FRAMES,
    RELAY_OPENINGS,
    RELAY_SUBSCRIPTIONS,
    RELAY_VIEWERS,
    RELAY_GAPS,
} relay_measure;

/* It must outlive both, and so must what it points to. */
typedef struct relay_host {
    uv_loop_t *loop;
    store *store;
    const store_address *address;
    const match_host *viewers;

    void *context;
    match *(*find_match)(void *context, const char *id); /* that is live on this worker, or NULL */
    void (*set_beating)(void *context, bool wanted);     /* whether receiver_beat is to be called */
    void (*count)(void *context, relay_measure which, int64_t amount);
} relay_host;
