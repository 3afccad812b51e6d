/* Who is sent what, and when. The harness checks each update against a client's own simulation. */
#include "harness.h"
#include "sim/fields.h"

#include <inttypes.h>
#include <stdio.h>

TestSuite(feeds, .init = harness_open, .fini = harness_close);

static peer *left;
static peer *right;

static peer *join_thin(void) {
    return peer_join_with(&(proto_join){.version = PROTO_PROTOCOL_VERSION, .every_tick = true});
}

static void start_bots(void) {
    create_match("hard", "hard", 8);
    count_down();
}

static void expect_final_state(const peer *watcher) {
    char hash[sizeof watcher->end.hash];
    snprintf(hash, sizeof hash, "%016" PRIx64, sim_hash(&watcher->state));
    cr_expect_eq(watcher->state.tick, watcher->end.tick);
    cr_expect(watcher->dismissed);
    cr_expect_str_eq(hash, watcher->end.hash);
}

Test(feeds, with_no_news_a_player_gets_every_sixth_tick) {
    start_duel(&left, &right);
    run_beats(5);
    cr_expect_eq(left->counts[PROTO_UPDATE], 0);
    run_beats(55);
    cr_expect_eq(left->counts[PROTO_UPDATE], 10);
    cr_expect_eq(left->state.tick, 60);
}

Test(feeds, a_change_on_time_is_news_to_the_opponent_and_not_to_its_sender) {
    start_duel(&left, &right);
    peer_press(left, 0, 2, LIGHT);
    run_beats(3);
    cr_expect_eq(right->state.tick, 3);
    cr_expect_eq(left->counts[PROTO_UPDATE], 0);
}

Test(feeds, a_late_change_is_news_to_its_sender_and_a_late_resend_is_not) {
    start_duel(&left, &right);
    run_beats(2);
    peer_press(left, 0, 0, 0);
    beat();
    cr_expect_eq(left->counts[PROTO_UPDATE] + right->counts[PROTO_UPDATE], 0);
    peer_press(left, 0, 1, LIGHT);
    beat();
    cr_expect_eq(left->state.tick, 4);
}

Test(feeds, a_bots_change_reaches_the_player_on_its_tick) {
    create_match(NULL, "hard", 99);
    left = peer_join(TOKEN_0);
    count_down();
    for (int index = 0; index < 240; index++) {
        int seen = left->change_count;
        beat();
        cr_assert(left->change_count == seen || left->changes[seen].tick == next_tick() - 1);
    }
    cr_expect_gt(left->change_count, 0);
}

Test(feeds, a_thin_client_gets_every_tick_and_the_name_of_every_word) {
    start_duel(&left, &right);
    peer *thin = join_thin();
    peer *seated = peer_join_with(
        &(proto_join){.version = PROTO_PROTOCOL_VERSION, .tokens = {1, {TOKEN_0}}, .every_tick = true});
    run_beats(20);
    cr_expect(thin->counts[PROTO_UPDATE] == 20 && seated->counts[PROTO_UPDATE] == 20);
    cr_expect_eq(thin->welcome.fields.count, SIM_STATE_WORDS);
    cr_expect_str_eq(thin->welcome.fields.items[0], "tick");
    cr_expect_eq(right->welcome.fields.count, 0);
}

Test(feeds, spectators_share_one_batch_and_each_beat_serves_a_sixth_of_them) {
    start_bots();
    peer *crowd[24];
    for (int index = 0; index < 24; index++) {
        crowd[index] = peer_join(NULL);
    }
    run_beats(5);
    for (int beats = 1; beats <= 60; beats++) {
        beat();
        int updates = 0;
        for (int index = 0; index < 24; index++) {
            updates += crowd[index]->counts[PROTO_UPDATE];
        }
        cr_assert_eq(updates, 4 * beats);
    }
    for (int index = 0; index < 24; index++) {
        cr_expect_eq(crowd[index]->state.tick, 60);
        cr_expect_eq(crowd[index]->last_update_bytes, crowd[0]->last_update_bytes);
    }
}

Test(feeds, whenever_a_viewer_joins_one_snapshot_leads_it_to_the_final_state) {
    start_bots();
    peer *crowd[26];
    for (int index = 0; index < 26; index += 2) {
        crowd[index] = peer_join(NULL);
        crowd[index + 1] = join_thin();
        run_beats(7);
    }
    while (beat()) {
    }
    for (int index = 0; index < 26; index++) {
        expect_final_state(crowd[index]);
        cr_expect_eq(crowd[index]->counts[PROTO_SNAPSHOT], 1);
        cr_expect_gt(crowd[index]->change_count, 0);
    }
}

Test(feeds, an_end_in_the_middle_of_a_batch_reaches_every_lane) {
    start_bots();
    peer *crowd[PROTO_BATCH_TICKS];
    for (int index = 0; index < PROTO_BATCH_TICKS; index++) {
        crowd[index] = peer_join(NULL);
    }
    run_beats(62);
    match_stop(the.match);
    for (int index = 0; index < PROTO_BATCH_TICKS; index++) {
        expect_final_state(crowd[index]);
        cr_expect_eq(crowd[index]->counts[PROTO_SNAPSHOT], 1);
    }
}

Test(feeds, a_backed_up_viewer_is_skipped_and_then_gets_a_snapshot_and_nobody_waits_for_it) {
    start_duel(&left, &right);
    peer *slow[] = {left, peer_join(NULL), join_thin()};
    peer *prompt = peer_join(NULL);
    int messages[3];
    for (int index = 0; index < 3; index++) {
        slow[index]->backed_up = true;
        messages[index] = slow[index]->messages;
    }
    peer_press(right, 1, 30, ARENA_LEFT);
    run_beats(61);
    cr_expect(right->state.tick == 61 && prompt->state.tick == 60);
    for (int index = 0; index < 3; index++) {
        cr_expect_eq(slow[index]->messages, messages[index]);
        slow[index]->backed_up = false;
    }
    run_beats(18);
    for (int index = 0; index < 3; index++) {
        cr_expect_eq(slow[index]->counts[PROTO_SNAPSHOT], 2);
        cr_expect_geq(slow[index]->counts[PROTO_UPDATE], 2);
    }
    cr_expect_eq(the.counters.resyncs, 3);
}

Test(feeds, a_viewer_that_is_backed_up_at_the_end_still_gets_the_final_state) {
    start_duel(&left, &right);
    peer *watcher = peer_join(NULL);
    left->backed_up = true;
    watcher->backed_up = true;
    run_beats(40);
    match_stop(the.match);
    expect_final_state(left);
    expect_final_state(watcher);
}
