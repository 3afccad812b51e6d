/* Messages that are held back while a beat's matches are stepped, and then sent together. The rules and the
 * kernel's sends each run much faster when they do not take turns at the processor's caches. */
#pragma once

#include "base/buffer.h"
#include "net/socket.h"

enum {
    NET_BATCH_BYTES = 32768 /* past this, what is held is sent at once */
};

/* A zeroed one is closed, and passes each message straight on. */
typedef struct net_batch {
    bool is_open;
    buffer held;
} net_batch;

/* It must be closed again before the loop runs, since a socket may go then. */
void net_batch_open(net_batch *batch);
void net_batch_close(net_batch *batch);
void net_batch_send(net_batch *batch, net_socket *socket, const uint8_t *bytes, size_t size);

/* Call before closing a socket that may have a message in it. */
void net_batch_flush(net_batch *batch);
void net_batch_free(net_batch *batch);
