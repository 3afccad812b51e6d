#include "cli/bench/delay.h"

#include "base/memory.h"
#include "sim/arithmetic.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((BENCH_MAX_RTT_MS + BENCH_MAX_JITTER_MS) / 2 < DELAY_WHEEL_MS, "a leg must fit the wheel");

typedef struct parcel {
    list_link in_wheel;
    list_link in_lane;
    delay_lane *lane;
    int64_t due_ms;
    delay_handler *on_arrival;
    void *owner;
    size_t size;
    uint8_t bytes[];
} parcel;

static int64_t leg_ms(delay_network *network) {
    uint32_t chance = sim_mix(++network->chance);
    int64_t twice_ms =
        network->rtt_ms - network->jitter_ms + (int64_t)(chance / 2 % (2 * network->jitter_ms + 1));
    /* An odd number is rounded either way by chance, so that the mean is right. */
    return twice_ms > 0 ? (twice_ms + chance % 2) / 2 : 0;
}

void delay_send(delay_network *network, delay_lane *lane, int64_t now_ms, delay_handler *on_arrival,
                void *owner, const void *bytes, size_t size) {
    if (network->count++ == 0) {
        network->delivered_ms = now_ms;
    }
    int64_t due_ms = now_ms + leg_ms(network);
    lane->last_due_ms = due_ms > lane->last_due_ms ? due_ms : lane->last_due_ms;

    parcel *sent = memory_new(sizeof *sent + size);
    *sent = (parcel){
        .lane = lane, .due_ms = lane->last_due_ms, .on_arrival = on_arrival, .owner = owner, .size = size};
    memcpy(sent->bytes, bytes, size);
    list_append(&lane->parcels, &sent->in_lane, sent);
    list_append(&network->wheel[sent->due_ms % DELAY_WHEEL_MS], &sent->in_wheel, sent);
}

static void take_out(delay_network *network, parcel *taken) {
    list_remove(&network->wheel[taken->due_ms % DELAY_WHEEL_MS], &taken->in_wheel);
    list_remove(&taken->lane->parcels, &taken->in_lane);
    network->count--;
}

/* After a long stall a slot may also hold parcels for the wheel's next turn. They come last in it. */
static parcel *first_due(delay_network *network) {
    const list_link *first = network->wheel[network->delivered_ms % DELAY_WHEEL_MS].first;
    return first && ((parcel *)first->owner)->due_ms <= network->delivered_ms ? first->owner : NULL;
}

void delay_deliver(delay_network *network, int64_t now_ms) {
    while (network->count > 0) {
        parcel *due = first_due(network);
        if (due) {
            take_out(network, due);
            due->on_arrival(due->owner, due->bytes, due->size);
            free(due);
        } else if (network->delivered_ms < now_ms) {
            network->delivered_ms++;
        } else {
            break;
        }
    }
}

void delay_clear(delay_network *network, delay_lane *lane) {
    LIST_EACH(link, &lane->parcels) {
        parcel *dropped = link->owner;
        take_out(network, dropped);
        free(dropped);
    }
    lane->last_due_ms = 0;
}
