/* A client does one thing at a time: its requests in the order that they came, and between them whatever
 * keeps it and the store in step. */
#include "base/memory.h"
#include "lobby/internal.h"

#include <stdlib.h>

typedef struct waiting_request {
    list_link link;
    proto_client_message message;
} waiting_request;

typedef struct request_kind {
    void (*begin)(lobby_client *client);
    bool is_for_guests;
} request_kind;

static const request_kind request_kinds[] = {
    [PROTO_PLAY] = {play_begin, true},
    [PROTO_SIGN_UP] = {account_sign_up, true},
    [PROTO_SIGN_IN] = {account_sign_in, true},
    [PROTO_RECOVER] = {account_recover, true},
    [PROTO_RENAME] = {account_rename},
    [PROTO_NEW_RECOVERY_CODE] = {account_new_recovery_code},
    [PROTO_DELETE_ACCOUNT] = {account_delete},
    [PROTO_ENQUEUE] = {queue_enter},
    [PROTO_DEQUEUE] = {queue_leave},
    [PROTO_OPEN_ROOM] = {room_open},
    [PROTO_JOIN_ROOM] = {room_join},
    [PROTO_LEAVE_ROOM] = {room_leave},
    [PROTO_SET_ROOM] = {room_set},
    [PROTO_CHOOSE] = {room_choose},
    [PROTO_REMOVE_MEMBER] = {room_remove_member},
};

bool lobby_is_request(proto_type type) {
    return (size_t)type < COUNT_OF(request_kinds) && request_kinds[type].begin;
}

void client_add_request(lobby_client *client, const proto_client_message *request) {
    if (client->waiting.count == LOBBY_MAX_WAITING_REQUESTS) {
        client_count_refusal(client, "socket_rate");
        client_refuse_with(client, "busy");
        return;
    }
    waiting_request *added = memory_new(sizeof *added);
    added->message = *request;
    list_append(&client->waiting, &added->link, added);
}

static void begin_request(lobby_client *client) {
    waiting_request *first = list_take_first(&client->waiting);
    client->request = first->message;
    client->request_began_ms = lobby_now_ms(client->lobby);
    client->offer = (proto_account){0};
    free(first);
    const request_kind *kind = &request_kinds[client->request.type];
    lobby_refusal refusal;
    if (!client->player[0] && !kind->is_for_guests) {
        client_end_job_with(client, "no_account");
    } else if (!client_is_within(client, LIMIT_REQUESTS, &refusal)) {
        client_end_job(client, &refusal);
    } else {
        client_spend(client, LIMIT_REQUESTS);
        kind->begin(client);
    }
}

/* Nobody asked for this, so a store that is away is no error. */
static void on_looked(lobby_client *client, const char *refusal, const json_t *view) {
    client_conclude(client, view ? refusal : NULL, view, PROTO_UNKNOWN);
}

static bool begin_job(lobby_client *client) {
    bool has_account = client->player[0] != '\0';
    client->busy = true;
    if (has_account && client->probe.is_news) {
        client->probe.is_news = false;
        client_take_step(client, "echo", json_pack("{s:i}", "ping_ms", client->probe.ping_ms), on_looked);
    } else if (client->waiting.count > 0) {
        begin_request(client);
    } else if (has_account && client->is_stale) {
        client->is_stale = false;
        client_take_step(client, "look", NULL, on_looked);
    } else {
        client->busy = false;
        return false;
    }
    return true;
}

static void release(lobby_client *client) {
    while (client->waiting.count > 0) {
        free(list_take_first(&client->waiting));
    }
    buffer_free(&client->view.queued);
    buffer_free(&client->view.room);
    free(client);
}

static void resume_job(lobby_client *client) {
    void (*on_news)(lobby_client *) = client->on_news;
    client->on_news = NULL;
    client->is_stale = false;
    if (client->connection) {
        on_news(client);
    } else {
        client->busy = false;
    }
}

void client_await_news(lobby_client *client, void (*on_news)(lobby_client *client)) {
    client->on_news = on_news;
    client_carry_on(client);
}

void client_carry_on(lobby_client *client) {
    if (client->is_choosing_job) { /* a job has ended before its beginning returned */
        return;
    }
    client->is_choosing_job = true;
    if (client->on_news && (client->is_stale || !client->connection)) {
        resume_job(client);
    }
    while (!client->busy && client->connection && begin_job(client)) {
    }
    client->is_choosing_job = false;
    if (!client->busy && !client->connection) {
        client_depart(client);
        if (client->detached) {
            release(client);
        }
    }
}

void client_end_job(lobby_client *client, const lobby_refusal *refusal) {
    client_settle_match(client, NULL);
    if (refusal) {
        client_refuse(client, refusal);
    }
    client->busy = false;
    client_carry_on(client);
}

void client_end_job_with(lobby_client *client, const char *code) {
    client_refuse_with(client, code);
    client_end_job(client, NULL);
}
