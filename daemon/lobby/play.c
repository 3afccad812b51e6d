/* `play`: a match whose every seat is the sender's or a bot's. */
#include "lobby/internal.h"

#include <string.h>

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
    client_settle_match(client, seated->match);
    if (client->player[0] && seated->tickets.count > 0) {
        json_t *fields = json_pack("{s:o}", "seated", message_to_json(PROTO_SEATED, seated));
        client_take_step(client, "play", fields, on_seat_taken);
    } else {
        send_seating(client);
        client_end_job(client, NULL);
    }
}

/* The account, if there is one, has the first seat that is not a bot's. Any others are its friends'. */
static void start(lobby_client *client, const json_t *account, int32_t purse) {
    const proto_play *wanted = &client->request.play;
    billing billed = {.kind = billing_kind_of(wanted), .listed = wanted->listed};
    for (size_t seat = 0; account && seat < wanted->seats.count; seat++) {
        if (!wanted->seats.items[seat].brain[0]) {
            billed.seats[seat] = lobby_bill_seat(account);
            billed.seats[seat].purse = purse;
            break;
        }
    }
    const lobby_host *host = &client->lobby->host;
    lineup players;
    lobby_refusal refusal;
    if (lobby_make_lineup(client->lobby, wanted, &billed, &players, &refusal)) {
        host->start_match(host->starter, &players, &billed, on_started, client);
    } else {
        client_end_job(client, &refusal);
    }
}

static void ask_to_play(lobby_client *client);

static void on_allowed(lobby_client *client, const char *refusal, const json_t *view) {
    bool may_wait = lobby_now_ms(client->lobby) - client->request_began_ms < LOBBY_SETTLE_MS;
    if (refusal && strcmp(refusal, "level_unsettled") == 0 && may_wait) {
        client_show(client, view, PROTO_UNKNOWN);
        client_await_news(client, ask_to_play);
    } else if (refusal) {
        client_conclude(client, refusal, view, PROTO_UNKNOWN);
    } else {
        const json_t *grant = json_object_get(view, "grant");
        client->request.play.settings.level = (int32_t)json_integer_value(json_object_get(grant, "level"));
        client_show(client, view, PROTO_UNKNOWN);
        start(client, json_object_get(view, "account"),
              (int32_t)json_integer_value(json_object_get(grant, "purse")));
    }
}

static void ask_to_play(lobby_client *client) {
    client_take_step(client, "may_play", lobby_describe_rules(&client->request.play), on_allowed);
}

static void proceed(lobby_client *client) {
    if (client->player[0] && billing_kind_of(&client->request.play) != BILLING_EXHIBITION) {
        ask_to_play(client);
    } else {
        start(client, NULL, 0);
    }
}

static void on_reserved(lobby_client *client, const char *refusal, const json_t *view) {
    if (refusal) {
        client_conclude(client, refusal, view, PROTO_UNKNOWN);
    } else {
        client->has_reservation = true;
        proceed(client);
    }
}

/* Asking for a level ends the one under way, so a request that cannot be played must fail before that. */
static bool is_playable(const lobby *self, const proto_play *wanted, lobby_refusal *refusal) {
    lineup trial;
    bool made = lobby_make_lineup(self, wanted, NULL, &trial, refusal);
    lineup_release(&trial);
    return made;
}

void play_begin(lobby_client *client) {
    const proto_play *wanted = &client->request.play;
    bool is_level = lobby_is_gauntlet(&wanted->settings);
    bool has_people = billing_kind_of(wanted) != BILLING_EXHIBITION;
    lobby_refusal refusal;
    if (!is_playable(client->lobby, wanted, &refusal)) {
        client_end_job(client, &refusal);
    } else if (has_people && !client->player[0] && is_level && wanted->settings.level > 1) {
        client_end_job_with(client, "level_locked");
    } else if (lobby_has_quotas(client->lobby)) {
        client_reserve_match(client, on_reserved);
    } else {
        proceed(client);
    }
}
