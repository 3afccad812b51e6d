#include "net/batch.h"

#include <string.h>

typedef struct parcel {
    net_socket *socket;
    size_t size; /* of the message that follows */
} parcel;

void net_batch_open(net_batch *batch) {
    batch->is_open = true;
}

void net_batch_flush(net_batch *batch) {
    parcel next;
    for (size_t at = 0; at < batch->held.size; at += sizeof next + next.size) {
        memcpy(&next, batch->held.data + at, sizeof next);
        net_socket_send(next.socket, batch->held.data + at + sizeof next, next.size);
    }
    batch->held.size = 0;
}

void net_batch_close(net_batch *batch) {
    net_batch_flush(batch);
    batch->is_open = false;
}

void net_batch_send(net_batch *batch, net_socket *socket, const uint8_t *bytes, size_t size) {
    if (!batch->is_open) {
        net_socket_send(socket, bytes, size);
        return;
    }
    buffer_append(&batch->held, &(parcel){socket, size}, sizeof(parcel));
    buffer_append(&batch->held, bytes, size);
    if (batch->held.size > NET_BATCH_BYTES) {
        net_batch_flush(batch);
    }
}

void net_batch_free(net_batch *batch) {
    buffer_free(&batch->held);
}
