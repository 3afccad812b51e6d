/* Rewinding: what a `recall` gives, and what it may cost. */
#include "harness.h"
#include "replay/playback.h"

TestSuite(history, .init = harness_open, .fini = harness_close);

static peer *left;
static peer *right;

/* Both seats change their input on every tick, which makes a long log. */
static void fidget(int ticks) {
    for (int index = 0; index < ticks; index++) {
        arena_input buttons = next_tick() % 2 ? ARENA_BUTTON_BLOCK | ARENA_DOWN : 0;
        peer_press(left, 0, next_tick(), buttons);
        peer_press(right, 1, next_tick(), buttons);
        cr_assert(beat());
        left->change_count = right->change_count = 0;
    }
}

/* Steps from the start through the log that a peer has put together. */
static uint64_t hash_after(const peer *recaller, int32_t ticks) {
    replay record = {
        .descriptor = &the.setup.descriptor, .inputs = recaller->log, .ticks = recaller->history.tick};
    replay_cursor cursor = {.record = &record};
    replay_change change;
    bool has_change = replay_next_change(&cursor, &change);
    arena_input held[SIM_MAX_FIGHTERS] = {0};
    sim_state state;
    sim_start(&the.setup, &state);
    while (state.tick < ticks) {
        for (; has_change && change.tick == state.tick; has_change = replay_next_change(&cursor, &change)) {
            held[change.seat] = change.input;
        }
        sim_events events;
        sim_step(&the.setup, &state, held, &events);
    }
    return sim_hash(&state);
}

Test(history, a_latecomer_rewinds_to_the_state_that_was_live) {
    create_match("hard", "hard", 60);
    peer *early = peer_join(NULL);
    count_down();
    run_beats(250);
    sim_state then = early->state;
    run_beats(100);

    peer *late = peer_join(NULL);
    peer_recall(late, 0);
    beat();
    cr_assert_eq(late->history.tick, next_tick());
    cr_expect_eq(hash_after(late, then.tick), sim_hash(&then));
    cr_expect_eq(hash_after(late, early->state.tick), sim_hash(&early->state));
}

Test(history, before_the_first_tick_the_log_is_empty) {
    create_match("hard", "hard", 60);
    peer *watcher = peer_join(NULL);
    peer_recall(watcher, 0);
    beat();
    cr_assert_eq(watcher->counts[PROTO_HISTORY], 1);
    cr_expect(watcher->history.size == 0 && watcher->history.tick == 0 && watcher->log.size == 0);
}

Test(history, a_long_log_comes_in_pieces) {
    start_duel(&left, &right);
    fidget(3000);
    peer *watcher = peer_join(NULL);
    peer_recall(watcher, 0);
    beat();
    cr_assert_eq(watcher->log.size, PROTO_MAX_HISTORY_BYTES);
    cr_assert_gt(watcher->history.size, PROTO_MAX_HISTORY_BYTES);
    peer_recall(watcher, PROTO_MAX_HISTORY_BYTES);
    run_beats(MATCH_HISTORY_GAP_BEATS);
    cr_assert_eq(watcher->log.size, (size_t)watcher->history.size);
    cr_expect_eq(hash_after(watcher, left->state.tick), sim_hash(&left->state));
}

Test(history, asking_without_end_earns_one_answer_in_six_beats) {
    start_duel(&left, &right);
    peer *greedy = peer_join(NULL);
    for (int beats = 0; beats < 60; beats++) {
        for (int index = 0; index < 20; index++) {
            peer_recall(greedy, 0);
        }
        beat();
    }
    cr_expect_eq(greedy->counts[PROTO_HISTORY], 60 / MATCH_HISTORY_GAP_BEATS);
}

Test(history, a_greedy_crowd_is_answered_in_turn_and_two_a_beat) {
    start_duel(&left, &right);
    peer *crowd[30];
    for (int index = 0; index < 30; index++) {
        crowd[index] = peer_join(NULL);
    }
    for (uint64_t beats = 1; beats <= 30; beats++) {
        for (int index = 0; index < 30; index++) {
            peer_recall(crowd[index], 0);
        }
        beat();
        cr_assert_eq(the.counters.recalls, beats * MATCH_HISTORIES_A_BEAT);
    }
    for (int index = 0; index < 30; index++) {
        cr_expect_eq(crowd[index]->counts[PROTO_HISTORY], 2);
    }
}

Test(history, viewers_who_are_backed_up_or_gone_hold_nobody_up) {
    start_duel(&left, &right);
    peer *askers[6];
    for (int index = 0; index < 6; index++) {
        askers[index] = peer_join(NULL);
        askers[index]->backed_up = index < 4;
        peer_recall(askers[index], 0);
    }
    peer_leave(askers[4]);
    beat();
    cr_expect(askers[5]->counts[PROTO_HISTORY] == 1 && the.counters.recalls == 1);
    askers[0]->backed_up = false;
    beat();
    cr_expect(askers[0]->counts[PROTO_HISTORY] == 1 && the.counters.recalls == 2);
}

Test(history, an_offset_outside_the_log_is_refused) {
    start_duel(&left, &right);
    fidget(10);
    int32_t size = (int32_t)match_replay(the.match)->inputs.size;
    const int32_t offsets[] = {-1, size + 1, INT32_MAX};
    for (int index = 0; index < 3; index++) {
        peer *watcher = peer_join(NULL);
        peer_recall(watcher, offsets[index]);
        expect_refused(watcher, "malformed");
    }
}
