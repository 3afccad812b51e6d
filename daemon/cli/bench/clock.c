#include "cli/bench/clock.h"

#include "base/clock.h"

enum {
    SPARE_TICKS = 1, /* for jitter */
    ROUND_TRIP_CREEP =
        8, /* a slower pong moves the estimate by this fraction, in case the path has changed */
};

static int64_t ticks_to_ns(int32_t ticks) {
    return ticks * NS_PER_SECOND / PROTO_TICKS_PER_SECOND;
}

uint32_t bench_clock_stamp(int64_t now_ns) {
    return (uint32_t)(now_ns / NS_PER_US);
}

void bench_clock_epoch(bench_clock *clock, const proto_epoch *epoch, int64_t now_ns) {
    int64_t sent_ns = now_ns - clock->round_trip_ns / 2;
    clock->running = epoch->running;
    clock->first_tick = epoch->tick;
    clock->tick_zero_ns = sent_ns + epoch->starts_in_ms * NS_PER_MS - ticks_to_ns(epoch->tick);
    clock->last_tick = INT32_MIN;
}

bool bench_clock_has_begun(const proto_epoch *epoch) {
    return epoch->running && epoch->starts_in_ms <= 0;
}

int64_t bench_clock_pong(bench_clock *clock, const proto_pong *pong, int64_t now_ns) {
    int64_t round_trip_ns = (uint32_t)(bench_clock_stamp(now_ns) - pong->stamp) * NS_PER_US;
    if (clock->round_trip_ns == 0 || round_trip_ns < clock->round_trip_ns) {
        clock->round_trip_ns = round_trip_ns;
    } else {
        clock->round_trip_ns += (round_trip_ns - clock->round_trip_ns) / ROUND_TRIP_CREEP;
    }
    /* A pong that was held up on one leg of its trip would skew the clock by half of that. */
    if (round_trip_ns <= clock->round_trip_ns + ticks_to_ns(1) / 2) {
        int64_t sent_ns = now_ns - round_trip_ns / 2;
        clock->tick_zero_ns = sent_ns + pong->starts_in_us * NS_PER_US - ticks_to_ns(pong->tick);
    }
    return round_trip_ns;
}

int32_t bench_clock_aim(bench_clock *clock, int64_t now_ns) {
    int64_t arrives_ns = now_ns + clock->round_trip_ns / 2 - clock->tick_zero_ns;
    int32_t next_tick =
        (int32_t)(arrives_ns / NS_PER_US * PROTO_TICKS_PER_SECOND / (NS_PER_SECOND / NS_PER_US)) + 1;
    if (next_tick + SPARE_TICKS > clock->last_tick) {
        clock->last_tick = next_tick + SPARE_TICKS;
    }
    return clock->last_tick;
}
