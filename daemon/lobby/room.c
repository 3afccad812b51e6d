/* The requests of rooms. Their rules are the store's: store/lua/shared/lobby_room_steps.lua. */
#include "base/token.h"
#include "lobby/internal.h"

#include <ctype.h>
#include <string.h>

enum {
    CODE_LENGTH = 6
};

static void answer(lobby_client *client, const char *refusal, const json_t *view) {
    if (refusal && strcmp(refusal, "id_in_use") == 0) {
        room_open(client);
        return;
    }
    if (refusal && strcmp(refusal, "unknown_room") == 0) {
        client_spend(client, LIMIT_GUESSES);
    }
    client_conclude(client, refusal, view, PROTO_ROOM);
}

/* The step is named as the request is, and gets its fields except where `fields` has better. */
static void pass_on(lobby_client *client, json_t *fields) {
    json_t *request = message_to_json(client->request.type, &client->request);
    json_object_update_new(request, fields);
    client_take_metered_step(client, proto_type_name(client->request.type), request, answer);
}

void room_open(lobby_client *client) {
    proto_play wanted = {.settings = client->request.open_room.settings};
    PROTO_SET_TEXT(wanted.seats.items[0].fighter, client->request.open_room.fighter);
    lobby_refusal refusal;
    if (!lobby_complete_request(client->lobby, &wanted, &refusal)) {
        client_end_job(client, &refusal);
        return;
    }
    char code[CODE_LENGTH + 1];
    token_make(code, CODE_LENGTH, TOKEN_CAPITALS);
    json_t *fields = lobby_describe_rules(&wanted);
    json_object_set_new(fields, "code", json_string(code));
    pass_on(client, fields);
}

/* People type codes, so neither case nor spaces matter. */
static bool tidy_code(char *code) {
    char *kept = code;
    for (const char *typed = code; *typed; typed++) {
        if (*typed != ' ') {
            *kept++ = (char)toupper((unsigned char)*typed);
        }
    }
    *kept = '\0';
    return token_is_valid(code, CODE_LENGTH, TOKEN_CAPITALS);
}

void room_join(lobby_client *client) {
    proto_join_room *request = &client->request.join_room;
    lobby_refusal refusal;
    if (!client_is_within(client, LIMIT_GUESSES, &refusal) ||
        !lobby_check_fighter(client->lobby, request->fighter, &refusal)) {
        client_end_job(client, &refusal);
    } else if (!tidy_code(request->code)) {
        answer(client, "unknown_room", NULL);
    } else {
        pass_on(client, NULL);
    }
}

void room_leave(lobby_client *client) {
    pass_on(client, NULL);
}

void room_set(lobby_client *client) {
    const proto_set_room *request = &client->request.set_room;
    proto_play wanted = {.settings = request->settings, .seats.count = request->seats.count};
    memcpy(wanted.seats.items, request->seats.items, request->seats.count * sizeof request->seats.items[0]);
    lobby_refusal refusal;
    if (lobby_complete_request(client->lobby, &wanted, &refusal)) {
        pass_on(client, lobby_describe_rules(&wanted));
    } else {
        client_end_job(client, &refusal);
    }
}

void room_choose(lobby_client *client) {
    lobby_refusal refusal;
    if (lobby_check_fighter(client->lobby, client->request.choose.fighter, &refusal)) {
        pass_on(client, NULL);
    } else {
        client_end_job(client, &refusal);
    }
}

void room_remove_member(lobby_client *client) {
    pass_on(client, NULL);
}
