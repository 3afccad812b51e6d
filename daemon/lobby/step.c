/* Asks the store to take a step (store/lua/lobby.lua), and deals with what any answer may hold. */
#include "base/json_text.h"
#include "base/token.h"
#include "lobby/internal.h"
#include "store/lobby.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void lobby_take_step(lobby *self, const char *step, json_t *fields, store_bytes_handler *on_answer,
                     void *context) {
    char random_id[WATCH_ID_LENGTH + 1]; /* a script has no randomness of its own that cannot be guessed */
    token_make(random_id, WATCH_ID_LENGTH, TOKEN_ALPHABET);
    json_t *request = json_pack("{s:s,s:s,s:i,s:i,s:i}", "step", step, "random_id", random_id,
                                "max_spectators", PROTO_MAX_ROOM_SPECTATORS, "fill_ms", PROTO_QUEUE_FILL_MS,
                                "last_level", lobby_last_level(self));
    json_object_update_new(request, fields);
    char *text = json_dumps(request, JSON_COMPACT);
    json_decref(request);
    store_take_lobby_step(self->host.store, text, on_answer, context);
    free(text);
}

static json_t *name_the_asker(const lobby_client *client, json_t *fields) {
    json_t *asker = json_pack("{s:s,s:o}", "player", client->player, "session",
                              json_sprintf("%" PRId64, client->session));
    json_object_update_new(asker, fields);
    return asker;
}

static void on_answer(void *context, store_answer found, const void *bytes, size_t size) {
    lobby_client *client = context;
    json_t *view = found == STORE_YES ? json_loadb(bytes, size, 0, NULL) : NULL;
    const char *refusal =
        view ? json_string_value(json_object_get(view, "refusal")) : lobby_store_unavailable.code;
    const json_t *claim = json_object_get(view, "launch");
    if (claim) {
        lobby_launch(client->lobby, claim, client->address);
    }
    if (refusal && strcmp(refusal, "replaced") == 0) {
        client->player[0] = '\0';
        client_dismiss(client, refusal, "Your account is now open in another tab or on another device.");
    } else if (refusal && strcmp(refusal, "banned") == 0) {
        client_dismiss(client, refusal, json_text_at(view, "notice"));
    } else if (refusal && strcmp(refusal, "account_gone") == 0) {
        client->player[0] = '\0';
        client_show(client, NULL, PROTO_UNKNOWN);
        refusal = "unknown_account";
    }
    client->on_step(client, refusal, view);
    json_decref(view);
}

void client_take_step(lobby_client *client, const char *step, json_t *fields, client_step_handler *on_step) {
    client->on_step = on_step;
    lobby_take_step(client->lobby, step, name_the_asker(client, fields), on_answer, client);
}

void client_tell_store(const lobby_client *client, const char *step, json_t *fields) {
    lobby_take_step(client->lobby, step, name_the_asker(client, fields), NULL, NULL);
}

void client_depart(lobby_client *client) {
    if (client->player[0]) {
        client_tell_store(client, "depart", NULL);
        client->player[0] = '\0';
    }
}
