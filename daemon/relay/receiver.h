/* Relays matches that run on other workers: one subscription and one screen for each that is watched here.
 * It keeps asking for the match's feed, and so follows the match to whichever worker has it. */
#pragma once

#include "relay/host.h"
#include "relay/screen.h"

typedef struct receiver receiver;

enum {
    RECEIVER_MAX_MATCHES = 1024,
    RECEIVER_ASK_MS = 1000,      /* between requests for a feed that is coming */
    RECEIVER_EAGER_ASK_MS = 200, /* and for one that is not, or when the number of viewers has changed */
    RECEIVER_LINGER_MS = 1000,   /* a subscription outlasts its last viewer, who may only be reloading */
    RECEIVER_CUT_OFF_MS = 10000, /* with no frame and no Redis; another node may have both */
    RECEIVER_GIVE_UP_MS = 65000, /* with no frame; a match that no worker takes is void before that */
};

receiver *receiver_new(const relay_host *host);

/* After the store is closed, and every viewer has detached. */
void receiver_free(receiver *self);

/* `id` is a well-formed match id. NULL when the worker already relays all the matches that it may. The rest
 * is screen_receive and screen_detach. */
screen_viewer *receiver_attach(receiver *self, const char *id, void *connection);

void receiver_beat(receiver *self);
