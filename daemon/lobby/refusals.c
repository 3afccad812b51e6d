/* What a client is told when the answer is no, and the limits on how often it may ask. */
#include "base/clock.h"
#include "base/memory.h"
#include "lobby/internal.h"

#include <string.h>

#define STORE_UNAVAILABLE_TEXT "The server cannot reach its database just now. Try again in a moment."

const lobby_refusal lobby_store_unavailable = {"store_unavailable", {STORE_UNAVAILABLE_TEXT}};

static const struct {
    const char *code;
    const char *text;
} sentences[] = {
    {"store_unavailable", STORE_UNAVAILABLE_TEXT},
    {"busy", "Too many of your requests are waiting for an answer."},
    {"no_account", "That needs an account. Sign up or sign in first."},
    {"unknown_account", "There is no such account. It was deleted, moved to another device, or expired."},
    {"unknown_code", "No account has that recovery code."},
    {"already_seated", "You are in a match. Finish it or give it up first."},
    {"unknown_room", "There is no room with that code. Everybody may have left it."},
    {"room_full", "That room is full."},
    {"not_in_room", "You are not in a room."},
    {"not_host", "Only the room's host can do that."},
    {"unknown_member", "The room has no such member besides you."},
    {"removed", "The host has removed you from that room, which keeps you out for 10 minutes."},
    {"not_private", "Only a private room has places for spectators."},
    {"seat_taken", "Somebody is in that seat."},
    {"level_locked", "That level is not open yet. Clear the ones before it first."},
    {"level_unsettled", "Your last level has no result yet. Try again in a moment."},
    {"no_queue", "Only duels and brawls have a queue, and only duels are ranked."},
    {"no_rematch",
     "There is no rematch: your opponent has left, or you have played the most that ranked allows."},
};

static const struct {
    allowance_rule rule;
    const char *what;
} limits[LIMIT_COUNT] = {
    [LIMIT_REQUESTS] = {{.burst = 100, .interval_ms = 50}, "requests"},
    [LIMIT_SIGN_UPS] = {{.burst = 3, .interval_ms = 60000}, "new accounts"},
    [LIMIT_GUESSES] = {{.burst = 10, .interval_ms = 6000}, "wrong codes"},
};

static void send_refusal(lobby_client *client, const char *code, const char *text) {
    buffer message = {0};
    proto_encode_refusal(code, text, false, &message);
    client_send(client, &message);
}

void client_refuse(lobby_client *client, const lobby_refusal *refusal) {
    send_refusal(client, refusal->code, refusal->why.text);
}

void client_refuse_with(lobby_client *client, const char *code) {
    const char *text = "The server has refused that.";
    for (size_t i = 0; i < COUNT_OF(sentences); i++) {
        if (strcmp(sentences[i].code, code) == 0) {
            text = sentences[i].text;
        }
    }
    send_refusal(client, code, text);
}

void client_count_refusal(const lobby_client *client, const char *cause) {
    if (client->connection) {
        client->lobby->host.count_refusal(client->connection, cause);
    }
}

bool client_is_within(const lobby_client *client, client_limit limit, lobby_refusal *refusal) {
    int64_t wait_ms =
        allowance_wait_ms(&client->allowances[limit], limits[limit].rule, lobby_now_ms(client->lobby));
    refusal->code = "rate_limited";
    if (wait_ms > 0) {
        client_count_refusal(client, "socket_rate");
    }
    return wait_ms == 0 || FAIL(&refusal->why, "Too many %s. Try again in %d s.", limits[limit].what,
                                (int)((wait_ms + MS_PER_SECOND - 1) / MS_PER_SECOND));
}

void client_spend(lobby_client *client, client_limit limit) {
    allowance_spend(&client->allowances[limit], limits[limit].rule, lobby_now_ms(client->lobby));
}
