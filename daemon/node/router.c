#include "node/router.h"

#include "base/handle.h"
#include "base/list.h"
#include "base/memory.h"
#include "net/http.h"
#include "node/request_line.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    RETRY_MS = 10,
    DISCARD_BYTES = 16384,
};

struct router {
    uv_loop_t *loop;
    board *board;
    crew *crew;
    list waiting;
    unsigned lobby_turn; /* apart from the rest, since these sockets last */
    unsigned watch_turn;
    unsigned other_turn;
};

typedef struct arrival {
    list_link link;
    router *router;
    int descriptor;
    route route;
    uint64_t give_up_at_ms;
    uv_poll_t *poll;
    uv_timer_t *timer;
} arrival;

static void release(arrival *visitor) {
    list_remove(&visitor->router->waiting, &visitor->link);
    handle_close(visitor->poll);
    handle_close(visitor->timer);
    close(visitor->descriptor);
    free(visitor);
}

static void refuse(arrival *visitor, refusal_cause cause, const char *code, const char *text) {
    metrics_refuse(board_supervisor_block(visitor->router->board), cause);
    /* Closing with the request unread would reset the connection, and could lose the answer. */
    recv(visitor->descriptor, (char[DISCARD_BYTES]){0}, DISCARD_BYTES, 0);
    buffer response = {0};
    net_format_error(&response, HTTP_UNAVAILABLE, code, text);
    send(visitor->descriptor, response.data, response.size, MSG_NOSIGNAL);
    buffer_free(&response);
    release(visitor);
}

/* To any worker but one that runs the match and has a crowd for it already. */
static bool hand_to_relay(const arrival *visitor) {
    router *self = visitor->router;
    unsigned count = (unsigned)self->board->options.workers;
    for (unsigned tried = 0; tried < count; tried++) {
        int worker = (int)(self->watch_turn++ % count);
        if (!board_has_crowd(self->board, worker, visitor->route.match_key) &&
            crew_is_responsive(self->crew, worker) &&
            crew_hand_over(self->crew, worker, visitor->descriptor)) {
            return true;
        }
    }
    return false;
}

static bool hand_over(const arrival *visitor) {
    router *self = visitor->router;
    /* A dead worker's matches have moved, which any other worker can say. */
    if (visitor->route.kind == ROUTE_WORKER && crew_is_ready(self->crew, visitor->route.worker)) {
        return crew_hand_over(self->crew, visitor->route.worker, visitor->descriptor);
    }
    if (visitor->route.kind == ROUTE_WATCH && hand_to_relay(visitor)) {
        return true;
    }
    unsigned *turn = visitor->route.kind == ROUTE_LOBBY ? &self->lobby_turn : &self->other_turn;
    unsigned count = (unsigned)self->board->options.workers;
    /* Twice round: one that has stalled gets a connection only when no other can. */
    for (unsigned tried = 0; tried < 2 * count; tried++) {
        int index = (int)((*turn)++ % count);
        if ((tried >= count || crew_is_responsive(self->crew, index)) &&
            crew_hand_over(self->crew, index, visitor->descriptor)) {
            return true;
        }
    }
    return false;
}

static void dispatch(uv_timer_t *timer) {
    arrival *visitor = timer->data;
    const board *shared = visitor->router->board;
    if (visitor->route.kind == ROUTE_UNDECIDED) {
        release(visitor);
        return;
    }
    if (board_sum(shared, METRIC_CONNECTIONS) >= shared->options.max_connections) {
        refuse(visitor, REFUSAL_MAX_CONNECTIONS, "server_full",
               "the server has as many connections as it allows");
    } else if (hand_over(visitor)) {
        release(visitor);
    } else if (uv_now(timer->loop) >= visitor->give_up_at_ms) {
        refuse(visitor, REFUSAL_NO_WORKER, "no_worker", "no worker is able to take the connection");
    } else {
        uv_timer_start(timer, dispatch, RETRY_MS, 0);
    }
}

/* Peeked bytes stay readable, so without this the loop would spin on half a line. */
static void wake_at(const arrival *visitor, int bytes) {
    setsockopt(visitor->descriptor, SOL_SOCKET, SO_RCVLOWAT, &bytes, sizeof bytes);
}

static void peek(uv_poll_t *poll, int status, int events) {
    arrival *visitor = poll->data;
    char bytes[REQUEST_LINE_PEEK_BYTES];
    ssize_t size = recv(visitor->descriptor, bytes, sizeof bytes, MSG_PEEK);
    if (size < 0 && errno == EAGAIN && status == 0) {
        return;
    }
    if (size > 0) {
        visitor->route = request_line_route(bytes, (size_t)size, visitor->router->board->options.node_name);
    }
    if (visitor->route.kind == ROUTE_UNDECIDED && size > 0 && status == 0 && !(events & UV_DISCONNECT)) {
        wake_at(visitor, (int)size + 1);
        return;
    }
    wake_at(visitor, 1);
    uv_poll_stop(poll);
    dispatch(visitor->timer);
}

router *router_new(uv_loop_t *loop, board *shared, crew *workers) {
    router *self = memory_new(sizeof *self);
    *self = (router){.loop = loop, .board = shared, .crew = workers};
    return self;
}

void router_accept(void *context, int descriptor) {
    router *self = context;
    if (self->waiting.count >= ROUTER_MAX_WAITING) {
        refuse(self->waiting.first->owner, REFUSAL_MAX_WAITING, "server_full",
               "too many connections are waiting");
    }
    arrival *visitor = memory_new(sizeof *visitor);
    visitor->router = self;
    visitor->descriptor = descriptor;
    visitor->give_up_at_ms = uv_now(self->loop) + ROUTER_WAIT_MS;
    visitor->poll = handle_new_poll(self->loop, descriptor, visitor);
    visitor->timer = handle_new_timer(self->loop, visitor);
    list_append(&self->waiting, &visitor->link, visitor);
    uv_poll_start(visitor->poll, UV_READABLE | UV_DISCONNECT, peek);
    uv_timer_start(visitor->timer, dispatch, ROUTER_WAIT_MS, 0);
}

void router_free(router *self) {
    if (!self) {
        return;
    }
    while (self->waiting.first) {
        release(list_take_first(&self->waiting));
    }
    free(self);
}
