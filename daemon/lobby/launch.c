/* Starts a room's match on this worker. It needs none of the room's sockets: the store tells their workers.
 */
#include "base/json_text.h"
#include "base/memory.h"
#include "base/text.h"
#include "lobby/internal.h"

#include <stdlib.h>
#include <string.h>

typedef struct launch {
    lobby *lobby;
    json_t *report;
    char match[PROTO_MAX_MATCH_ID_BYTES + 1]; /* empty unless it started */
} launch;

billing_seat lobby_bill_seat(const json_t *who) {
    billing_seat seat = {.rating = (int32_t)json_integer_value(json_object_get(who, "rating")),
                         .purse = (int32_t)json_integer_value(json_object_get(who, "purse"))};
    TEXT_COPY(seat.player, json_text_at(who, "player"));
    TEXT_COPY(seat.name, json_text_at(who, "name"));
    return seat;
}

static billing bill(const json_t *claim) {
    billing billed = {.kind = BILLING_ROOM};
    static const billing_kind paired[] = {BILLING_RANKED, BILLING_CASUAL};
    for (size_t i = 0; i < COUNT_OF(paired); i++) {
        if (strcmp(json_text_at(claim, "kind"), billing_kind_name(paired[i])) == 0) {
            billed = (billing){.kind = paired[i], .listed = true};
        }
    }
    for (size_t seat = 0; seat < PROTO_MAX_SEATS; seat++) {
        billed.seats[seat] = lobby_bill_seat(json_array_get(json_object_get(claim, "seats"), seat));
    }
    return billed;
}

/* A match that its players will not hear of must not wait for them. */
static void on_reported(void *context, store_answer found, const void *bytes, size_t size) {
    launch *attempt = context;
    json_t *answer = found == STORE_YES ? json_loadb(bytes, size, 0, NULL) : NULL;
    if (attempt->match[0] && (!answer || json_object_get(answer, "refusal"))) {
        attempt->lobby->host.stop_match(attempt->lobby->host.starter, attempt->match);
    }
    json_decref(answer);
    free(attempt);
}

static void on_started(void *context, const proto_seated *seated, const lobby_refusal *refusal) {
    launch *attempt = context;
    if (seated) {
        TEXT_COPY(attempt->match, seated->match);
        json_object_set_new(attempt->report, "seated", message_to_json(PROTO_SEATED, seated));
    } else {
        proto_error trouble = {0};
        PROTO_SET_TEXT(trouble.code, refusal->code);
        PROTO_SET_TEXT(trouble.text, refusal->why.text);
        json_object_set_new(attempt->report, "trouble", message_to_json(PROTO_ERROR, &trouble));
    }
    lobby_take_step(attempt->lobby, "launched", attempt->report, on_reported, attempt);
}

/* Each was checked when it was chosen, so it has been retired, disabled or quarantined since. */
static void name_lost_fighter(launch *attempt, const proto_play *wanted, lobby_refusal *refusal) {
    for (size_t seat = 0; seat < wanted->seats.count; seat++) {
        const char *fighter = wanted->seats.items[seat].fighter;
        lobby_refusal lost;
        if (!lobby_check_fighter(attempt->lobby, fighter, &lost)) {
            refusal->code = lost.code;
            failure_set(&refusal->why, "The fighter \"%s\" is no longer on this server. Choose another.",
                        fighter);
            json_object_set_new(attempt->report, "lost_fighter", json_string(fighter));
            return;
        }
    }
}

void lobby_launch(lobby *self, const json_t *claim, const char *address) {
    launch *attempt = memory_new(sizeof *attempt);
    attempt->lobby = self;
    attempt->report =
        json_pack("{s:s,s:s}", "room", json_text_at(claim, "room"), "launch", json_text_at(claim, "id"));
    attempt->report = lobby_add_quotas(self, address, attempt->report);
    proto_play wanted = {0};
    message_from_json(PROTO_PLAY, &wanted, claim);
    lineup players;
    lobby_refusal refusal;
    billing billed = bill(claim);
    if (lobby_make_lineup(self, &wanted, &billed, &players, &refusal)) {
        self->host.start_match(self->host.starter, &players, &billed, on_started, attempt);
    } else {
        name_lost_fighter(attempt, &wanted, &refusal);
        on_started(attempt, NULL, &refusal);
    }
}
