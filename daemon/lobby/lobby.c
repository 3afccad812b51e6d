#include "lobby/lobby.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "lobby/internal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICKS_PER_PROBE = LOBBY_PROBE_MS / LOBBY_TICK_MS,
    MAIL_BYTES = 64,
};

lobby *lobby_new(const lobby_host *host) {
    lobby *self = memory_new(sizeof *self);
    self->host = *host;
    return self;
}

void lobby_free(lobby *self) {
    for (size_t bucket = 0; bucket < LOBBY_BUCKETS; bucket++) {
        assert(self->buckets[bucket].count == 0);
    }
    free(self);
}

int64_t lobby_now_ms(const lobby *self) {
    return self->host.now_ns() / NS_PER_MS;
}

static list *bucket_of(lobby *self, int64_t session) {
    return &self->buckets[session % LOBBY_BUCKETS];
}

lobby_client *lobby_attach(lobby *self, void *connection, const char *address) {
    lobby_client *client = memory_new(sizeof *client);
    client->lobby = self;
    client->connection = connection;
    TEXT_COPY(client->address, address);
    client->session = ++self->sessions;
    list_append(bucket_of(self, client->session), &client->link, client);
    return client;
}

const char *lobby_player_of(const lobby_client *client) {
    return client->player;
}

void lobby_detach(lobby_client *client) {
    list_remove(bucket_of(client->lobby, client->session), &client->link);
    client->connection = NULL;
    client->detached = true;
    client_carry_on(client);
}

void client_send(lobby_client *client, buffer *message) {
    if (client->connection) {
        client->lobby->host.send(client->connection, message->data, message->size);
    }
    buffer_free(message);
}

void client_dismiss(lobby_client *client, const char *code, const char *text) {
    buffer message = {0};
    proto_encode_refusal(code, text, true, &message);
    client_send(client, &message);
    if (client->connection) {
        client->lobby->host.dismiss(client->connection, code);
        client->connection = NULL;
    }
}

static void greet(lobby_client *client, const proto_hello *hello) {
    if (hello->version != PROTO_PROTOCOL_VERSION) {
        failure why;
        failure_set(&why, "This server speaks version %d of the protocol, not %d. Reload the page.",
                    PROTO_PROTOCOL_VERSION, hello->version);
        client_dismiss(client, "unsupported_version", why.text);
        return;
    }
    client->greeted = true;
    buffer message = {0};
    proto_encode_greeting(&(proto_greeting){.version = PROTO_PROTOCOL_VERSION}, &message);
    client_send(client, &message);
}

void lobby_receive(lobby_client *client, const uint8_t *bytes, size_t size) {
    if (!client->connection) {
        return;
    }
    proto_client_message message;
    failure why;
    if (!proto_decode_client(&message, bytes, size, &why)) {
        client_dismiss(client, "malformed", why.text);
    } else if (!client->greeted && message.type == PROTO_HELLO) {
        greet(client, &message.hello);
    } else if (client->greeted && message.type == PROTO_ECHO) {
        probe_take_echo(client, &message.echo);
    } else if (client->greeted && lobby_is_request(message.type)) {
        client_add_request(client, &message);
    } else {
        failure_set(&why, "\"%s\" is out of place %s", proto_type_name(message.type),
                    client->greeted ? "in the lobby" : "before \"hello\"");
        client_dismiss(client, "out_of_place", why.text);
    }
    client_carry_on(client);
}

static void look_again(lobby *self, int64_t session) {
    LIST_EACH(link, bucket_of(self, session)) {
        lobby_client *client = link->owner;
        if (client->session == session) {
            client->is_stale = true;
            client_carry_on(client);
        }
    }
}

/* The lobby's mail is "look SESSION". It carries no state, so its order against replies cannot matter. */
void lobby_deliver_mail(lobby *self, const char *bytes, size_t size) {
    char mail[MAIL_BYTES] = {0};
    memcpy(mail, bytes, size < sizeof mail ? size : 0);
    const char *number = text_after(mail, "look ");
    int64_t session = 0;
    if (number && text_to_number(number, 1, self->sessions, &session)) {
        look_again(self, session);
    }
}

/* Each tick takes its share of the clients, so that a crowd never holds up the matches all at once. */
void lobby_tick(lobby *self) {
    for (size_t bucket = self->ticks++ % TICKS_PER_PROBE; bucket < LOBBY_BUCKETS; bucket += TICKS_PER_PROBE) {
        LIST_EACH(link, &self->buckets[bucket]) {
            lobby_client *client = link->owner;
            client->is_stale |= client->on_news != NULL;
            probe_tend(client);
            client_carry_on(client);
        }
    }
}

void lobby_refresh(lobby *self) {
    for (size_t bucket = 0; bucket < LOBBY_BUCKETS; bucket++) {
        LIST_EACH(link, &self->buckets[bucket]) {
            ((lobby_client *)link->owner)->is_stale = true;
        }
    }
}
