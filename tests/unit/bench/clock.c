#include "base/clock.h"
#include "cli/bench/clock.h"

#include <criterion/criterion.h>

/* Tick 60 is due 10 ms after the pong leaves the server, which is half-way through its trip. */
static void hear_pong(bench_clock *clock, int64_t ping_ms, int64_t pong_ms) {
    proto_pong pong = {.stamp = bench_clock_stamp(ping_ms * NS_PER_MS), .tick = 60, .starts_in_us = 10000};
    bench_clock_pong(clock, &pong, pong_ms * NS_PER_MS);
}

Test(clock, an_input_is_aimed_one_tick_past_the_first_that_it_can_reach) {
    bench_clock clock = {0};
    bench_clock_epoch(&clock, &(proto_epoch){.running = true}, 0);
    hear_pong(&clock, 5000, 5100);
    /* It arrives at 5,150 ms, and tick 66 is due at 5,160. */
    cr_expect_eq(bench_clock_aim(&clock, 5100 * NS_PER_MS), 67);
}

Test(clock, a_pong_that_was_held_up_does_not_move_the_clock) {
    bench_clock clock = {0};
    hear_pong(&clock, 5000, 5002);
    int64_t tick_zero_ns = clock.tick_zero_ns;
    hear_pong(&clock, 5000, 5300);
    cr_expect_eq(clock.tick_zero_ns, tick_zero_ns);
}

Test(clock, only_a_new_epoch_takes_the_aim_back) {
    bench_clock clock = {0};
    bench_clock_epoch(&clock, &(proto_epoch){.running = true, .tick = 200}, 5000 * NS_PER_MS);
    int32_t aimed = bench_clock_aim(&clock, 5001 * NS_PER_MS);
    hear_pong(&clock, 5000, 5002);
    cr_expect_eq(bench_clock_aim(&clock, 5002 * NS_PER_MS), aimed);
    bench_clock_epoch(&clock, &(proto_epoch){.running = true, .tick = 100}, 5003 * NS_PER_MS);
    cr_expect_eq(bench_clock_aim(&clock, 5003 * NS_PER_MS), 102);
}
