/* What the files of this folder share. Nothing outside it includes this. */
#pragma once

#include "base/list.h"
#include "net/gzip.h"
#include "net/rota.h"
#include "net/server.h"

#include <libwebsockets.h>

struct net_server {
    uv_loop_t *loop;
    struct lws_context *context; /* libwebsockets clears it when the context is gone */
    struct lws_vhost *host;
    net_handlers handlers;
    list connections;
    list closing;            /* sockets that are sending their last messages */
    uv_timer_t *close_timer; /* NULL once stopped */
    list unhurried;          /* sockets whose queue waits for its turn, and not for the reader */
    uv_idle_t *idle;         /* NULL once stopped */
    rota greetings;          /* sockets that have yet to send a message */
    rota looks;              /* every socket, until it is next looked at */
    gzip_cache packed_bodies;
};

typedef struct net_connection {
    list_link link;
    net_server *server;
    struct lws *stream;
    net_ip sender;
    net_request *request;
    net_socket *socket;
} net_connection;

enum {
    NET_PATH_BYTES = 256
};

/* Those that return an int return what libwebsockets expects of a callback: not 0 closes the connection. */
int net_http_begin(net_connection *connection, const char *path);
int net_http_write(net_connection *connection);
int net_http_refuse_upgrade(net_connection *connection, int status, const char *code, const char *text);
void net_http_end(net_connection *connection);

void net_socket_begin(net_connection *connection, const char *path);
void net_socket_receive(net_socket *socket, const uint8_t *chunk, size_t size);
void net_socket_flush(net_socket *socket);
void net_socket_hear_pong(net_socket *socket);
void net_socket_miss_greeting(void *socket);
void net_socket_look(void *socket);
void net_socket_end(net_connection *connection);
