/* `play`: a match whose every seat is the sender's or a bot's. */
#include "lobby/client.h"

static void send_seating(lobby_client *client) {
    buffer message = {0};
    proto_encode_seated(&client->seating, &message);
    client_send(client, &message);
}

static void on_seat_taken(lobby_client *client, const char *refusal, const json_t *view) {
    if (refusal) {
        client->lobby->host.stop_match(client->lobby->host.starter, client->seating.match);
    } else {
        send_seating(client);
        PROTO_SET_TEXT(client->view.match, client->seating.match);
    }
    client_conclude(client, refusal, view, PROTO_UNKNOWN);
}

static void on_started(void *context, const proto_seated *seated, const lobby_refusal *refusal) {
    lobby_client *client = context;
    if (!seated) {
        client_end_job(client, refusal);
        return;
    }
    client->seating = *seated;
    if (client->player[0] && seated->tickets.count > 0) {
        json_t *fields = json_pack("{s:o}", "seated", message_to_json(PROTO_SEATED, seated));
        client_take_step(client, "play", fields, on_seat_taken);
    } else {
        send_seating(client);
        client_end_job(client, NULL);
    }
}

/* The account, if there is one, has the first seat that is not a bot's. Any others are its friends'. */
static void start(lobby_client *client, const json_t *account) {
    const proto_play *wanted = &client->request.play;
    billing billed = {.kind = billing_kind_of(wanted), .listed = wanted->listed};
    for (size_t seat = 0; account && seat < wanted->seats.count; seat++) {
        if (!wanted->seats.items[seat].brain[0]) {
            billed.seats[seat] = lobby_bill_seat(account);
            break;
        }
    }
    const lobby_host *host = &client->lobby->host;
    lineup players;
    lobby_refusal refusal;
    if (lobby_make_lineup(client->lobby, wanted, &players, &refusal)) {
        host->start_match(host->starter, &players, &billed, on_started, client);
    } else {
        client_end_job(client, &refusal);
    }
}

static void on_allowed(lobby_client *client, const char *refusal, const json_t *view) {
    if (refusal) {
        client_conclude(client, refusal, view, PROTO_UNKNOWN);
    } else {
        start(client, json_object_get(view, "account"));
    }
}

void play_begin(lobby_client *client) {
    if (client->player[0] && billing_kind_of(&client->request.play) != BILLING_EXHIBITION) {
        client_take_step(client, "may_play", NULL, on_allowed);
    } else {
        start(client, NULL);
    }
}
