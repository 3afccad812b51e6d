#include "match/epoch.h"

#include "base/clock.h"
#include "proto/messages.h"

#define TICK_NS (NS_PER_SECOND / PROTO_TICKS_PER_SECOND)

/* An epoch is announced in whole milliseconds, so less than one is no drift. */
#define DRIFT_LIMIT_NS NS_PER_MS

void epoch_anchor(epoch *clock, int32_t tick, int64_t start_ns) {
    *clock = (epoch){.number = clock->number + 1, .running = true, .tick = tick, .start_ns = start_ns};
}

void epoch_halt(epoch *clock, int32_t tick) {
    *clock = (epoch){.number = clock->number + 1, .tick = tick};
}

static int64_t time_until_ns(const epoch *clock, int32_t tick, int64_t now_ns) {
    if (!clock->running) {
        return 0;
    }
    int64_t ticks = (int64_t)tick - clock->tick;
    return clock->start_ns + ticks * NS_PER_SECOND / PROTO_TICKS_PER_SECOND - now_ns;
}

epoch_fit epoch_compare(const epoch *clock, int32_t tick, int64_t deadline_ns) {
    int64_t early_ns = time_until_ns(clock, tick, deadline_ns);
    if (!clock->running || early_ns > TICK_NS / 2) {
        return EPOCH_TOO_EARLY;
    }
    return early_ns > -DRIFT_LIMIT_NS && early_ns < DRIFT_LIMIT_NS ? EPOCH_ON_TIME : EPOCH_ADRIFT;
}

static int32_t saturate(int64_t number) {
    if (number > INT32_MAX) {
        return INT32_MAX;
    }
    return number < INT32_MIN ? INT32_MIN : (int32_t)number;
}

int32_t epoch_ticks_until(const epoch *clock, int32_t tick, int64_t now_ns) {
    int64_t early_ns = time_until_ns(clock, tick, now_ns) - DRIFT_LIMIT_NS;
    return early_ns > 0 ? saturate(early_ns / TICK_NS) : 0;
}

int32_t epoch_us_until(const epoch *clock, int32_t tick, int64_t now_ns) {
    return saturate(time_until_ns(clock, tick, now_ns) / NS_PER_US);
}

void epoch_encode(const epoch *clock, int64_t now_ns, buffer *bytes) {
    proto_epoch message = {
        .number = clock->number,
        .running = clock->running,
        .tick = clock->tick,
        .starts_in_ms = saturate(time_until_ns(clock, clock->tick, now_ns) / NS_PER_MS),
    };
    proto_encode_epoch(&message, bytes);
}

void epoch_encode_pong(const epoch *clock, uint32_t stamp, int32_t next_tick, int64_t now_ns, buffer *bytes) {
    proto_pong message = {
        .stamp = stamp,
        .tick = next_tick,
        .starts_in_us = epoch_us_until(clock, next_tick, now_ns),
    };
    proto_encode_pong(&message, bytes);
}
