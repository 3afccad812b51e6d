/* Publishes the feeds of a worker's matches. A match has one only while some worker asks for it by mail. */
#pragma once

#include "relay/host.h"

typedef struct transmitter transmitter;

enum {
    /* Frames that Redis has yet to answer. Any more are dropped, which a relay sees as a gap. */
    TRANSMITTER_MAX_UNANSWERED = 4096
};

transmitter *transmitter_new(const relay_host *host);

/* After the store is closed. */
void transmitter_free(transmitter *self);

/* Ignores mail that is for another module. */
void transmitter_deliver_mail(transmitter *self, const char *bytes, size_t size);
