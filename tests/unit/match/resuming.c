/* A match that goes on from its log, on another worker. */
#include "harness.h"

TestSuite(resuming, .init = harness_open, .fini = harness_close);

enum {
    SECOND = SIM_TICKS_PER_SECOND
};

static peer *left;
static peer *right;
static failure why;

static void move(void) {
    sim_state before = *match_state(the.match);
    cr_assert_eq(move_match(NULL, &why), MATCH_RESTORED, "%s", why.text);
    cr_assert_arr_eq(match_state(the.match), &before, sizeof before);
}

static void play_a_little(void) {
    start_duel(&left, &right);
    peer_press(left, 0, 3, ARENA_RIGHT);
    peer_press(right, 1, 10, LIGHT);
    cr_assert(run_attended(40));
}

Test(resuming, it_waits_for_both_players_and_goes_on_from_the_same_tick_after_a_second) {
    play_a_little();
    move();
    expect_refused(left, "moved");
    cr_assert_eq(left->state.tick, 40);
    left = peer_join(TOKEN_0);
    cr_assert(run_attended(SECOND));
    cr_assert(!left->epoch.running && left->epoch.tick == 40 && left->state.tick == 40);
    right = peer_join(TOKEN_1);
    cr_assert(run_attended(SECOND));
    cr_assert(left->epoch.running && left->epoch.tick == 40 && next_tick() == 40);
    cr_assert(run_attended(1));
    cr_assert_eq(next_tick(), 41);
    cr_assert_eq(match_replay(the.match)->held[0], ARENA_RIGHT);
    peer_forfeit(right);
    cr_assert_not(beat());
    expect_end(left, "finished", "forfeit", 0);
    expect_replay_to_verify();
}

Test(resuming, a_player_who_does_not_come_back_has_the_whole_forfeit_time_again) {
    play_a_little();
    peer_leave(right);
    cr_assert(run_attended(15 * SECOND));
    move();
    left = peer_join(TOKEN_0);
    cr_assert(run_attended((MATCH_RETURN_MS + PROTO_FORFEIT_MS) / 1000 * SECOND - 2));
    cr_assert_not(run_attended(4));
    expect_end(left, "finished", "forfeit", 0);
}

Test(resuming, giving_up_before_it_moves_again_is_still_a_loss) {
    play_a_little();
    move();
    right = peer_join(TOKEN_1);
    peer_forfeit(right);
    cr_assert_not(beat());
    expect_end(right, "finished", "forfeit", 0);
}

static void start_brawl(void) {
    lineup_request request = {.mode = "brawl", .seat_count = 3};
    request.seats[2].brain = "hard";
    create_match_from(&request, false);
    left = peer_join(TOKEN_0);
    right = peer_join(TOKEN_1);
    count_down();
    cr_assert(run_attended(SECOND));
}

static void expect_void_after_arrival_time(void) {
    move();
    cr_assert(run_beats(MATCH_ARRIVAL_MS / 1000 * SECOND - 1));
    cr_assert_not(run_beats(2));
    cr_assert_eq(match_summarize(the.match).status, MATCH_VOID);
    cr_assert_not(match_result_of_seat(the.match, 0).left);
    expect_replay_to_verify();
}

Test(resuming, a_duel_that_nobody_returns_to_is_void) {
    play_a_little();
    expect_void_after_arrival_time();
}

Test(resuming, a_brawl_that_nobody_returns_to_is_void_and_no_loss) {
    start_brawl();
    expect_void_after_arrival_time();
}

Test(resuming, a_seat_that_had_left_stays_out_and_is_not_waited_for) {
    start_brawl();
    peer_forfeit(right);
    cr_assert(run_attended(5));
    move();
    cr_assert(match_summarize(the.match).out == 2 && match_result_of_seat(the.match, 1).left);
    int32_t tick = next_tick();
    left = peer_join(TOKEN_0);
    cr_assert(run_attended(SECOND + 1));
    cr_assert_eq(next_tick(), tick + 1);
}

Test(resuming, bots_carry_on_to_the_end) {
    create_match("hard", "normal", 10);
    cr_assert(run_beats(COUNTDOWN_BEATS + 2 * SECOND));
    move();
    size_t logged = match_replay(the.match)->inputs.size;
    cr_assert_not(run_beats(30 * SECOND));
    cr_assert_gt(match_replay(the.match)->inputs.size, logged);
    cr_assert_eq(match_replay(the.match)->ending, REPLAY_PLAYED_OUT);
    expect_replay_to_verify();
}

Test(resuming, a_match_whose_last_round_is_over_has_its_result_with_nobody_there) {
    create_match(NULL, "hard", 5);
    left = peer_join(TOKEN_0);
    while (!match_summarize(the.match).round_is_over) {
        cr_assert(run_attended(1));
    }
    move();
    cr_assert_not(beat());
    cr_assert(match_summarize(the.match).status == MATCH_FINISHED && match_summarize(the.match).winner == 1);
    expect_replay_to_verify();
}

Test(resuming, a_paused_match_outlasts_the_arrival_time_and_is_still_paused) {
    lineup_request request = {.seat_count = 2};
    request.seats[1].brain = "easy";
    create_match_from(&request, true);
    left = peer_join(TOKEN_0);
    count_down();
    cr_assert(run_attended(30));
    peer_pause(left, true);
    cr_assert(run_attended(SECOND));
    move();
    cr_assert(run_beats(60 * SECOND) && match_summarize(the.match).paused);
    left = peer_join(TOKEN_0);
    cr_assert(run_attended(3 * SECOND));
    cr_assert(next_tick() == 30 && left->presence.pause_left_ms > 0);
    peer_pause(left, false);
    cr_assert(run_attended(SECOND));
    cr_assert_gt(next_tick(), 30);
}

static void change_the_proof(match_past *past) {
    past->proof_hash++;
}

Test(resuming, inputs_that_give_another_state_here_are_refused) {
    play_a_little();
    cr_assert_eq(move_match(change_the_proof, &why), MATCH_UNRESTORABLE);
    cr_assert_not_null(strstr(why.text, "another state"), "%s", why.text);
}

static void claim_fewer_ticks(match_past *past) {
    past->ticks = 5;
    past->proof_tick = 0;
}

Test(resuming, a_log_that_runs_past_its_ticks_is_refused) {
    play_a_little();
    cr_assert_eq(move_match(claim_fewer_ticks, &why), MATCH_UNRESTORABLE);
    cr_assert_not_null(strstr(why.text, "damaged"), "%s", why.text);
}
