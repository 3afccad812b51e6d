/* The socket pair between the supervisor and one worker. Connections go down it, and reports come up.
 * Nothing here waits. */
#pragma once

#include "base/digest.h"
#include "base/failure.h"
#include "net/ip.h"

/* How the supervisor starts a worker: arenad itself under this name, with its number as the argument. */
#define WORKER_PROGRAM_NAME "arenad-worker"
enum {
    WORKER_CHANNEL_DESCRIPTOR = 3,
    WORKER_BOARD_DESCRIPTOR = 4,
};

typedef enum channel_kind {
    CHANNEL_NOTHING,    /* no message is waiting */
    CHANNEL_CLOSED,     /* the other process has gone */
    CHANNEL_CONNECTION, /* comes with a descriptor, or -1 if this process had none to spare */
    CHANNEL_NEWS,       /* the board has changed */
    CHANNEL_READY,
    CHANNEL_FAULT,  /* a plugin of `file` has ended a match, and `why` says how */
    CHANNEL_FAILED, /* the worker cannot start, and says why */
} channel_kind;

typedef struct channel_message {
    channel_kind kind;
    int descriptor;
    net_ip sender; /* of a connection */
    digest file;
    bool overran; /* the fault was running out of time */
    failure why;
} channel_message;

bool channel_open(int ends[2], failure *why);

/* False when the channel is full or closed. The descriptor stays the caller's too. */
bool channel_send(int channel, const channel_message *message);

channel_message channel_receive(int channel);
