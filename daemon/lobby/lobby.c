#include "lobby/lobby.h"

#include "base/memory.h"
#include "lobby/client.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

const lobby_refusal lobby_store_unavailable = {
    "store_unavailable", {"The server cannot reach its database just now. Try again in a moment."}};

static const lobby_refusal busy = {"busy", {"Your last request has not been answered yet."}};

lobby *lobby_new(const lobby_host *host) {
    lobby *self = memory_new(sizeof *self);
    self->host = *host;
    return self;
}

void lobby_free(lobby *self) {
    assert(self->hosts.count == 0);
    free(self);
}

lobby_client *lobby_attach(lobby *self, void *connection) {
    lobby_client *client = memory_new(sizeof *client);
    client->lobby = self;
    client->connection = connection;
    return client;
}

void lobby_detach(lobby_client *client) {
    client->connection = NULL;
    client->detached = true;
    room_leave(client);
    if (!client->busy) {
        free(client);
    }
}

void client_send(lobby_client *client, buffer *message) {
    if (client->connection) {
        client->lobby->host.send(client->connection, message->data, message->size);
    }
    buffer_free(message);
}

void client_refuse(lobby_client *client, const lobby_refusal *refusal) {
    buffer message = {0};
    proto_encode_refusal(refusal->code, refusal->why.text, false, &message);
    client_send(client, &message);
}

void client_end_request(lobby_client *client, const lobby_refusal *refusal) {
    if (refusal) {
        client_refuse(client, refusal);
    }
    client->busy = false;
    if (client->detached) {
        free(client);
    }
}

static void dismiss(lobby_client *client, const char *code, const char *text) {
    buffer message = {0};
    proto_encode_refusal(code, text, true, &message);
    client_send(client, &message);
    client->lobby->host.dismiss(client->connection, code);
    client->connection = NULL;
    room_leave(client);
}

static bool knows_plugin(const lobby *self, arena_plugin_kind kind, const char *id, failure *why) {
    return !id[0] || plugin_registry_find(self->host.registry, kind, id, why);
}

/* The code for the first thing that the request names and the server lacks, or NULL. */
static const char *find_unknown_name(const lobby *self, const proto_play *wanted) {
    failure ignored;
    for (size_t seat = 0; seat < wanted->seats.count; seat++) {
        if (!knows_plugin(self, ARENA_FIGHTER_PLUGIN, wanted->seats.items[seat].fighter, &ignored)) {
            return "unknown_fighter";
        }
        if (!knows_plugin(self, ARENA_BRAIN_PLUGIN, wanted->seats.items[seat].brain, &ignored)) {
            return "unknown_brain";
        }
    }
    if (wanted->settings.mode[0] && sim_mode_find(wanted->settings.mode) < 0) {
        return "unknown_mode";
    }
    return wanted->settings.stage[0] && !sim_stage_find(wanted->settings.stage) ? "unknown_stage" : NULL;
}

bool lobby_make_lineup(const lobby *self, const proto_play *wanted, lineup *made, lobby_refusal *refusal) {
    lineup_request request = {
        .mode = wanted->settings.mode,
        .stage = wanted->settings.stage,
        .seed = randombytes_random(),
        .rounds = wanted->settings.rounds,
        .round_seconds = wanted->settings.round_seconds,
        .seat_count = (int32_t)wanted->seats.count,
    };
    for (size_t seat = 0; seat < wanted->seats.count; seat++) {
        const proto_seat_request *asked = &wanted->seats.items[seat];
        request.seats[seat] = (lineup_seat_request){.fighter = asked->fighter, .brain = asked->brain};
    }
    if (lineup_from_request(made, self->host.registry, &request, &refusal->why)) {
        return true;
    }
    const char *unknown = find_unknown_name(self, wanted);
    refusal->code = unknown ? unknown : "bad_settings";
    return false;
}

static void on_started(void *context, const proto_seated *seated, const lobby_refusal *refusal) {
    if (seated) {
        buffer message = {0};
        proto_encode_seated(seated, &message);
        client_send(context, &message);
    }
    client_end_request(context, refusal);
}

static void play(lobby_client *client, const proto_play *request) {
    const lobby_host *host = &client->lobby->host;
    lineup players;
    lobby_refusal refusal;
    if (lobby_make_lineup(client->lobby, request, &players, &refusal)) {
        billing billed = {.kind = billing_kind_of(request), .listed = request->listed};
        host->start_match(host->starter, &players, &billed, on_started, client);
    } else {
        client_end_request(client, &refusal);
    }
}

static void greet(lobby_client *client, const proto_hello *hello) {
    if (hello->version != PROTO_PROTOCOL_VERSION) {
        failure why;
        failure_set(&why, "This server speaks version %d of the protocol, not %d. Reload the page.",
                    PROTO_PROTOCOL_VERSION, hello->version);
        dismiss(client, "unsupported_version", why.text);
        return;
    }
    client->greeted = true;
    buffer message = {0};
    proto_encode_greeting(&(proto_greeting){.version = PROTO_PROTOCOL_VERSION}, &message);
    client_send(client, &message);
}

static void begin_request(lobby_client *client, const proto_client_message *message) {
    if (client->busy) {
        client_refuse(client, &busy);
        return;
    }
    client->busy = true;
    if (message->type == PROTO_PLAY) {
        play(client, &message->play);
    } else if (message->type == PROTO_OPEN_ROOM) {
        room_open(client, &message->open_room);
    } else {
        room_join(client, &message->join_room);
    }
}

static bool is_request(proto_type type) {
    return type == PROTO_PLAY || type == PROTO_OPEN_ROOM || type == PROTO_JOIN_ROOM;
}

void lobby_receive(lobby_client *client, const uint8_t *bytes, size_t size) {
    if (!client->connection) {
        return;
    }
    proto_client_message message;
    failure why;
    if (!proto_decode_client(&message, bytes, size, &why)) {
        dismiss(client, "malformed", why.text);
    } else if (!client->greeted && message.type == PROTO_HELLO) {
        greet(client, &message.hello);
    } else if (client->greeted && is_request(message.type)) {
        begin_request(client, &message);
    } else if (client->greeted && message.type == PROTO_LEAVE_ROOM) {
        room_leave(client);
    } else {
        failure_set(&why, "\"%s\" is out of place %s", proto_type_name(message.type),
                    client->greeted ? "in the lobby" : "before \"hello\"");
        dismiss(client, "out_of_place", why.text);
    }
}
