/* How a match ends, and what it leaves. */
#include "harness.h"

TestSuite(endings, .init = harness_open, .fini = harness_close);

enum {
    SECOND = SIM_TICKS_PER_SECOND
};

static peer *left;
static peer *right;

/* Runs the match while this peer alone keeps speaking. */
static bool run_with(peer *speaker, int beats) {
    bool live = true;
    for (int index = 0; index < beats && live; index++) {
        if (index % SECOND == 0) {
            peer_ping(speaker, 0);
        }
        live = beat();
    }
    return live;
}

Test(endings, a_match_that_is_played_out_leaves_a_replay_of_what_was_streamed) {
    create_match("hard", "easy", 10);
    peer *watcher = peer_join(NULL);
    while (beat()) {
    }
    expect_end(watcher, "finished", "played", watcher->state.winner);

    buffer file = {0};
    replay_encode(match_replay(the.match), &file);
    replay stored;
    failure why;
    cr_assert(replay_decode(&stored, file.data, file.size, &why), "%s", why.text);
    cr_expect_str_eq(stored.match_id, "the-match");
    cr_expect_str_eq(stored.seats[1].brain, "easy");
    cr_expect_eq(stored.ticks, watcher->state.tick);
    cr_expect_eq(stored.final_hash, sim_hash(&watcher->state));
    cr_expect_eq(the.counters.ticks, (uint64_t)stored.ticks);
    replay_free(&stored);
    buffer_free(&file);
}

Test(endings, the_opponent_sees_the_countdown_and_wins_after_twenty_seconds) {
    start_duel(&left, &right);
    peer_leave(left);
    cr_assert(run_with(right, 1));
    cr_expect_not(right->presence.seats.items[0].connected);
    cr_expect_eq(right->presence.seats.items[0].forfeit_in_ms, 19984);
    cr_expect_eq(right->presence.seats.items[1].forfeit_in_ms, 0);
    cr_assert(run_with(right, 20 * SECOND - 2));
    cr_assert_not(beat());
    expect_end(right, "finished", "forfeit", 1);
}

Test(endings, coming_back_stops_the_countdown) {
    start_duel(&left, &right);
    peer_leave(left);
    cr_assert(run_with(right, 19 * SECOND));
    peer_join(TOKEN_0);
    cr_assert(run_with(right, 3 * SECOND));
    cr_expect(right->presence.seats.items[0].connected && right->presence.seats.items[0].forfeit_in_ms == 0);
}

Test(endings, an_open_socket_that_says_nothing_is_away_until_it_speaks) {
    start_duel(&left, &right);
    cr_assert(run_with(right, 4 * SECOND));
    cr_expect_not(right->presence.seats.items[0].connected);
    peer_ping(left, 0);
    beat();
    cr_expect(right->presence.seats.items[0].connected);
    cr_assert_not(run_with(right, 25 * SECOND));
    expect_end(left, "finished", "forfeit", 1);
}

Test(endings, when_everybody_has_gone_the_match_is_void) {
    start_duel(&left, &right);
    peer *watcher = peer_join(NULL);
    peer_leave(left);
    run_beats(2 * SECOND);
    peer_leave(right);
    cr_assert(run_beats(20 * SECOND - 1));
    cr_assert_not(beat());
    expect_end(watcher, "void", "stopped", -1);
}

Test(endings, the_last_to_leave_wins_by_coming_back_in_time) {
    start_duel(&left, &right);
    peer_leave(left);
    run_beats(2 * SECOND);
    peer_leave(right);
    cr_assert(run_beats(19 * SECOND));
    right = peer_join(TOKEN_1);
    cr_assert_not(beat());
    expect_end(right, "finished", "forfeit", 1);
}

static void expect_no_shows(bool first, bool second) {
    cr_expect_eq(match_result_of_seat(the.match, 0).no_show, first);
    cr_expect_eq(match_result_of_seat(the.match, 1).no_show, second);
}

Test(endings, a_match_that_somebody_never_joins_is_void_after_thirty_seconds) {
    create_match(NULL, NULL, 99);
    left = peer_join(TOKEN_0);
    cr_assert(run_with(left, 30 * SECOND - 1));
    cr_expect_eq(left->presence.seats.items[1].forfeit_in_ms, 0);
    cr_assert_not(beat());
    expect_end(left, "void", "stopped", -1);
    expect_no_shows(false, true);
}

Test(endings, when_nobody_comes_nobody_is_to_blame) {
    create_match(NULL, NULL, 99);
    cr_assert(run_beats(30 * SECOND - 1));
    cr_assert_not(beat());
    expect_no_shows(false, false);
}

Test(endings, giving_up_on_an_opponent_who_is_ten_seconds_late_blames_the_opponent) {
    create_match(NULL, NULL, 99);
    left = peer_join(TOKEN_0);
    cr_assert(run_with(left, 10 * SECOND));
    peer_forfeit(left);
    cr_assert_not(beat());
    expect_no_shows(false, true);
}

Test(endings, time_away_before_the_start_does_not_count) {
    create_match(NULL, NULL, 99);
    peer_leave(peer_join(TOKEN_0));
    cr_assert(run_beats(25 * SECOND));
    right = peer_join(TOKEN_1);
    cr_assert(beat());
    cr_expect_eq(right->presence.seats.items[0].forfeit_in_ms, 20000);
}

Test(endings, a_forfeit_gives_the_other_seat_the_win_even_a_bot) {
    create_match(NULL, "easy", 99);
    left = peer_join(TOKEN_0);
    run_beats(COUNTDOWN_BEATS + 10);
    peer_forfeit(left);
    cr_assert_not(beat());
    expect_end(left, "finished", "forfeit", 1);
    cr_expect_eq(left->state.tick, 10);
}

Test(endings, a_forfeit_before_everybody_has_joined_is_void) {
    create_match(NULL, NULL, 99);
    left = peer_join(TOKEN_0);
    peer_forfeit(left);
    cr_assert_not(beat());
    expect_end(left, "void", "stopped", -1);
    expect_no_shows(true, false);
}

static void leave_a_ranked_match_at_once(void) {
    create_ranked_match();
    left = peer_join(TOKEN_0);
    peer_forfeit(left);
}

Test(endings, leaving_a_ranked_match_early_blames_an_opponent_who_never_comes) {
    leave_a_ranked_match_at_once();
    cr_assert(run_with(left, 10 * SECOND - 1));
    cr_assert_not(beat());
    expect_end(left, "void", "stopped", -1);
    expect_no_shows(false, true);
}

Test(endings, leaving_a_ranked_match_early_is_a_dodge_if_the_opponent_comes_in_time) {
    leave_a_ranked_match_at_once();
    peer_leave(left);
    cr_assert(run_beats(10 * SECOND - 1));
    right = peer_join(TOKEN_1);
    cr_assert_not(beat());
    expect_end(right, "void", "stopped", -1);
    expect_no_shows(true, false);
}

Test(endings, a_ranked_match_that_moves_remembers_its_dodger) {
    leave_a_ranked_match_at_once();
    cr_assert(run_beats(SECOND));
    failure why;
    cr_assert_eq(move_match(NULL, &why), MATCH_RESTORED);
    cr_assert(run_beats(SECOND));
    right = peer_join(TOKEN_1);
    cr_assert_not(beat());
    expect_end(right, "void", "stopped", -1);
    expect_no_shows(true, false);
}

Test(endings, stopping_tells_everyone_once_and_the_match_stays_over) {
    start_duel(&left, &right);
    peer *arriving = peer_attach();
    match_stop(the.match);
    match_stop(the.match);
    cr_expect_not(beat());
    expect_end(left, "void", "stopped", -1);
    expect_end(arriving, "void", "stopped", -1);
}
