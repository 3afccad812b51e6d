/* One WebSocket, valid from its server's on_open to its on_close. */
#pragma once

#include "net/server.h"

typedef enum net_close_code {
    NET_CLOSE_NORMAL = 1000,
    NET_CLOSE_GOING_AWAY = 1001,
    NET_CLOSE_BAD_TYPE = 1003,
    NET_CLOSE_POLICY = 1008,
    NET_CLOSE_TOO_LARGE = 1009,
} net_close_code;

const net_ip *net_socket_sender(const net_socket *socket);

/* Writes one binary message at once if it can, and otherwise queues it. Does nothing after a close. */
void net_socket_send(net_socket *socket, const uint8_t *bytes, size_t size);

/* The same, but it is written between the loop's turns, a few sockets at a time, so that a crowd holds up
 * nothing else. Messages keep their order, however each was sent. */
void net_socket_send_soon(net_socket *socket, const uint8_t *bytes, size_t size);

/* Whether earlier messages are still waiting for the reader. */
bool net_socket_is_backed_up(const net_socket *socket);

/* Sends what is queued and then a close frame. No more messages are delivered. The first call counts. */
void net_socket_close(net_socket *socket, net_close_code code, const char *reason);
