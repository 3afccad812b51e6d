/* Turns the store's view of a player into the messages that their client has not had yet. */
#include "base/json_text.h"
#include "lobby/internal.h"

#include <string.h>

/* Takes over `latest`, and says whether it differs from what was there. */
static bool replace(buffer *shown, buffer latest) {
    bool differs =
        shown->size != latest.size || (latest.size && memcmp(shown->data, latest.data, latest.size) != 0);
    buffer_free(shown);
    *shown = latest;
    return differs;
}

static void show_ticket(lobby_client *client, const json_t *ticket, bool is_asked_for) {
    proto_queued queued = {0};
    message_from_json(PROTO_QUEUED, &queued, ticket);
    buffer gist = {0};
    if (ticket) {
        proto_queued timeless = queued; /* the passing of time is no news */
        timeless.waited_ms = 0;
        proto_encode_queued(&timeless, &gist);
    }
    if (replace(&client->view.queued, gist) || is_asked_for) {
        buffer message = {0};
        proto_encode_queued(&queued, &message);
        client_send(client, &message);
    }
}

static void show_room(lobby_client *client, const json_t *shown, bool is_asked_for) {
    proto_room room = {0};
    message_from_json(PROTO_ROOM, &room, shown);
    room.seat = shown ? room.seat : -1;
    client->view.room_is_playing = room.playing;
    buffer gist = {0};
    if (shown) {
        proto_encode_room(&room, &gist);
    }
    if (replace(&client->view.room, gist) || is_asked_for) {
        room.asked = is_asked_for;
        buffer message = {0};
        proto_encode_room(&room, &message);
        client_send(client, &message);
    }
}

static void show_seat(lobby_client *client, const json_t *seat) {
    proto_seated seated = {0};
    message_from_json(PROTO_SEATED, &seated, seat);
    if (seat && strcmp(seated.match, client->view.match) != 0) {
        buffer message = {0};
        proto_encode_seated(&seated, &message);
        client_send(client, &message);
    }
    PROTO_SET_TEXT(client->view.match, seated.match);
}

void client_show(lobby_client *client, const json_t *view, proto_type answer) {
    show_ticket(client, json_object_get(view, "queued"), answer == PROTO_QUEUED);
    show_room(client, json_object_get(view, "room"), answer == PROTO_ROOM);
    show_seat(client, json_object_get(view, "seated"));
    const json_t *trouble = json_object_get(view, "trouble");
    if (trouble && !json_object_get(trouble, "text")) {
        client_refuse_with(client, json_text_at(trouble, "code"));
    } else if (trouble) {
        lobby_refusal refusal = {.code = json_text_at(trouble, "code")};
        failure_set(&refusal.why, "%s", json_text_at(trouble, "text"));
        client_refuse(client, &refusal);
    }
    if (client->probe.stamp == 0) { /* a room need not wait for a tick to show a ping */
        probe_tend(client);
    }
}

void client_conclude(lobby_client *client, const char *refusal, const json_t *view, proto_type answer) {
    const json_t *excess = json_object_get(view, "excess");
    if (excess) {
        client_refuse_over_quota(client, excess);
    } else if (refusal) {
        client_refuse_with(client, refusal);
    }
    if (json_object_get(view, "account")) {
        client_show(client, view, refusal ? PROTO_UNKNOWN : answer);
    }
    client_end_job(client, NULL);
}
