/* A room's host waits on one worker. Its guest takes the seat in the store, starts the match on its own
 * worker, and mails the host's messages across: each mail is the room's code and then one message. */
#include "base/memory.h"
#include "base/text.h"
#include "base/token.h"
#include "lobby/client.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    HOST_SEAT,
    GUEST_SEAT,
    ROOM_SEATS,
};

static const lobby_refusal unknown_room = {"unknown_room",
                                           {"There is no room with that code. Its host may have left."}};
static const lobby_refusal room_full = {"room_full", {"That room is full."}};
static const lobby_refusal own_room = {"own_room", {"That is your own room. Send its link to a friend."}};
static const lobby_refusal room_lost = {"room_lost", {"The server has lost your room. Open a new one."}};

typedef struct opening {
    lobby_client *host;
    proto_open_room request;
} opening;

typedef struct joining {
    lobby_client *guest;
    char code[LOBBY_CODE_LENGTH + 1];
    char host_worker[STORE_WORKER_ID_BYTES];
    proto_play wanted;
    proto_seated seated;
} joining;

static store *store_of(const lobby_client *client) {
    return client->lobby->host.store;
}

static bool can_play(const lobby *self, const proto_play *wanted, lobby_refusal *refusal) {
    lineup trial;
    if (!lobby_make_lineup(self, wanted, &trial, refusal)) {
        return false;
    }
    lineup_release(&trial);
    return true;
}

static void seat_host(proto_play *wanted, const proto_open_room *request) {
    wanted->settings = request->settings;
    wanted->seats.count = ROOM_SEATS;
    PROTO_SET_TEXT(wanted->seats.items[HOST_SEAT].fighter, request->fighter);
}

static void encode_room(const char *code, const proto_play *wanted, int seat, bool full, buffer *message) {
    proto_room room = {.seat = seat, .seats.count = ROOM_SEATS};
    PROTO_SET_TEXT(room.code, code);
    for (int i = 0; i < ROOM_SEATS; i++) {
        room.seats.items[i].taken = full || i == HOST_SEAT;
        PROTO_SET_TEXT(room.seats.items[i].fighter, wanted->seats.items[i].fighter);
    }
    proto_encode_room(&room, message);
}

static void encode_ticket(const proto_seated *all, int seat, buffer *message) {
    proto_seated own = *all;
    own.tickets.count = 1;
    own.tickets.items[0] = all->tickets.items[seat];
    proto_encode_seated(&own, message);
}

void room_leave(lobby_client *client) {
    if (client->host_link.owner) {
        list_remove(&client->lobby->hosts, &client->host_link);
        store_close_room(store_of(client), client->room_code, client->room_owner);
    }
}

static void try_code(opening *attempt);

static void on_opened(void *context, store_answer answer) {
    opening *attempt = context;
    lobby_client *host = attempt->host;
    bool still_wanted = host->host_link.owner != NULL;
    if (still_wanted && answer == STORE_NO) {
        try_code(attempt);
        return;
    }
    if (answer == STORE_UNKNOWN) {
        room_leave(host);
    } else if (still_wanted) {
        proto_play wanted = {0};
        seat_host(&wanted, &attempt->request);
        buffer message = {0};
        encode_room(host->room_code, &wanted, HOST_SEAT, false, &message);
        client_send(host, &message);
    }
    free(attempt);
    client_end_request(host, answer == STORE_UNKNOWN ? &lobby_store_unavailable : NULL);
}

static void try_code(opening *attempt) {
    lobby_client *host = attempt->host;
    token_make(host->room_code, LOBBY_CODE_LENGTH, TOKEN_CAPITALS);
    token_make(host->room_owner, LOBBY_OWNER_LENGTH, TOKEN_ALPHABET);
    buffer request = {0};
    proto_encode_open_room(&attempt->request, &request);
    store_open_room(store_of(host), host->room_code, host->room_owner, &request, on_opened, attempt);
    buffer_free(&request);
}

void room_open(lobby_client *client, const proto_open_room *request) {
    proto_play wanted = {0};
    seat_host(&wanted, request);
    lobby_refusal refusal;
    if (!can_play(client->lobby, &wanted, &refusal)) {
        client_end_request(client, &refusal);
        return;
    }
    room_leave(client);
    list_append(&client->lobby->hosts, &client->host_link, client);
    opening *attempt = memory_new(sizeof *attempt);
    *attempt = (opening){client, *request};
    try_code(attempt);
}

static void end_joining(joining *attempt, const lobby_refusal *refusal) {
    client_end_request(attempt->guest, refusal);
    free(attempt);
}

static void give_up_seat(joining *attempt, const lobby_refusal *refusal) {
    store_free_seat(store_of(attempt->guest), attempt->code);
    end_joining(attempt, refusal);
}

static void on_host_told(void *context, store_answer answer) {
    joining *attempt = context;
    if (answer != STORE_YES) {
        give_up_seat(attempt, answer == STORE_NO ? &unknown_room : &lobby_store_unavailable);
        return;
    }
    buffer message = {0};
    encode_room(attempt->code, &attempt->wanted, GUEST_SEAT, true, &message);
    client_send(attempt->guest, &message);
    encode_ticket(&attempt->seated, GUEST_SEAT, &message);
    client_send(attempt->guest, &message);
    end_joining(attempt, NULL);
}

static void on_started(void *context, const proto_seated *seated, const lobby_refusal *refusal) {
    joining *attempt = context;
    if (!seated) {
        give_up_seat(attempt, refusal);
        return;
    }
    attempt->seated = *seated;
    buffer mail = {0};
    buffer_append(&mail, attempt->code, LOBBY_CODE_LENGTH);
    encode_room(attempt->code, &attempt->wanted, HOST_SEAT, true, &mail);
    store_send_mail(store_of(attempt->guest), attempt->host_worker, &mail, NULL, NULL);
    mail.size = LOBBY_CODE_LENGTH;
    encode_ticket(seated, HOST_SEAT, &mail);
    store_send_mail(store_of(attempt->guest), attempt->host_worker, &mail, on_host_told, attempt);
    buffer_free(&mail);
}

static void start_room_match(joining *attempt, const store_room *room) {
    proto_client_message request;
    lobby_refusal refusal;
    if (!attempt->guest->connection ||
        !proto_decode_client(&request, room->request, room->request_size, &refusal.why) ||
        request.type != PROTO_OPEN_ROOM) {
        give_up_seat(attempt, &unknown_room);
        return;
    }
    TEXT_COPY(attempt->host_worker, room->worker);
    seat_host(&attempt->wanted, &request.open_room);
    const lobby *self = attempt->guest->lobby;
    lineup players;
    if (lobby_make_lineup(self, &attempt->wanted, &players, &refusal)) {
        self->host.start_match(self->host.starter, &players, &(billing){.kind = BILLING_ROOM}, on_started,
                               attempt);
    } else {
        give_up_seat(attempt, &refusal);
    }
}

static void on_seat(void *context, store_seating seating, const store_room *room) {
    static const lobby_refusal *const refusals[] = {
        [STORE_ROOM_UNKNOWN] = &unknown_room,
        [STORE_ROOM_FULL] = &room_full,
        [STORE_SEAT_UNKNOWN] = &lobby_store_unavailable,
    };
    if (seating == STORE_SEAT_TAKEN) {
        start_room_match(context, room);
    } else {
        end_joining(context, refusals[seating]);
    }
}

/* People type codes, so case does not matter. */
static bool read_code(char code[LOBBY_CODE_LENGTH + 1], const char *typed) {
    bool fits = text_copy(code, LOBBY_CODE_LENGTH + 1, typed);
    for (char *letter = code; *letter; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return fits && token_is_valid(code, LOBBY_CODE_LENGTH, TOKEN_CAPITALS);
}

void room_join(lobby_client *client, const proto_join_room *request) {
    joining *attempt = memory_new(sizeof *attempt);
    attempt->guest = client;
    attempt->wanted.seats.count = ROOM_SEATS;
    PROTO_SET_TEXT(attempt->wanted.seats.items[GUEST_SEAT].fighter, request->fighter);
    lobby_refusal refusal;
    if (!read_code(attempt->code, request->code)) {
        end_joining(attempt, &unknown_room);
    } else if (client->host_link.owner && strcmp(client->room_code, attempt->code) == 0) {
        end_joining(attempt, &own_room);
    } else if (!can_play(client->lobby, &attempt->wanted, &refusal)) {
        end_joining(attempt, &refusal);
    } else {
        store_take_seat(store_of(client), attempt->code, on_seat, attempt);
    }
}

static lobby_client *find_host(const lobby *self, const char *code) {
    LIST_EACH(link, &self->hosts) {
        lobby_client *host = link->owner;
        if (memcmp(host->room_code, code, LOBBY_CODE_LENGTH) == 0) {
            return host;
        }
    }
    return NULL;
}

void lobby_deliver_mail(lobby *self, const char *bytes, size_t size) {
    lobby_client *host = size > LOBBY_CODE_LENGTH ? find_host(self, bytes) : NULL;
    if (host) {
        self->host.send(host->connection, (const uint8_t *)bytes + LOBBY_CODE_LENGTH,
                        size - LOBBY_CODE_LENGTH);
    }
}

static void on_room_lost(void *context, const char *code) {
    lobby_client *host = find_host(context, code);
    if (host) {
        room_leave(host);
        client_refuse(host, &room_lost);
    }
}

void lobby_renew_rooms(lobby *self) {
    if (self->hosts.count == 0) {
        return;
    }
    const char **codes = memory_new(self->hosts.count * sizeof *codes);
    size_t count = 0;
    LIST_EACH(link, &self->hosts) {
        codes[count++] = ((const lobby_client *)link->owner)->room_code;
    }
    store_renew_rooms(self->host.store, codes, count, on_room_lost, self);
    free(codes);
}
