#include "net/socket.h"

#include "base/buffer.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/internal.h"

#include <stdlib.h>
#include <string.h>

enum {
    KERNEL_SEND_BYTES = 32768, /* left alone, the kernel would hold megabytes for a stalled reader */
    STACK_MESSAGE_BYTES = 2048,
    CLOSE_REASON_BYTES = 64,
    CLOSE_POLL_MS = 50,
    CLOSE_LIMIT_MS = 5000,
    LOOKS_TO_A_PING = 2,    /* the first may come just after a message */
    SOCKETS_A_TURN = 32,    /* that are written to unhurriedly, or closed: about a third of a millisecond */
    UNHURRIED_MESSAGES = 8, /* that may wait for a socket's turn */
};

typedef struct queued_message {
    list_link link;
    size_t size;
    uint8_t padded[]; /* LWS_PRE bytes for the frame's header, and then the message */
} queued_message;

typedef enum socket_phase {
    SOCKET_OPEN,
    SOCKET_OVERFLOWED, /* its owner has yet to be told */
    SOCKET_CLOSING,
} socket_phase;

struct net_socket {
    net_server *server;
    struct lws *stream;
    net_ip sender;
    void *session;
    socket_phase phase;

    buffer partial; /* the chunks so far of a message that came in several */
    rota_place greeting;
    rota_place look;
    int silent_looks;
    bool owes_ping;
    int64_t allowance; /* messages that may still come at once */
    uint64_t allowance_at_ms;

    list queue;
    size_t queued_bytes;
    bool broken;
    list_link unhurried_link;

    list_link closing_link;
    net_close_code close_code;
    char close_reason[CLOSE_REASON_BYTES];
    uint64_t close_by_ms;
};

static void report(net_socket *socket, net_fault fault) {
    socket->server->handlers.on_fault(socket->session, fault);
}

static void drop_queue(net_socket *socket) {
    while (socket->queue.first) {
        free(list_take_first(&socket->queue));
    }
    socket->queued_bytes = 0;
}

const net_ip *net_socket_sender(const net_socket *socket) {
    return &socket->sender;
}

static bool has_unsent(const net_socket *socket) {
    return socket->queue.count > 0 || lws_partial_buffered(socket->stream);
}

bool net_socket_is_backed_up(const net_socket *socket) {
    return socket->unhurried_link.owner ? socket->queue.count >= UNHURRIED_MESSAGES / 2 : has_unsent(socket);
}

/* A close frame goes out only if the close is made outside the socket's own callbacks, with nothing
 * left to write. So every close is finished here, from a timer. */
static void finish_closes(uv_timer_t *timer) {
    net_server *server = timer->data;
    int closes = 0;
    for (size_t left = server->closing.count; left > 0 && server->closing.first; left--) {
        if (closes == SOCKETS_A_TURN) {
            uv_timer_start(timer, finish_closes, 1, CLOSE_POLL_MS);
            break;
        }
        net_socket *socket = list_take_first(&server->closing);
        if (socket->phase == SOCKET_OVERFLOWED) {
            socket->phase = SOCKET_OPEN;
            report(socket, NET_FAULT_SLOW_READER);
        } else if (!socket->broken && has_unsent(socket) && uv_now(server->loop) < socket->close_by_ms) {
            list_append(&server->closing, &socket->closing_link, socket);
        } else {
            closes++;
            lws_close_reason(socket->stream, (enum lws_close_status)socket->close_code,
                             (unsigned char *)socket->close_reason, strlen(socket->close_reason));
            lws_set_timeout(socket->stream, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_SYNC);
        }
    }
    lws_cancel_service(server->context); /* arms the library's own limit on the closing handshake */
    if (server->closing.count == 0) {
        uv_timer_stop(timer);
    }
}

static void enter_phase(net_socket *socket, socket_phase phase) {
    net_server *server = socket->server;
    socket->phase = phase;
    if (!socket->closing_link.owner) {
        list_append(&server->closing, &socket->closing_link, socket);
    }
    if (server->close_timer) {
        uv_timer_start(server->close_timer, finish_closes, 1, CLOSE_POLL_MS);
    }
}

void net_socket_close(net_socket *socket, net_close_code code, const char *reason) {
    if (socket->phase == SOCKET_CLOSING) {
        return;
    }
    socket->close_code = code;
    TEXT_COPY(socket->close_reason, reason);
    socket->close_by_ms = uv_now(socket->server->loop) + CLOSE_LIMIT_MS;
    enter_phase(socket, SOCKET_CLOSING);
}

/* The only write. It must never follow a partial one that is still buffered: that corrupts the stream. */
static void write_frame(net_socket *socket, uint8_t *padded, size_t size, enum lws_write_protocol kind) {
    if (lws_write(socket->stream, padded + LWS_PRE, size, kind) < 0) {
        socket->broken = true;
        net_socket_close(socket, NET_CLOSE_GOING_AWAY, "");
    }
}

/* Behind a partial frame it waits, and then goes ahead of the queue. */
static void ping(net_socket *socket) {
    socket->owes_ping = lws_partial_buffered(socket->stream);
    if (socket->owes_ping) {
        lws_callback_on_writable(socket->stream);
        return;
    }
    uint8_t padded[LWS_PRE + 1] = {0};
    write_frame(socket, padded, 1, LWS_WRITE_PING);
}

void net_socket_flush(net_socket *socket) {
    list_remove(&socket->server->unhurried, &socket->unhurried_link);
    if (socket->owes_ping && socket->phase == SOCKET_OPEN) {
        ping(socket);
    }
    while (socket->queue.first && !socket->broken && !lws_partial_buffered(socket->stream)) {
        queued_message *message = list_take_first(&socket->queue);
        socket->queued_bytes -= message->size;
        write_frame(socket, message->padded, message->size, LWS_WRITE_BINARY);
        free(message);
    }
    if (socket->queue.first && !socket->broken) {
        lws_callback_on_writable(socket->stream);
    }
}

static bool has_room(const net_socket *socket, size_t size) {
    return socket->queued_bytes + size <= (size_t)socket->server->handlers.limits->queued_bytes;
}

static void enqueue(net_socket *socket, const uint8_t *bytes, size_t size) {
    queued_message *message = memory_new(sizeof *message + LWS_PRE + size);
    message->size = size;
    memcpy(message->padded + LWS_PRE, bytes, size);
    list_append(&socket->queue, &message->link, message);
    socket->queued_bytes += size;
}

void net_socket_send(net_socket *socket, const uint8_t *bytes, size_t size) {
    if (socket->phase != SOCKET_OPEN) {
        return;
    }
    if (socket->unhurried_link.owner) {
        net_socket_flush(socket);
    }
    if (size <= STACK_MESSAGE_BYTES && !has_unsent(socket)) {
        uint8_t padded[LWS_PRE + STACK_MESSAGE_BYTES];
        memcpy(padded + LWS_PRE, bytes, size);
        write_frame(socket, padded, size, LWS_WRITE_BINARY);
        return;
    }
    if (!has_room(socket, size)) {
        drop_queue(socket);
        enter_phase(socket, SOCKET_OVERFLOWED);
        return;
    }
    enqueue(socket, bytes, size);
    net_socket_flush(socket);
}

static void serve_unhurried(uv_idle_t *idle) {
    net_server *server = idle->data;
    for (int served = 0; served < SOCKETS_A_TURN && server->unhurried.first; served++) {
        net_socket_flush(server->unhurried.first->owner);
    }
    if (!server->unhurried.first) {
        uv_idle_stop(idle);
    }
}

void net_socket_send_soon(net_socket *socket, const uint8_t *bytes, size_t size) {
    net_server *server = socket->server;
    bool is_waiting = socket->unhurried_link.owner != NULL;
    bool can_wait = is_waiting ? socket->queue.count < UNHURRIED_MESSAGES : !has_unsent(socket);
    if (socket->phase != SOCKET_OPEN || !server->idle || !can_wait || !has_room(socket, size)) {
        net_socket_send(socket, bytes, size);
        return;
    }
    enqueue(socket, bytes, size);
    if (!is_waiting) {
        list_append(&server->unhurried, &socket->unhurried_link, socket);
        uv_idle_start(server->idle, serve_unhurried);
    }
}

static bool spend_allowance(net_socket *socket) {
    uint64_t now_ms = uv_now(socket->server->loop);
    int64_t rate = socket->server->handlers.limits->messages_per_second;
    int64_t earned = (int64_t)(now_ms - socket->allowance_at_ms) * rate / MS_PER_SECOND;
    if (earned > 0) {
        socket->allowance += earned;
        socket->allowance_at_ms = now_ms;
    }
    if (socket->allowance > rate * NET_BURST_SECONDS) {
        socket->allowance = rate * NET_BURST_SECONDS;
    }
    return socket->allowance-- > 0;
}

static void deliver(net_socket *socket, const uint8_t *bytes, size_t size) {
    rota_remove(&socket->server->greetings, &socket->greeting);
    socket->silent_looks = 0;
    socket->server->handlers.on_message(socket->session, bytes, size);
}

void net_socket_receive(net_socket *socket, const uint8_t *chunk, size_t size) {
    if (socket->phase != SOCKET_OPEN) {
        return;
    }
    size_t limit = (size_t)socket->server->handlers.limits->message_bytes;
    size_t to_come = lws_remaining_packet_payload(socket->stream);
    if (to_come > limit || socket->partial.size + size + to_come > limit) {
        report(socket, NET_FAULT_TOO_LARGE);
    } else if (!lws_frame_is_binary(socket->stream)) {
        report(socket, NET_FAULT_NOT_BINARY);
    } else if (to_come == 0 && !spend_allowance(socket)) { /* each frame, or empty fragments would be free */
        report(socket, NET_FAULT_TOO_FAST);
    } else if (!lws_is_final_fragment(socket->stream)) {
        buffer_append(&socket->partial, chunk, size);
    } else if (socket->partial.size == 0) {
        deliver(socket, chunk, size);
    } else {
        buffer_append(&socket->partial, chunk, size);
        deliver(socket, socket->partial.data, socket->partial.size);
        buffer_free(&socket->partial);
    }
}

void net_socket_miss_greeting(void *socket) {
    net_socket *self = socket;
    if (self->phase == SOCKET_OPEN) {
        report(self, NET_FAULT_SILENT);
    }
}

void net_socket_hear_pong(net_socket *socket) {
    socket->silent_looks = 0;
}

void net_socket_look(void *socket) {
    net_socket *self = socket;
    rota_add(&self->server->looks, &self->look, self);
    self->silent_looks++;
    if (self->silent_looks > LOOKS_TO_A_PING) {
        self->broken = true;
        net_socket_close(self, NET_CLOSE_GOING_AWAY, "no_pong");
    } else if (self->silent_looks == LOOKS_TO_A_PING && self->phase == SOCKET_OPEN) {
        ping(self);
    }
}

void net_socket_begin(net_connection *connection, const char *path) {
    net_server *server = connection->server;
    net_socket *socket = memory_new(sizeof *socket);
    socket->server = server;
    socket->stream = connection->stream;
    socket->sender = connection->sender;
    socket->allowance = server->handlers.limits->messages_per_second * NET_BURST_SECONDS;
    socket->allowance_at_ms = uv_now(server->loop);
    connection->socket = socket;

    int send_bytes = KERNEL_SEND_BYTES;
    setsockopt(lws_get_socket_fd(socket->stream), SOL_SOCKET, SO_SNDBUF, &send_bytes, sizeof send_bytes);
    rota_add(&server->greetings, &socket->greeting, socket);
    rota_add(&server->looks, &socket->look, socket);
    socket->session = server->handlers.on_open(server->handlers.context, socket, path);
}

void net_socket_end(net_connection *connection) {
    net_socket *socket = connection->socket;
    if (!socket) {
        return;
    }
    connection->socket = NULL;
    socket->phase = SOCKET_CLOSING;
    socket->server->handlers.on_close(socket->session);
    rota_remove(&socket->server->greetings, &socket->greeting);
    rota_remove(&socket->server->looks, &socket->look);
    list_remove(&socket->server->closing, &socket->closing_link);
    list_remove(&socket->server->unhurried, &socket->unhurried_link);
    drop_queue(socket);
    buffer_free(&socket->partial);
    free(socket);
}
