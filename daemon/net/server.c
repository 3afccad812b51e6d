#include "net/server.h"

#include "base/handle.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/http.h"
#include "net/internal.h"
#include "net/origin.h"

#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_HEADER_BYTES = 16384,
    HEADER_TIMEOUT_SECONDS = 10,
    RECEIVE_CHUNK_BYTES = 512,
    SEND_CHUNK_BYTES = 65536,
};

/* The library's own pings are off: see rota.h. */
static const lws_retry_bo_t idle_policy = {0};

static void end_connection(net_connection *connection) {
    net_server *server = connection->server;
    net_http_end(connection);
    net_socket_end(connection);
    list_remove(&server->connections, &connection->link);
    if (server->handlers.on_connection_end) {
        server->handlers.on_connection_end(server->handlers.context, &connection->sender);
    }
    free(connection);
}

static void read_path(net_connection *connection, char path[NET_PATH_BYTES]) {
    if (lws_hdr_copy(connection->stream, path, NET_PATH_BYTES, WSI_TOKEN_GET_URI) <= 0) {
        path[0] = 0;
    }
}

/* A client that is no browser sends none, and could send any. */
static bool has_welcome_origin(const net_connection *connection) {
    if (lws_hdr_total_length(connection->stream, WSI_TOKEN_ORIGIN) == 0) {
        return true;
    }
    char origin[NET_PATH_BYTES] = "";
    char host[NET_PATH_BYTES] = "";
    lws_hdr_copy(connection->stream, origin, sizeof origin, WSI_TOKEN_ORIGIN);
    lws_hdr_copy(connection->stream, host, sizeof host, WSI_TOKEN_HOST);
    const net_handlers *handlers = &connection->server->handlers;
    return net_origin_is_host(origin, host) || handlers->admits_origin(handlers->context, origin);
}

static int confirm_upgrade(net_connection *connection, char *protocol) {
    if (strcasecmp(protocol, "websocket") != 0) {
        /* An offer of h2c, which a server may ignore. The library has no way to decline it, but it reads the
         * name again after this call, and serves the request as it is if it does not know the name. */
        protocol[0] = '-';
        return 0;
    }
    char path[NET_PATH_BYTES];
    read_path(connection, path);
    bool is_socket_path = strcmp(path, "/ws") == 0 || text_after(path, "/ws/");
    if (!is_socket_path || !connection->server->handlers.on_open) {
        return net_http_refuse_upgrade(connection, HTTP_NOT_FOUND, "not_found",
                                       "there is no WebSocket at this path");
    }
    if (!has_welcome_origin(connection)) {
        return net_http_refuse_upgrade(
            connection, HTTP_FORBIDDEN, "bad_origin",
            "a page of this origin may not open a socket here; see allowed_origins");
    }
    return 0;
}

static void on_socket_event(net_socket *socket, enum lws_callback_reasons reason, void *in, size_t size) {
    if (reason == LWS_CALLBACK_RECEIVE) {
        net_socket_receive(socket, in, size);
    } else if (reason == LWS_CALLBACK_SERVER_WRITEABLE) {
        net_socket_flush(socket);
    } else if (reason == LWS_CALLBACK_RECEIVE_PONG) {
        net_socket_hear_pong(socket);
    }
}

static int on_event(struct lws *stream, enum lws_callback_reasons reason, void *user, void *in, size_t size) {
    (void)user;
    net_connection *connection = stream ? lws_get_opaque_user_data(stream) : NULL;
    if (!connection) {
        return 0;
    }
    char path[NET_PATH_BYTES];
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return net_http_begin(connection, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return net_http_write(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return confirm_upgrade(connection, in);
    case LWS_CALLBACK_ESTABLISHED:
        read_path(connection, path);
        net_socket_begin(connection, path);
        return 0;
    case LWS_CALLBACK_RAW_ADOPT:
        /* On CONNECT the library stops speaking HTTP, and would keep the connection with no time limit. */
        return -1;
    case LWS_CALLBACK_CLOSED_HTTP:
        net_http_end(connection);
        return 0;
    case LWS_CALLBACK_CLOSED:
        net_socket_end(connection);
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        lws_set_opaque_user_data(stream, NULL);
        end_connection(connection);
        return 0;
    default:
        if (connection->socket) {
            on_socket_event(connection->socket, reason, in, size);
        }
        return 0;
    }
}

static const struct lws_protocols protocols[] = {
    {.name = "arena",
     .callback = on_event,
     .rx_buffer_size = RECEIVE_CHUNK_BYTES,
     .tx_packet_size = SEND_CHUNK_BYTES},
    {0},
};

net_server *net_server_new(uv_loop_t *loop, const net_handlers *handlers, failure *why) {
    net_server *server = memory_new(sizeof *server);
    server->loop = loop;
    server->handlers = *handlers;

    /* The library reports every stranger's bad request as an error, which would let them fill the log. */
    lws_set_log_level(0, NULL);
    void *loops[] = {loop};
    struct lws_context_creation_info settings = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .foreign_loops = loops,
        .pcontext = &server->context,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .uid = -1,
        .gid = -1,
        .max_http_header_data = MAX_HEADER_BYTES,
        .timeout_secs = HEADER_TIMEOUT_SECONDS,
        .timeout_secs_ah_idle = HEADER_TIMEOUT_SECONDS,
        .retry_and_idle_policy = &idle_policy,
    };
    server->context = lws_create_context(&settings);
    server->host = server->context ? lws_create_vhost(server->context, &settings) : NULL;
    if (!server->host) {
        failure_set(why, "cannot start libwebsockets on libuv; is libwebsockets-evlib-uv installed?");
        net_server_free(server);
        return NULL;
    }
    server->close_timer = handle_new_timer(loop, server);
    server->idle = handle_new_idle(loop, server);
    if (handlers->on_open) {
        rota_open(&server->greetings, loop, &handlers->limits->handshake_seconds, net_socket_miss_greeting);
        rota_open(&server->looks, loop, &handlers->limits->ping_seconds, net_socket_look);
    }
    return server;
}

void net_server_adopt(net_server *server, int descriptor) {
    net_ip peer = net_ip_of_peer(descriptor);
    net_server_adopt_from(server, descriptor, &peer);
}

void net_server_adopt_from(net_server *server, int descriptor, const net_ip *sender) {
    int on = 1;
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    net_connection *connection = memory_new(sizeof *connection);
    connection->server = server;
    connection->sender = *sender;
    list_append(&server->connections, &connection->link, connection);
    connection->stream = lws_adopt_socket_vhost(server->host, descriptor);
    if (!connection->stream) {
        end_connection(connection); /* the library has closed the descriptor */
        return;
    }
    lws_set_opaque_user_data(connection->stream, connection);
    /* The library arms a new timeout only when it next wakes, which a silent peer would never cause. */
    lws_cancel_service(server->context);
}

size_t net_server_connection_count(const net_server *server) {
    return server->connections.count;
}

void net_server_stop(net_server *server) {
    handle_close(server->close_timer);
    handle_close(server->idle);
    rota_close(&server->greetings);
    rota_close(&server->looks);
    server->close_timer = NULL;
    server->idle = NULL;
    lws_context_destroy(server->context);
}

void net_server_free(net_server *server) {
    /* On a loop that is not its own, the library needs a second call to finish. */
    if (server->context) {
        lws_context_destroy(server->context);
    }
    gzip_cache_free(&server->packed_bodies);
    free(server);
}
