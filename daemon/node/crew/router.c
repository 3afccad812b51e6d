#include "node/crew/router.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/list.h"
#include "base/log.h"
#include "base/memory.h"
#include "net/http.h"
#include "node/crew/request_head.h"
#include "node/settings/trust.h"
#include "node/shared/request_line.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    RETRY_MS = 10,
    REST_MS = 100,
    DISCARD_BYTES = 4 * REQUEST_HEAD_MAX_BYTES,
    MAX_UNWELCOME = 64,
    UNWELCOME_MS = 1000,
};

typedef struct rebuff {
    refusal_cause cause;
    int status;
    const char *code;
    const char *text;
} rebuff;

static const rebuff node_full = {REFUSAL_MAX_CONNECTIONS, HTTP_UNAVAILABLE, "server_full",
                                 "the server has as many connections as it allows"};
static const rebuff crowded_out = {REFUSAL_MAX_WAITING, HTTP_UNAVAILABLE, "server_full",
                                   "too many connections are waiting"};
static const rebuff no_worker = {REFUSAL_NO_WORKER, HTTP_UNAVAILABLE, "no_worker",
                                 "no worker is able to take the connection"};
static const rebuff address_full = {REFUSAL_MAX_PER_ADDRESS, HTTP_TOO_MANY, "too_many_connections",
                                    "your address has as many connections as the server allows"};
static const rebuff not_http = {REFUSAL_BAD_REQUEST, HTTP_BAD_REQUEST, "bad_request",
                                "this is not an HTTP request; the server speaks HTTP/1.1, without TLS"};
static const rebuff head_too_large = {REFUSAL_HEAD_TOO_LARGE, HTTP_HEAD_TOO_LARGE, "head_too_large",
                                      "the request's line and headers may be at most 16 KiB"};
static const rebuff too_slow = {REFUSAL_HANDSHAKE, HTTP_TIMEOUT, "timeout",
                                "the request's headers did not come in time"};

struct router {
    uv_loop_t *loop;
    board *board;
    crew *crew;
    list waiting;
    list unwelcome;      /* from addresses at their limit: apart, so that they cannot crowd out the rest */
    bool has_warned;     /* of a proxy that is not trusted */
    unsigned lobby_turn; /* apart from the rest, since these sockets last */
    unsigned watch_turn;
    unsigned other_turn;
};

typedef struct arrival {
    list_link link;
    list *queue;
    router *router;
    int descriptor;
    net_ip sender;   /* its peer, until a trusted proxy has named another */
    bool is_counted; /* in address_counts, under that address */
    size_t seen;     /* bytes */
    route route;
    uint64_t give_up_at_ms;
    uv_poll_t *poll;
    uv_timer_t *timer;
} arrival;

/* Counts it, unless its address is at the limit. */
static bool count_in(arrival *visitor) {
    board *shared = visitor->router->board;
    int own_sheet = (int)shared->options.workers;
    int64_t most = shared->options.by_address.connections;
    if (most > 0 && address_counts_count(&shared->address_counts, own_sheet + 1, &visitor->sender) >= most) {
        return false;
    }
    address_counts_add(&shared->address_counts, own_sheet, &visitor->sender, 1);
    visitor->is_counted = true;
    return true;
}

static void release(arrival *visitor) {
    board *shared = visitor->router->board;
    if (visitor->is_counted) {
        address_counts_add(&shared->address_counts, (int)shared->options.workers, &visitor->sender, -1);
    }
    list_remove(visitor->queue, &visitor->link);
    handle_close(visitor->poll);
    handle_close(visitor->timer);
    close(visitor->descriptor);
    free(visitor);
}

static void refuse(arrival *visitor, const rebuff *reason) {
    metrics_refuse(board_supervisor_block(visitor->router->board), reason->cause);
    /* Closing with the request unread would reset the connection, and could lose the answer. */
    char discarded[DISCARD_BYTES];
    recv(visitor->descriptor, discarded, sizeof discarded, 0);
    buffer response = {0};
    net_format_error(&response, reason->status, reason->code, reason->text);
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
            crew_hand_over(self->crew, worker, visitor->descriptor, &visitor->sender)) {
            return true;
        }
    }
    return false;
}

static bool hand_over(const arrival *visitor) {
    router *self = visitor->router;
    /* A dead worker's matches have moved, which any other worker can say. */
    if (visitor->route.kind == ROUTE_WORKER && crew_is_ready(self->crew, visitor->route.worker)) {
        return crew_hand_over(self->crew, visitor->route.worker, visitor->descriptor, &visitor->sender);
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
            crew_hand_over(self->crew, index, visitor->descriptor, &visitor->sender)) {
            return true;
        }
    }
    return false;
}

static void dispatch(uv_timer_t *timer) {
    arrival *visitor = timer->data;
    const board *shared = visitor->router->board;
    if (board_sum(shared, METRIC_CONNECTIONS) >= shared->options.max_connections) {
        refuse(visitor, &node_full);
    } else if (hand_over(visitor)) {
        release(visitor);
    } else if (uv_now(timer->loop) >= visitor->give_up_at_ms) {
        refuse(visitor, &no_worker);
    } else {
        uv_timer_start(timer, dispatch, RETRY_MS, 0);
    }
}

/* Peeked bytes stay readable, so without this the loop would spin on half a request. */
static void wake_at(const arrival *visitor, int bytes) {
    setsockopt(visitor->descriptor, SOL_SOCKET, SO_RCVLOWAT, &bytes, sizeof bytes);
}

static void warn_of_proxy(router *self, const request_head *head, const net_ip *peer) {
    if (!self->has_warned && self->board->options.by_address.connections > 0 &&
        self->board->options.trusted_proxies.count == 0 && request_head_is_forwarded(head)) {
        self->has_warned = true;
        net_range alone = {*peer, (int)sizeof *peer * CHAR_BIT};
        log_warning(
            "ignoring X-Forwarded-For from %s; if that is your proxy, name it in trusted_proxies, or all "
            "its clients count as one address",
            net_range_format(&alone).text);
    }
}

static void admit(arrival *visitor, const request_head *head) {
    router *self = visitor->router;
    const node_options *options = &self->board->options;
    warn_of_proxy(self, head, &visitor->sender);
    if (!visitor->is_counted) {
        visitor->sender = request_head_sender(head, visitor->sender, trust_is_proxy, options);
        if (!count_in(visitor)) {
            refuse(visitor, &address_full);
            return;
        }
    }
    visitor->route = request_line_route(head->bytes, head->size, options->node_name);
    visitor->give_up_at_ms = uv_now(self->loop) + ROUTER_WAIT_MS;
    wake_at(visitor, 1);
    uv_poll_stop(visitor->poll);
    dispatch(visitor->timer);
}

static void await_head(uv_timer_t *timer);

static void peek(uv_poll_t *poll, int status, int events) {
    arrival *visitor = poll->data;
    char bytes[REQUEST_HEAD_MAX_BYTES];
    ssize_t received = recv(visitor->descriptor, bytes, sizeof bytes, MSG_PEEK);
    size_t size = received > 0 ? (size_t)received : 0;
    request_head head = request_head_scan(bytes, size);
    if (head.state == HEAD_WHOLE) {
        admit(visitor, &head);
    } else if (head.state != HEAD_PARTIAL) {
        refuse(visitor, head.state == HEAD_MALFORMED ? &not_http : &head_too_large);
    } else if (status != 0 || (events & UV_DISCONNECT) || (received < 0 && errno != EAGAIN)) {
        release(visitor);
    } else if (size > visitor->seen) {
        visitor->seen = size;
        wake_at(visitor, (int)size + 1);
    } else {
        /* Short of memory, or with urgent data, the kernel wakes us with nothing new, again and again. */
        uv_poll_stop(poll);
        uv_timer_start(visitor->timer, await_head, REST_MS, 0);
    }
}

static void await_head(uv_timer_t *timer) {
    arrival *visitor = timer->data;
    uint64_t now_ms = uv_now(timer->loop);
    if (now_ms < visitor->give_up_at_ms) {
        uv_poll_start(visitor->poll, UV_READABLE | UV_DISCONNECT, peek);
        uv_timer_start(timer, await_head, visitor->give_up_at_ms - now_ms, 0);
    } else if (visitor->queue == &visitor->router->unwelcome) {
        refuse(visitor, &address_full);
    } else if (visitor->seen > 0) {
        refuse(visitor, &too_slow);
    } else {
        /* A browser opens connections ahead of need, and could take an answer for that of its next request.
         */
        metrics_refuse(board_supervisor_block(visitor->router->board), REFUSAL_HANDSHAKE);
        release(visitor);
    }
}

router *router_new(uv_loop_t *loop, board *shared, crew *workers) {
    router *self = memory_new(sizeof *self);
    *self = (router){.loop = loop, .board = shared, .crew = workers};
    return self;
}

/* However low the limit on open files, strangers leave enough for Redis, the admin port and new workers. */
static size_t most_waiting(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur >= ROUTER_MAX_WAITING + ROUTER_SPARE_DESCRIPTORS) {
        return ROUTER_MAX_WAITING;
    }
    return limit.rlim_cur / 2 > ROUTER_SPARE_DESCRIPTORS ? limit.rlim_cur - ROUTER_SPARE_DESCRIPTORS
                                                         : limit.rlim_cur / 4 + 1;
}

void router_accept(void *context, int descriptor) {
    router *self = context;
    const node_options *options = &self->board->options;
    arrival *visitor = memory_new(sizeof *visitor);
    *visitor = (arrival){.router = self, .descriptor = descriptor, .sender = net_ip_of_peer(descriptor)};

    /* One that is not welcome still gets a moment to send its request, so that it can read the answer. */
    bool is_welcome = trust_is_proxy(options, &visitor->sender) || count_in(visitor);
    visitor->queue = is_welcome ? &self->waiting : &self->unwelcome;
    if (visitor->queue->count >= (is_welcome ? most_waiting() : MAX_UNWELCOME)) {
        refuse(visitor->queue->first->owner, is_welcome ? &crowded_out : &address_full);
    }
    list_append(visitor->queue, &visitor->link, visitor);
    int64_t patience_ms = is_welcome ? options->sockets.handshake_seconds * MS_PER_SECOND : UNWELCOME_MS;
    visitor->give_up_at_ms = uv_now(self->loop) + (uint64_t)patience_ms;
    visitor->poll = handle_new_poll(self->loop, descriptor, visitor);
    visitor->timer = handle_new_timer(self->loop, visitor);
    await_head(visitor->timer);
}

void router_free(router *self) {
    if (!self) {
        return;
    }
    while (self->waiting.first) {
        release(list_take_first(&self->waiting));
    }
    while (self->unwelcome.first) {
        release(list_take_first(&self->unwelcome));
    }
    free(self);
}
