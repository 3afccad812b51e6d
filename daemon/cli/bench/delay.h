/* A simulated network for --rtt and --jitter: holds each parcel for one leg of a round trip. Like TCP, it
 * keeps the order within a lane, so a slow parcel holds up those behind it. Time comes in from outside. */
#pragma once

#include "base/list.h"

#include <stdint.h>

enum {
    BENCH_MAX_RTT_MS = 500,
    BENCH_MAX_JITTER_MS = 200,
    DELAY_WHEEL_MS = 512,
};

typedef void delay_handler(void *owner, const uint8_t *bytes, size_t size);

/* One direction of one connection. A zeroed one is empty. */
typedef struct delay_lane {
    list parcels;
    int64_t last_due_ms;
} delay_lane;

/* Set the first two members and zero the rest. */
typedef struct delay_network {
    int64_t rtt_ms;
    int64_t jitter_ms; /* each leg is up to half of this shorter or longer, evenly spread */

    uint32_t chance;
    size_t count;
    int64_t delivered_ms;
    list wheel[DELAY_WHEEL_MS];
} delay_network;

/* Copies the bytes. The lane must not move or go while it holds any. */
void delay_send(delay_network *network, delay_lane *lane, int64_t now_ms, delay_handler *on_arrival,
                void *owner, const void *bytes, size_t size);

/* Delivers all that is due. A handler may send, and may clear any lane. */
void delay_deliver(delay_network *network, int64_t now_ms);

void delay_clear(delay_network *network, delay_lane *lane);
