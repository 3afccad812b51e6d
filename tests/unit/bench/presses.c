/* The load tool's count of presses must be able to show a loss. */
#include "cli/bench/presses.h"

#include <criterion/criterion.h>

enum {
    LIGHT = ARENA_BUTTON_LIGHT,
    MEDIUM = ARENA_BUTTON_MEDIUM,
};

static bench_press_totals totals;
static bench_presses ledger = {.totals = &totals};

static void send_two_presses(void) {
    bench_presses_sent(&ledger, (bench_press){.sequence = 1, .tick = 10, .button = LIGHT});
    bench_presses_sent(&ledger, (bench_press){.sequence = 3, .tick = 20, .button = MEDIUM});
}

TestSuite(presses, .init = send_two_presses);

static void expect_totals(int64_t applied, int64_t unseen, int64_t lost) {
    cr_expect_eq(totals.applied, applied);
    cr_expect_eq(totals.unseen, unseen);
    cr_expect_eq(totals.lost, lost);
}

Test(presses, a_press_is_applied_when_the_stream_shows_it_going_down) {
    bench_presses_shown(&ledger, 10, LIGHT);
    bench_presses_shown(&ledger, 22, LIGHT | MEDIUM);
    bench_presses_acknowledged(&ledger, 3);
    expect_totals(2, 0, 0);
    cr_expect_eq(totals.on_time, 1);
}

Test(presses, an_ack_alone_shows_a_loss) {
    bench_presses_acknowledged(&ledger, 2);
    expect_totals(0, 0, 1);
}

Test(presses, one_that_is_overtaken_is_lost) {
    bench_presses_shown(&ledger, 20, MEDIUM);
    bench_presses_shown(&ledger, 21, LIGHT);
    expect_totals(1, 0, 1);
}

Test(presses, a_button_that_goes_down_before_its_tick_is_not_that_press) {
    bench_presses_shown(&ledger, 9, LIGHT);
    bench_presses_shown(&ledger, 10, LIGHT | ARENA_LEFT);
    expect_totals(0, 0, 0);
}

Test(presses, across_a_reconnection_what_arrived_is_unseen_and_the_rest_is_lost) {
    bench_presses_rejoined(&ledger, 2);
    bench_presses_snapshot(&ledger, 0);
    bench_presses_acknowledged(&ledger, 3);
    expect_totals(0, 1, 1);
}

Test(presses, at_the_end_only_a_recent_press_is_still_in_flight) {
    bench_presses_ended(&ledger, 20 + BENCH_MAX_FLIGHT_TICKS);
    expect_totals(0, 0, 1);
}

Test(presses, a_full_ledger_writes_off_its_oldest) {
    for (uint32_t index = 0; index < BENCH_MAX_PRESSES_IN_FLIGHT; index++) {
        bench_presses_sent(&ledger, (bench_press){.sequence = 4 + index, .tick = 30, .button = LIGHT});
    }
    expect_totals(0, 0, 2);
}

Test(presses, a_takeover_loses_those_shown_on_the_ticks_that_it_takes_back) {
    bench_presses_shown(&ledger, 10, LIGHT);
    bench_presses_shown(&ledger, 20, MEDIUM);
    bench_presses_moved(&ledger, 20);
    expect_totals(1, 0, 1);
    cr_expect_eq(totals.on_time, 1);
}

Test(presses, a_takeover_settles_those_in_flight_by_their_ticks) {
    bench_presses_moved(&ledger, 15);
    expect_totals(0, 1, 1);
}
