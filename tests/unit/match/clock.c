/* Epochs and pongs. */
#include "base/clock.h"

#include "harness.h"

TestSuite(clock, .init = harness_open, .fini = harness_close);

static peer *left;
static peer *right;

Test(clock, tick_zero_comes_two_seconds_after_the_last_person_joins) {
    create_match(NULL, NULL, 99);
    left = peer_join(TOKEN_0);
    run_beats(200);
    cr_expect_not(left->epoch.running);

    right = peer_join(TOKEN_1);
    beat();
    cr_expect(left->epoch.running && left->epoch.number == 1 && left->epoch.tick == 0);
    cr_expect_eq(left->epoch.starts_in_ms, 2000);
    run_beats(119);
    cr_expect_eq(next_tick(), 0);
    beat();
    cr_expect_eq(next_tick(), 1);
}

Test(clock, a_client_never_has_a_second_of_silence_before_the_start) {
    create_match(NULL, NULL, 99);
    left = peer_join(TOKEN_0);
    peer *watcher = peer_join(NULL);
    for (int second = 0; second < 4; second++) {
        int heard[] = {left->messages, watcher->messages};
        run_beats(40);
        cr_assert(left->messages > heard[0] && watcher->messages > heard[1]);
    }
}

Test(clock, a_late_joiner_is_told_when_the_epoch_began) {
    start_duel(&left, &right);
    run_beats(61);
    peer *watcher = peer_join(NULL);
    cr_expect(watcher->epoch.running && watcher->epoch.tick == 0);
    cr_expect_eq(watcher->epoch.starts_in_ms, -1000);
}

Test(clock, a_pong_says_when_the_next_tick_is_due) {
    start_duel(&left, &right);
    run_beats(10);
    the.now_ns += 5 * NS_PER_MS;
    peer_ping(left, UINT32_MAX);
    cr_expect(left->pong.stamp == UINT32_MAX && left->pong.tick == 10);
    cr_expect_eq(left->pong.starts_in_us, 11666);
}

Test(clock, in_the_countdown_a_pong_and_a_margin_count_the_wait) {
    create_match(NULL, "easy", 99);
    left = peer_join(TOKEN_0);
    run_beats(COUNTDOWN_BEATS - 2);
    peer_ping(left, 0);
    cr_expect(left->pong.tick == 0 && left->pong.starts_in_us == 50000);
    peer_press(left, 0, 1, LIGHT);
    run_beats(2 + PROTO_BATCH_TICKS + 1);
    cr_expect_eq(left->ack.margin_ticks, 3);
}

Test(clock, catching_up_on_missed_beats_keeps_the_epoch) {
    start_duel(&left, &right);
    for (int index = 0; index < 600; index++) {
        skip_beats(1);
        match_tick(the.match, the.now_ns, the.now_ns + 50 * NS_PER_MS);
    }
    cr_expect(next_tick() == 600 && left->epoch.number == 1);
}

Test(clock, beats_that_are_left_out_begin_an_epoch_and_lose_no_tick) {
    start_duel(&left, &right);
    peer *watcher = peer_join(NULL);
    run_beats(10);
    skip_beats(30);
    run_beats(20);
    cr_expect_eq(next_tick(), 30);
    cr_expect(left->epoch.number == 2 && left->epoch.tick == 10 && left->epoch.starts_in_ms == 0);
    cr_expect_eq(watcher->epoch.number, 2);
    cr_expect_eq(the.counters.reanchors, 1);
}
