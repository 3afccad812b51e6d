#include "store/rooms.h"

#include "base/memory.h"
#include "store/scripts.h"

#include <stdlib.h>
#include <string.h>

typedef struct room_relay {
    store_seat_handler *on_seat;
    void (*on_lost)(void *context, const char *code);
    void *context;
} room_relay;

static room_relay *keep(room_relay relay) {
    room_relay *kept = memory_new(sizeof *kept);
    *kept = relay;
    return kept;
}

void store_open_room(store *self, const char *code, const char *owner, const buffer *request,
                     store_answer_handler *on_answer, void *context) {
    store_command arguments = COMMAND(code, owner, store_worker_id(self));
    command_add_bytes(&arguments, request->data, request->size);
    command_add_number(&arguments, STORE_ROOM_LIFE_MS);
    store_run(self, SCRIPT_OPEN_ROOM, arguments, store_report_answer,
              store_new_answer_relay(on_answer, context));
}

void store_close_room(store *self, const char *code, const char *owner) {
    store_run(self, SCRIPT_CLOSE_ROOM, COMMAND(code, owner), NULL, NULL);
}

static void report_seat(void *context, const redisReply *reply) {
    room_relay *relay = context;
    if (!reply) {
        relay->on_seat(relay->context, STORE_SEAT_UNKNOWN, NULL);
    } else if (reply->elements == 1) {
        bool full = strcmp(reply->element[0]->str, "full") == 0;
        relay->on_seat(relay->context, full ? STORE_ROOM_FULL : STORE_ROOM_UNKNOWN, NULL);
    } else {
        const redisReply *request = reply->element[2];
        store_room room = {reply->element[1]->str, (const uint8_t *)request->str, request->len};
        relay->on_seat(relay->context, STORE_SEAT_TAKEN, &room);
    }
    free(relay);
}

void store_take_seat(store *self, const char *code, store_seat_handler *on_seat, void *context) {
    store_run(self, SCRIPT_TAKE_SEAT, COMMAND(code), report_seat,
              keep((room_relay){.on_seat = on_seat, .context = context}));
}

void store_free_seat(store *self, const char *code) {
    store_run(self, SCRIPT_FREE_SEAT, COMMAND(code), NULL, NULL);
}

static void report_lost(void *context, const redisReply *reply) {
    room_relay *relay = context;
    for (size_t i = 0; reply && i < reply->elements; i++) {
        relay->on_lost(relay->context, reply->element[i]->str);
    }
    free(relay);
}

void store_renew_rooms(store *self, const char *const *codes, size_t count,
                       void (*on_lost)(void *context, const char *code), void *context) {
    store_command arguments = {0};
    command_add_number(&arguments, STORE_ROOM_LIFE_MS);
    for (size_t i = 0; i < count; i++) {
        command_add(&arguments, codes[i]);
    }
    store_run(self, SCRIPT_RENEW_ROOMS, arguments, report_lost,
              keep((room_relay){.on_lost = on_lost, .context = context}));
}
