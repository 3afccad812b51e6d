/* What a match does with `input` messages. */
#include "harness.h"
#include "match/input_queue.h"

TestSuite(inputs, .init = harness_open, .fini = harness_close);

static peer *left;
static peer *right;

Test(inputs, an_early_input_waits_for_its_tick_and_is_acknowledged_with_its_margin) {
    start_duel(&left, &right);
    beat();
    peer_press(left, 0, 4, LIGHT);
    run_beats(5);
    EXPECT_CHANGES(left, {4, 0, LIGHT});
    cr_expect(left->ack.seat == 0 && left->ack.sequence == 1 && left->ack.margin_ticks == 3);
    cr_expect_eq(right->ack.sequence, 0);
    cr_expect(the.counters.inputs == 1 && the.counters.late_inputs == 0);
}

Test(inputs, a_late_input_is_applied_on_the_next_tick) {
    start_duel(&left, &right);
    run_beats(8);
    peer_press(left, 0, 5, LIGHT);
    beat();
    EXPECT_CHANGES(left, {8, 0, LIGHT});
    cr_expect_eq(left->ack.margin_ticks, -3);
    cr_expect_eq(the.counters.late_inputs, 1);
}

Test(inputs, an_ack_has_the_newest_sequence_and_the_least_margin_since_the_last_update) {
    start_duel(&left, &right);
    beat();
    peer_press(left, 0, 2, LIGHT);
    peer_press(left, 0, 5, 0);
    run_beats(5);
    cr_expect(left->ack.sequence == 2 && left->ack.margin_ticks == 1);
    peer_press(left, 0, 10, 0);
    run_beats(6);
    cr_expect(left->ack.sequence == 3 && left->ack.margin_ticks == 4);
}

Test(inputs, a_burst_of_taps_is_applied_once_and_in_order) {
    start_duel(&left, &right);
    run_beats(30);
    const arena_input burst[] = {LIGHT, 0, LIGHT, 0, MEDIUM, 0};
    for (int index = 0; index < 6; index++) {
        peer_press(left, 0, 10 + index, burst[index]);
    }
    run_beats(20);
    EXPECT_CHANGES(right, {30, 0, LIGHT}, {31, 0, 0}, {32, 0, LIGHT}, {33, 0, MEDIUM}, {34, 0, 0});
}

Test(inputs, the_far_future_a_seen_sequence_and_anothers_seat_change_nothing) {
    start_duel(&left, &right);
    peer *watcher = peer_join(NULL);
    beat();
    peer_send_input(left, (proto_input){.seat = 0, .sequence = 5, .tick = 1, .buttons = 0});
    peer_send_input(left, (proto_input){.seat = 0, .sequence = 5, .tick = 1, .buttons = LIGHT});
    peer_send_input(left, (proto_input){.seat = 0, .sequence = 4, .tick = 1, .buttons = LIGHT});
    peer_send_input(left, (proto_input){.seat = 0, .sequence = 90, .tick = 62, .buttons = LIGHT});
    peer_send_input(left, (proto_input){.seat = 0, .sequence = 91, .tick = INT32_MAX, .buttons = LIGHT});
    peer_send_input(left, (proto_input){.seat = 1, .sequence = 92, .tick = 1, .buttons = LIGHT});
    peer_send_input(left, (proto_input){.seat = -1, .sequence = 93, .tick = 1, .buttons = LIGHT});
    peer_send_input(left, (proto_input){.seat = 32, .sequence = 94, .tick = 1, .buttons = LIGHT});
    peer_send_input(watcher, (proto_input){.seat = 0, .sequence = 95, .tick = 1, .buttons = LIGHT});
    peer_send_input(left, (proto_input){.seat = 0, .sequence = 6, .tick = 61, .buttons = MEDIUM});
    run_beats(61);
    EXPECT_CHANGES(right, {61, 0, MEDIUM});
    cr_expect_eq(the.counters.ignored_inputs, 8);
}

Test(inputs, unknown_bits_are_cleared_and_the_distant_past_is_only_late) {
    start_duel(&left, &right);
    beat();
    peer_send_input(left, (proto_input){.sequence = 1, .tick = INT32_MIN, .buttons = 0xfffff800 | LIGHT});
    beat();
    EXPECT_CHANGES(left, {1, 0, LIGHT});
    cr_expect_lt(left->ack.margin_ticks, 0);
}

Test(inputs, a_held_button_stays_held_while_it_is_resent_and_goes_neutral_after_a_second_of_silence) {
    start_duel(&left, &right);
    for (int32_t tick = 0; tick <= 120; tick += 15) {
        peer_press(left, 0, tick, ARENA_BUTTON_BLOCK);
        run_beats(15);
    }
    run_beats(46);
    EXPECT_CHANGES(left, {0, 0, ARENA_BUTTON_BLOCK}, {180, 0, 0});
}

Test(inputs, what_is_mashed_before_the_start_does_not_fire_but_what_is_held_or_meant_for_later_does) {
    create_match(NULL, NULL, 99);
    left = peer_join(TOKEN_0);
    for (int index = 0; index < 4 * INPUT_QUEUE_CAPACITY; index++) {
        peer_press(left, 0, 0, index % 2 ? ARENA_RIGHT : LIGHT);
    }
    right = peer_join(TOKEN_1);
    count_down();
    peer_press(left, 0, 2, MEDIUM);
    run_beats(6);
    EXPECT_CHANGES(right, {0, 0, ARENA_RIGHT}, {2, 0, MEDIUM});
}

Test(inputs, a_flood_closes_its_connection_and_loses_nothing_that_was_queued) {
    start_duel(&left, &right);
    beat();
    for (int index = 0; index <= INPUT_QUEUE_CAPACITY; index++) {
        peer_press(left, 0, 1, index % 2 ? 0 : LIGHT);
    }
    expect_refused(left, "input_flood");
    run_beats(2 * INPUT_QUEUE_CAPACITY);
    cr_expect_eq(right->change_count, INPUT_QUEUE_CAPACITY);
    cr_expect_eq(the.counters.input_floods, 1);
}

Test(inputs, a_report_of_disagreement_is_counted) {
    start_duel(&left, &right);
    buffer message = {0};
    proto_encode_disagree(&(proto_disagree){.tick = 0}, &message);
    peer_send(left, &message);
    cr_expect_eq(the.counters.disagreements, 1);
}
