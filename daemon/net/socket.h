/* One WebSocket, valid from its server's on_open to its on_close. */
#pragma once

#include "net/server.h"

enum {
    NET_MAX_QUEUED_BYTES = 65536, /* beyond what the kernel holds; one more is NET_FAULT_SLOW_READER */
    NET_MESSAGES_PER_SECOND = 500,
    NET_MESSAGE_BURST = 2000,
    NET_FIRST_MESSAGE_SECONDS = 10,
};

typedef enum net_close_code {
    NET_CLOSE_NORMAL = 1000,
    NET_CLOSE_GOING_AWAY = 1001,
    NET_CLOSE_BAD_TYPE = 1003,
    NET_CLOSE_POLICY = 1008,
    NET_CLOSE_TOO_LARGE = 1009,
} net_close_code;

/* Writes one binary message at once if it can, and otherwise queues it. Does nothing after a close. */
void net_socket_send(net_socket *socket, const uint8_t *bytes, size_t size);

/* Whether earlier messages are still waiting for the reader. */
bool net_socket_is_backed_up(const net_socket *socket);

/* Sends what is queued and then a close frame. No more messages are delivered. The first call counts. */
void net_socket_close(net_socket *socket, net_close_code code, const char *reason);
