/* The solo pause. */
#include "harness.h"

TestSuite(pause, .init = harness_open, .fini = harness_close);

enum {
    SECOND = SIM_TICKS_PER_SECOND,
    RESUME_BEATS = 45,
};

static peer *player;

static void start_alone(const char *brain) {
    create_match_from(&(lineup_request){.seat_count = 2, .seats = {{"ember"}, {"ember", brain}}}, true);
    proto_join join = {.version = PROTO_PROTOCOL_VERSION, .tokens = {brain ? 1 : 2, {TOKEN_0, TOKEN_1}}};
    player = peer_join_with(&join);
    count_down();
    run_beats(10);
}

static void pause_now(void) {
    peer_pause(player, true);
    beat();
}

/* The next beat steps. */
static void resume(void) {
    peer_pause(player, false);
    run_attended(RESUME_BEATS);
}

Test(pause, everyone_is_shown_the_same_still_tick_and_play_goes_on_from_it) {
    start_alone("easy");
    peer *watcher = peer_join(NULL);
    pause_now();
    cr_expect_eq(player->presence.pause_left_ms, 300000);
    cr_assert(run_attended(60 * SECOND));
    const peer *const viewers[] = {player, watcher};
    for (int i = 0; i < 2; i++) {
        const peer *each = viewers[i];
        cr_expect(!each->epoch.running && each->epoch.number == 2 && each->state.tick == 10);
        cr_expect(each->presence.pause_left_ms >= 240000 && each->presence.pause_left_ms < 241000);
    }
    resume();
    cr_expect(watcher->epoch.running && watcher->epoch.tick == 10 && watcher->epoch.starts_in_ms == 750);
    cr_expect_eq(watcher->presence.pause_left_ms, 0);
    cr_expect_eq(next_tick(), 10);
    run_beats(5);
    cr_expect(next_tick() == 15 && the.counters.reanchors == 0);
    match_stop(the.match);
    expect_replay_to_verify();
}

Test(pause, a_press_in_it_does_not_fire_after_it_even_if_it_is_still_held) {
    start_alone(NULL);
    peer_press(player, 0, 14, MEDIUM);
    pause_now();
    peer_press(player, 0, 16, 0);
    peer_press(player, 0, 17, ARENA_BUTTON_JUMP);
    peer_pause(player, false);
    run_beats(RESUME_BEATS);
    peer_press(player, 0, 10, ARENA_BUTTON_JUMP | LIGHT);
    run_beats(10);
    peer_press(player, 0, 20, ARENA_BUTTON_JUMP | LIGHT);
    run_beats(10);
    cr_expect_eq(match_replay(the.match)->inputs.size, 0);

    peer_press(player, 0, 30, ARENA_BUTTON_JUMP);
    peer_press(player, 0, 31, ARENA_BUTTON_JUMP | LIGHT);
    run_beats(10);
    EXPECT_CHANGES(player, {31, 0, LIGHT});
}

Test(pause, what_was_held_stays_held_and_a_guard_may_be_taken_up) {
    start_alone(NULL);
    peer_press(player, 0, 10, ARENA_BUTTON_JUMP);
    beat();
    pause_now();
    peer_press(player, 0, 11, ARENA_BUTTON_JUMP);
    peer_press(player, 1, 11, ARENA_BUTTON_BLOCK | ARENA_DOWN);
    resume();
    run_beats(10);
    EXPECT_CHANGES(player, {10, 0, ARENA_BUTTON_JUMP}, {11, 1, ARENA_BUTTON_BLOCK | ARENA_DOWN});
}

Test(pause, it_outlasts_a_lost_socket) {
    start_alone("easy");
    pause_now();
    peer_leave(player);
    cr_assert(run_beats(100 * SECOND));
    player = peer_join(TOKEN_0);
    cr_expect(!player->epoch.running && player->presence.pause_left_ms == 200000);
    resume();
    beat();
    cr_expect_eq(next_tick(), 11);
}

Test(pause, after_five_minutes_play_resumes_and_an_absent_player_has_the_usual_time) {
    start_alone("easy");
    pause_now();
    peer_leave(player);
    run_beats(300 * SECOND - 1);
    cr_expect(match_summarize(the.match).paused);
    beat();
    cr_expect_not(match_summarize(the.match).paused);
    cr_expect(run_beats(20 * SECOND - 1));
    cr_expect_not(beat());
}

Test(pause, pausing_again_and_again_holds_a_match_for_fifteen_minutes_at_most) {
    start_alone(NULL);
    int beats = 0;
    for (; next_tick() == 10 && beats < 1000 * SECOND; beats += RESUME_BEATS) {
        pause_now();
        peer_pause(player, false);
        run_beats(RESUME_BEATS - 1);
    }
    cr_expect(beats > 850 * SECOND && beats < 902 * SECOND, "it was held for %d beats", beats);
    cr_expect(!player->dismissed && !player->error.fatal);
    cr_expect_str_eq(player->error.code, "cannot_pause");
}

Test(pause, a_paused_match_can_be_given_up) {
    start_alone("easy");
    pause_now();
    peer_forfeit(player);
    cr_assert_not(beat());
    expect_end(player, "finished", "forfeit", 1);
}

static void expect_no_pause(peer *asker) {
    peer_pause(asker, true);
    beat();
    cr_expect_str_eq(asker->error.code, "cannot_pause");
    cr_expect(!asker->dismissed && !match_summarize(the.match).paused);
}

Test(pause, not_in_a_match_from_a_queue_or_a_room) {
    create_match(NULL, "easy", 99);
    player = peer_join(TOKEN_0);
    count_down();
    expect_no_pause(player);
}

Test(pause, not_by_a_spectator_nor_by_one_of_two_sockets) {
    start_alone(NULL);
    expect_no_pause(peer_join(NULL));
    expect_no_pause(peer_join(TOKEN_1));
}
