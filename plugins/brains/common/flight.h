/* A body in the air: how to steer it onto a ledge, and a rehearsal of where that steering takes it. */
#pragma once

#include "ledges.h"

typedef struct flight {
    arena_point place;
    arena_point speed;
    int32_t tick;
    int32_t wind;
    bool drops;   /* through the one-way platform that it starts on */
    int32_t onto; /* the ledge to steer for; NONE: it is left to fall */
    bool fetches; /* it means to touch `item` */
    bool swerves; /* and steers for that first */
    arena_point item;
} flight;

typedef struct landing {
    int32_t on;    /* NONE for a hazard or the pit, or when it would slide off again */
    bool has_item; /* it touched it */
    int32_t x_mm;
    int32_t ticks;
} landing;

/* The fighter as it is, left to fall. */
flight flight_of(const arena_observation *seen);

/* Whether a body with its feet at that place touches the item, with a little to spare. */
bool flight_touches(const arena_figure *self, arena_point feet, arena_point item);

/* How long until it comes down to the height of that ledge, or NONE if it never gets so high. */
int32_t flight_ticks_until(const flight *body, const ledges *found, const arena_observation *seen,
                           int32_t index);

/* Which way to hold the stick: -1, 0 or 1. */
int32_t flight_steer(const flight *body, const ledges *found, const arena_observation *seen);

/* Follows it for up to three seconds, with walls, ceilings and moving platforms. */
landing flight_rehearse(flight body, const ledges *found, const arena_observation *seen);
