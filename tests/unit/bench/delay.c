#include "cli/bench/delay.h"

#include <criterion/criterion.h>
#include <string.h>

static delay_network network;
static int64_t now_ms = 1000000;

typedef struct receiver {
    delay_lane lane;
    int64_t count;
    int64_t last_sent_ms;
    int64_t shortest_ms;
    int64_t longest_ms;
    int64_t total_ms;
    bool out_of_order;
} receiver;

static void receive(void *owner, const uint8_t *bytes, size_t size) {
    receiver *end = owner;
    int64_t sent_ms = 0;
    memcpy(&sent_ms, bytes, size);
    int64_t took_ms = now_ms - sent_ms;
    end->out_of_order |= sent_ms < end->last_sent_ms;
    end->last_sent_ms = sent_ms;
    end->shortest_ms = end->count++ == 0 || took_ms < end->shortest_ms ? took_ms : end->shortest_ms;
    end->longest_ms = took_ms > end->longest_ms ? took_ms : end->longest_ms;
    end->total_ms += took_ms;
}

static void send_now(receiver *end) {
    delay_send(&network, &end->lane, now_ms, receive, end, &now_ms, sizeof now_ms);
}

static void pass(int64_t ms) {
    while (ms-- > 0) {
        delay_deliver(&network, ++now_ms);
    }
}

Test(delay, a_leg_is_half_the_round_trip_give_or_take_half_the_jitter) {
    network = (delay_network){.rtt_ms = 100, .jitter_ms = 20};
    receiver end = {0};
    for (int i = 0; i < 2000; i++) {
        send_now(&end);
        pass(70);
    }
    cr_assert(end.count == 2000 && end.shortest_ms == 40 && end.longest_ms == 60);
    cr_assert_float_eq((double)end.total_ms / 2000, 50, 0.5);
}

Test(delay, order_is_kept_under_jitter_and_through_a_stall_longer_than_the_wheel) {
    network = (delay_network){.rtt_ms = BENCH_MAX_RTT_MS, .jitter_ms = BENCH_MAX_JITTER_MS};
    receiver end = {0};
    for (int i = 0; i < 3000; i++) {
        send_now(&end);
        now_ms++;
        pass(i < 1000 || i > 2500);
    }
    pass(DELAY_WHEEL_MS);
    cr_assert(end.count == 3000 && !end.out_of_order && end.shortest_ms >= 150);
}

Test(delay, clearing_a_lane_drops_only_its_own_parcels) {
    network = (delay_network){.rtt_ms = 10};
    receiver ends[2] = {0};
    send_now(&ends[0]);
    send_now(&ends[1]);
    delay_clear(&network, &ends[0].lane);
    pass(5);
    cr_assert(ends[0].count == 0 && ends[1].count == 1 && network.count == 0);
}
