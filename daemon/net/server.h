/* HTTP and WebSockets on connections that somebody else accepted, on the caller's libuv loop.
 * A connection carries one request or one WebSocket, so its first line says all there is to route by. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"
#include "net/ip.h"
#include "net/limits.h"

#include <uv.h>

typedef struct net_server net_server;
typedef struct net_request net_request; /* see http.h */
typedef struct net_socket net_socket;   /* see socket.h */

/* Why the server is about to close a socket. */
typedef enum net_fault {
    NET_FAULT_TOO_LARGE,
    NET_FAULT_NOT_BINARY,
    NET_FAULT_TOO_FAST,
    NET_FAULT_SILENT,
    NET_FAULT_SLOW_READER,
} net_fault;

/* No handler is ever called from inside a net_ function that its owner called. */
typedef struct net_handlers {
    void *context;
    const net_limits *limits; /* for WebSockets; it must outlive the server */

    /* Header lines, each with its CRLF, that every response has in place of the game's content policy. */
    const char *policy_headers;

    /* Appends the other origins whose pages may frame the game's, each after a space. May be NULL. */
    void (*list_framers)(void *context, buffer *origins);

    /* A GET or a HEAD. The handler must answer it, now or later. */
    void (*on_request)(void *context, net_request *request);

    /* The same for a POST, whose body is not read. NULL: a POST is refused. */
    void (*on_post)(void *context, net_request *request);

    /* Once for each adopted connection. */
    void (*on_connection_end)(void *context, const net_ip *sender);

    /* WebSockets are at /ws and below, unless these are NULL. on_open returns the `session` of the rest. */
    bool (*admits_origin)(void *context,
                          const char *origin); /* asked of one that is not the request's host */
    void *(*on_open)(void *context, net_socket *socket, const char *path);
    void (*on_message)(void *session, const uint8_t *bytes, size_t size);
    void (*on_fault)(void *session, net_fault fault); /* may send a last message, and must close the socket */
    void (*on_close)(void *session);                  /* the socket is gone when this returns */
} net_handlers;

net_server *net_server_new(uv_loop_t *loop, const net_handlers *handlers, failure *why);

/* Takes over a connected socket. */
void net_server_adopt(net_server *server, int descriptor);

/* The same, for one whose sender is known. */
void net_server_adopt_from(net_server *server, int descriptor, const net_ip *sender);

size_t net_server_connection_count(const net_server *server);

/* Drops every connection. Let the loop run dry, and then call net_server_free. */
void net_server_stop(net_server *server);
void net_server_free(net_server *server);
