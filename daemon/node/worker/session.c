#include "node/worker/session.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/socket.h"
#include "relay/receiver.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_EARLY_BYTES = 4096
};

typedef struct session {
    list_link link;
    session_group *group;
    net_socket *socket;
    lobby_client *client;
    match_viewer *viewer;
    screen_viewer *relayed;
    bool has_joined; /* its match has had its first message, which names its seats */
    bool only_watches;
    hall_seeker seeker;
    buffer early; /* what it sent while its match was on the way here */
} session;

typedef struct farewell {
    const char *code;
    const char *text; /* may hold one %d, for `limit` */
    net_close_code close_code;
    int limit;
} farewell;

static const farewell unknown_match = {
    "unknown_match", "no such match is running here; it may have moved or ended", NET_CLOSE_POLICY};
static const farewell impatient = {"too_fast", "a client may send at most %d bytes before its welcome",
                                   NET_CLOSE_POLICY, MAX_EARLY_BYTES};
static const farewell relays_full = {"server_full", "this worker already relays its limit of %d matches",
                                     NET_CLOSE_POLICY, RECEIVER_MAX_MATCHES};
static const farewell stopping = {"server_stopping", "The server is stopping.", NET_CLOSE_GOING_AWAY};

static void detach(session *self) {
    if (self->seeker.link.owner) {
        hall_stop_seeking(self->group->hall, &self->seeker);
    }
    buffer_free(&self->early);
    if (self->client) {
        lobby_detach(self->client);
    }
    if (self->viewer) {
        match_detach(self->viewer, clock_monotonic_ns());
    }
    if (self->relayed) {
        screen_detach(self->relayed);
    }
    self->relayed = NULL;
    self->client = NULL;
    self->viewer = NULL;
}

static void close_with(session *self, const char *code, const char *text, net_close_code close_code) {
    buffer message = {0};
    proto_encode_refusal(code, text, true, &message);
    session_send(self, message.data, message.size);
    buffer_free(&message);
    net_batch_flush(&self->group->batch);
    net_socket_close(self->socket, close_code, code);
    detach(self);
}

static void send_away(session *self, const farewell *reason) {
    failure why;
    failure_set(&why, reason->text, reason->limit);
    close_with(self, reason->code, why.text, reason->close_code);
}

static bool is_named_by(const expulsion *order, const void *subject) {
    const session *self = subject;
    if (!order->player[0]) {
        return net_range_holds(&order->range, net_socket_sender(self->socket));
    }
    return (self->client && strcmp(lobby_player_of(self->client), order->player) == 0) ||
           (self->viewer && match_seats_player(self->viewer, order->player));
}

/* One who is kicked may come back to their seat. Nobody need wait for one who is banned. */
static void expel(session *self, const expulsion *order) {
    if (order->is_ban && self->viewer) {
        match_resign(self->viewer);
    }
    metrics_refuse(self->group->metrics, order->is_ban ? REFUSAL_BANNED : REFUSAL_KICKED);
    close_with(self, order->is_ban ? "banned" : "kicked", order->notice, NET_CLOSE_POLICY);
}

static bool expel_if_banned(session *self) {
    const expulsion *ban = bouncer_find(self->group->bouncer, is_named_by, self);
    if (ban) {
        expel(self, ban);
    }
    return ban != NULL;
}

static void on_found(void *context, match *live) {
    session *self = context;
    if (!live) {
        send_away(self, &unknown_match);
        return;
    }
    self->viewer = match_attach(live, self, clock_monotonic_ns());
    buffer early = self->early;
    self->early = (buffer){0};
    for (size_t at = 0, size = 0; at < early.size; at += sizeof size + size) {
        memcpy(&size, early.data + at, sizeof size);
        session_receive(self, early.data + at + sizeof size, size);
    }
    buffer_free(&early);
}

static void keep_for_later(session *self, const uint8_t *bytes, size_t size) {
    if (self->early.size + size > MAX_EARLY_BYTES) {
        metrics_refuse(self->group->metrics, REFUSAL_TOO_FAST);
        send_away(self, &impatient);
        return;
    }
    buffer_append(&self->early, &size, sizeof size);
    buffer_append(&self->early, bytes, size);
}

static void watch(session *self, const char *id) {
    watcher attached = watching_attach(self->group->watching, id, self);
    self->viewer = attached.direct;
    self->relayed = attached.relayed;
    self->only_watches = true;
    if (!attached.direct && !attached.relayed) {
        send_away(self, attached.is_worker_full ? &relays_full : &unknown_match);
    }
}

void *session_open(session_group *group, net_socket *socket, const char *path) {
    session *self = memory_new(sizeof *self);
    self->group = group;
    self->socket = socket;
    list_append(&group->sessions, &self->link, self);
    if (expel_if_banned(self)) {
        return self;
    }
    if (group->closed) {
        send_away(self, &stopping);
    } else if (strcmp(path, "/ws") == 0) {
        net_range site = net_ip_site(net_socket_sender(socket));
        self->client = lobby_attach(group->lobby, self, net_range_format(&site).text);
    } else if (text_after(path, "/" MATCH_WATCH_PATH)) {
        watch(self, text_after(path, "/" MATCH_WATCH_PATH));
    } else {
        self->seeker = (hall_seeker){.on_found = on_found, .context = self};
        hall_seek(group->hall, strrchr(path, '/') + 1, &self->seeker);
    }
    return self;
}

void session_receive(void *connection, const uint8_t *bytes, size_t size) {
    session *self = connection;
    if (self->viewer) {
        match_receive(self->viewer, bytes, size, clock_monotonic_ns());
        if (!self->has_joined) {
            self->has_joined = true;
            self->only_watches |= self->viewer && !match_seats_any(self->viewer);
            expel_if_banned(self);
        }
    } else if (self->relayed) {
        screen_receive(self->relayed, bytes, size, clock_monotonic_ns());
    } else if (self->client) {
        lobby_receive(self->client, bytes, size);
    } else if (self->seeker.link.owner) {
        keep_for_later(self, bytes, size);
    }
}

void session_fault(void *connection, net_fault fault) {
    static const refusal_cause causes[] = {
        [NET_FAULT_TOO_LARGE] = REFUSAL_TOO_LARGE,     [NET_FAULT_NOT_BINARY] = REFUSAL_NOT_BINARY,
        [NET_FAULT_TOO_FAST] = REFUSAL_TOO_FAST,       [NET_FAULT_SILENT] = REFUSAL_SILENT,
        [NET_FAULT_SLOW_READER] = REFUSAL_SLOW_READER,
    };
    session *self = connection;
    const net_limits *limits = self->group->limits;
    const farewell faults[] = {
        [NET_FAULT_TOO_LARGE] = {"too_large", "a message may be at most %d bytes", NET_CLOSE_TOO_LARGE,
                                 (int)limits->message_bytes},
        [NET_FAULT_NOT_BINARY] = {"malformed", "messages are binary msgpack, not text", NET_CLOSE_BAD_TYPE},
        [NET_FAULT_TOO_FAST] = {"too_fast", "a client may send at most %d messages a second",
                                NET_CLOSE_POLICY, (int)limits->messages_per_second},
        [NET_FAULT_SILENT] = {"timeout", "no message came within %d s", NET_CLOSE_POLICY,
                              (int)limits->handshake_seconds},
        [NET_FAULT_SLOW_READER] = {"slow_reader", "more than %d bytes were waiting to be read",
                                   NET_CLOSE_POLICY, (int)limits->queued_bytes},
    };
    metrics_refuse(self->group->metrics, causes[fault]);
    send_away(self, &faults[fault]);
}

void session_closed(void *connection) {
    session *self = connection;
    detach(self);
    list_remove(&self->group->sessions, &self->link);
    free(self);
}

void session_send(void *connection, const uint8_t *bytes, size_t size) {
    session *self = connection;
    metrics_add(self->group->metrics, METRIC_SENT_MESSAGES, 1);
    metrics_add(self->group->metrics, METRIC_SENT_BYTES, (int64_t)size);
    if (self->only_watches) {
        net_socket_send_soon(self->socket, bytes, size);
    } else {
        net_batch_send(&self->group->batch, self->socket, bytes, size);
    }
}

bool session_is_backed_up(void *connection) {
    const session *self = connection;
    return net_socket_is_backed_up(self->socket);
}

void session_dismiss(void *connection, const char *code) {
    session *self = connection;
    self->viewer = NULL;
    self->relayed = NULL;
    net_batch_flush(&self->group->batch);
    if (code) {
        session_count_refusal(self, code);
    }
    net_socket_close(self->socket, code ? NET_CLOSE_POLICY : NET_CLOSE_NORMAL, code ? code : "end");
}

void session_count_refusal(void *connection, const char *cause) {
    const session *self = connection;
    metrics_refuse_named(self->group->metrics, cause);
}

void session_group_expel(void *group, const expulsion *order) {
    LIST_EACH(link, &((session_group *)group)->sessions) {
        if (is_named_by(order, link->owner)) {
            expel(link->owner, order);
        }
    }
}

void session_group_close(session_group *group) {
    group->closed = true;
    LIST_EACH(link, &group->sessions) {
        send_away(link->owner, &stopping);
    }
}
