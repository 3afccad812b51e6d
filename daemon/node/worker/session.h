/* Joins each of a worker's WebSockets to the lobby or to a match. A session is the `connection` that
 * those two are given, and it lasts as long as its socket. */
#pragma once

#include "base/list.h"
#include "hall/hall.h"
#include "net/batch.h"
#include "node/shared/metrics.h"
#include "node/worker/bouncer.h"
#include "node/worker/watching.h"

typedef struct session_group {
    lobby *lobby;
    hall *hall;
    watching *watching;
    bouncer *bouncer;
    metrics *metrics;
    net_batch batch;
    const net_limits *limits;
    list sessions;
    bool closed;
} session_group;

/* For net_handlers. */
void *session_open(session_group *group, net_socket *socket, const char *path);
void session_receive(void *connection, const uint8_t *bytes, size_t size);
void session_fault(void *connection, net_fault fault);
void session_closed(void *connection);

/* For lobby_host and match_host. */
void session_send(void *connection, const uint8_t *bytes, size_t size);
bool session_is_backed_up(void *connection);
void session_dismiss(void *connection, const char *code);
void session_count_refusal(void *connection, const char *cause);

/* An expulsion_handler, whose context is the group: sends away all whom the order names. */
void session_group_expel(void *group, const expulsion *order);

/* Tells everybody that the server is stopping, and closes their sockets. */
void session_group_close(session_group *group);
