/* A token and a recovery code are each the player's id and then a secret, so the account is found without an
 * index. The store gets only their hashes. The secrets are too long to guess, so a fast hash is enough. */
#include "base/digest.h"
#include "base/text.h"
#include "base/token.h"
#include "lobby/internal.h"
#include "lobby/name.h"

#include <ctype.h>
#include <string.h>

enum {
    TOKEN_LENGTH = PLAYER_ID_LENGTH + 28,    /* 140 secret bits */
    RECOVERY_LENGTH = PLAYER_ID_LENGTH + 16, /* 80 */
    RECOVERY_GROUP = 4,
};

static json_t *hash_of(const char *secret) {
    digest hash = digest_of(secret, strlen(secret));
    return json_string(hash.hex);
}

static void make_secret(char *secret, size_t length, const char *player) {
    token_make(secret, length, TOKEN_ALPHABET);
    memcpy(secret, player, PLAYER_ID_LENGTH);
}

static void answer(lobby_client *client, const char *refusal, const json_t *view) {
    if (refusal) {
        client_conclude(client, refusal, view, PROTO_UNKNOWN);
        return;
    }
    proto_account account = {0};
    message_from_json(PROTO_ACCOUNT, &account, json_object_get(view, "account"));
    PROTO_SET_TEXT(account.token, client->offer.token);
    PROTO_SET_TEXT(account.recovery_code, client->offer.recovery_code);
    TEXT_COPY(client->player, account.player);
    buffer message = {0};
    proto_encode_account(&account, &message);
    client_send(client, &message);
    client_show(client, view, PROTO_UNKNOWN);
    client_end_job(client, NULL);
}

static void sign_up(lobby_client *client);

static void on_entered(lobby_client *client, const char *refusal, const json_t *view) {
    if (refusal && strcmp(refusal, "id_in_use") == 0) {
        sign_up(client);
        return;
    }
    if (refusal && text_after(refusal, "unknown_")) {
        client_spend(client, LIMIT_GUESSES);
    } else if (!refusal && strcmp(client->player, client->offer.player) != 0) {
        client_depart(client);
    }
    answer(client, refusal, view);
}

static void sign_up(lobby_client *client) {
    proto_account *offer = &client->offer;
    token_make(offer->player, PLAYER_ID_LENGTH, TOKEN_ALPHABET);
    make_secret(offer->token, TOKEN_LENGTH, offer->player);
    json_t *fields = json_pack("{s:s,s:s,s:o}", "player", offer->player, "name", offer->name, "token",
                               hash_of(offer->token));
    client_take_metered_step(client, "sign_up", fields, on_entered);
}

static bool read_name(player_name *name, const char *typed, lobby_refusal *refusal) {
    refusal->code = "bad_name";
    return name_from_text(name, typed, &refusal->why);
}

void account_sign_up(lobby_client *client) {
    const char *typed = client->request.sign_up.name;
    player_name name = name_by_chance();
    lobby_refusal refusal;
    if (!client_is_within(client, LIMIT_SIGN_UPS, &refusal) ||
        (typed[0] && !read_name(&name, typed, &refusal))) {
        client_end_job(client, &refusal);
        return;
    }
    if (store_is_ready(client->lobby->host.store)) {
        client_spend(client, LIMIT_SIGN_UPS);
    }
    PROTO_SET_TEXT(client->offer.name, name.text);
    sign_up(client);
}

/* Offers the account that the secret names. Otherwise it ends the job, with `code` if the secret is
 * ill-formed. */
static bool accept_guess(lobby_client *client, const char *secret, size_t length, const char *code) {
    lobby_refusal refusal;
    if (!client_is_within(client, LIMIT_GUESSES, &refusal)) {
        client_end_job(client, &refusal);
        return false;
    }
    if (!token_is_valid(secret, length, TOKEN_ALPHABET)) {
        client_spend(client, LIMIT_GUESSES);
        client_end_job_with(client, code);
        return false;
    }
    memcpy(client->offer.player, secret, PLAYER_ID_LENGTH);
    return true;
}

void account_sign_in(lobby_client *client) {
    const char *token = client->request.sign_in.token;
    if (accept_guess(client, token, TOKEN_LENGTH, "unknown_account")) {
        json_t *fields = json_pack("{s:s,s:o}", "player", client->offer.player, "token", hash_of(token));
        client_take_step(client, "sign_in", fields, on_entered);
    }
}

/* People copy codes by hand and through other programs, so only the letters and digits count. */
static void keep_letters_and_digits(char *code) {
    char *kept = code;
    for (; *code; code++) {
        if (isalnum((unsigned char)*code)) {
            *kept++ = (char)tolower((unsigned char)*code);
        }
    }
    *kept = '\0';
}

void account_recover(lobby_client *client) {
    char *code = client->request.recover.code;
    keep_letters_and_digits(code);
    if (accept_guess(client, code, RECOVERY_LENGTH, "unknown_code")) {
        proto_account *offer = &client->offer;
        make_secret(offer->token, TOKEN_LENGTH, offer->player);
        json_t *fields = json_pack("{s:s,s:o,s:o}", "player", offer->player, "recovery", hash_of(code),
                                   "token", hash_of(offer->token));
        client_take_metered_step(client, "recover", fields, on_entered);
    }
}

void account_rename(lobby_client *client) {
    player_name name;
    lobby_refusal refusal;
    if (read_name(&name, client->request.rename.name, &refusal)) {
        client_take_step(client, "rename", json_pack("{s:s}", "name", name.text), answer);
    } else {
        client_end_job(client, &refusal);
    }
}

void account_new_recovery_code(lobby_client *client) {
    char code[RECOVERY_LENGTH + 1];
    make_secret(code, RECOVERY_LENGTH, client->player);
    char *shown = client->offer.recovery_code;
    for (size_t i = 0; i < RECOVERY_LENGTH; i++) {
        if (i > 0 && i % RECOVERY_GROUP == 0) {
            *shown++ = '-';
        }
        *shown++ = code[i];
    }
    client_take_step(client, "new_recovery_code", json_pack("{s:o}", "recovery", hash_of(code)), answer);
}

void account_delete(lobby_client *client) {
    client_take_step(client, "delete_account", NULL, answer);
}
