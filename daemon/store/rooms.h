/* Rooms in the store, where a guest on any worker can find them. */
#pragma once

#include "store/store.h"

enum {
    STORE_ROOM_LIFE_MS = 60000 /* unless it is renewed */
};

typedef enum store_seating {
    STORE_SEAT_TAKEN,
    STORE_ROOM_UNKNOWN,
    STORE_ROOM_FULL,
    STORE_SEAT_UNKNOWN, /* Redis is away */
} store_seating;

typedef struct store_room {
    const char *worker; /* the host's */
    const uint8_t *request;
    size_t request_size;
} store_room;

/* `room` is NULL unless the seat was taken. */
typedef void store_seat_handler(void *context, store_seating seating, const store_room *room);

/* The store keeps `request` for the guest. STORE_NO when the code is in use. */
void store_open_room(store *self, const char *code, const char *owner, const buffer *request,
                     store_answer_handler *on_answer, void *context);

/* Does nothing unless the room is that owner's. */
void store_close_room(store *self, const char *code, const char *owner);

/* Of several who ask at once, exactly one gets it. */
void store_take_seat(store *self, const char *code, store_seat_handler *on_seat, void *context);
void store_free_seat(store *self, const char *code);

/* Calls `on_lost` for each room that is no longer there. */
void store_renew_rooms(store *self, const char *const *codes, size_t count,
                       void (*on_lost)(void *context, const char *code), void *context);
