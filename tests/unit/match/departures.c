/* Coming late and going early, in the brawl and the gauntlet. */
#include "harness.h"

TestSuite(departures, .init = harness_open, .fini = harness_close);

enum {
    SECOND = SIM_TICKS_PER_SECOND,
    LEVEL_COUNTDOWN_BEATS = 45,
};

static const char *const tokens[] = {TOKEN_0, TOKEN_1, TOKEN_2, TOKEN_3};
static peer *people[SIM_MAX_FIGHTERS];

/* Behind the start is a pit. A coin lies at the start, another 3 m on, and the exit at 5 m. */
static const level_plan plan = {
    .stage = {.id = "path",
              .theme = "dojo",
              .left_mm = -9000,
              .right_mm = 9000,
              .pit_mm = -4000,
              .spawns = {{0, 0}, {400, 0}, {7000, 0}, {8500, 0}},
              .platform_count = 1,
              .platforms = {{-1000, 9000, 0, -1000}}},
    .level = {.number = 1,
              .chapter = 1,
              .par_seconds = 10,
              .has_exit = 1,
              .exit = {5000, 0},
              .coin_count = 2,
              .coins = {{0, 900}, {3000, 900}}},
    .seconds = 120,
};

static void join(int count) {
    for (int seat = 0; seat < count; seat++) {
        people[seat] = peer_join(tokens[seat]);
    }
}

static void create_brawl(const char *mode, int32_t seat_count, int32_t person_count) {
    lineup_request request = {.mode = mode, .plan = &plan, .rounds = 1, .seat_count = seat_count};
    for (int32_t seat = 0; seat < seat_count; seat++) {
        request.seats[seat] = (lineup_seat_request){"ember", seat < person_count ? NULL : "hard"};
    }
    create_match_from(&request, false);
}

static bool hold(int32_t seat, arena_input buttons) {
    peer_press(people[seat], seat, next_tick(), buttons);
    return run_attended(1);
}

static void fall_until_down(void) {
    while (match_state(the.match)->fighters[0].health > 0) {
        cr_assert(hold(0, ARENA_LEFT));
    }
}

static bool has_left(int32_t seat) {
    return match_result_of_seat(the.match, seat).left;
}

Test(departures, the_rest_play_on_and_the_last_one_wins) {
    create_brawl("brawl", 3, 3);
    join(3);
    run_beats(COUNTDOWN_BEATS + 10);
    peer_forfeit(people[0]);
    peer_leave(people[2]);
    cr_assert(run_attended(20 * SECOND - 1));
    cr_expect(people[1]->presence.seats.items[0].out && !people[1]->presence.seats.items[2].out);
    cr_expect_eq(match_summarize(the.match).out, 1);
    cr_assert_not(run_attended(3 * SECOND));
    EXPECT_CHANGES(people[1], {10, 0, SIM_INPUT_LEAVE}, {9 + 20 * SECOND, 2, SIM_INPUT_LEAVE});
    expect_end(people[1], "finished", "played", 1);
    cr_expect(has_left(0) && !has_left(1) && has_left(2));
    expect_replay_to_verify();
}

Test(departures, holding_every_input_is_a_forfeit) {
    create_brawl("brawl", 3, 3);
    join(3);
    count_down();
    peer_press(people[1], 1, 0, SIM_INPUT_LEAVE);
    cr_assert(run_beats(2));
    cr_expect(has_left(1) && !people[0]->state.fighters[1].present);
}

Test(departures, a_brawl_starts_without_the_late_who_may_still_come) {
    create_brawl("brawl", 4, 4);
    join(2);
    run_attended(10 * SECOND - 1);
    cr_expect_not(people[0]->epoch.running);
    run_attended(1);
    cr_expect(people[0]->epoch.running && people[0]->presence.seats.items[3].forfeit_in_ms == 20000);
    run_attended(10 * SECOND);
    peer_join(TOKEN_2);
    cr_assert(run_attended(11 * SECOND));
    cr_expect_eq(match_summarize(the.match).out, 1 << 3);
}

Test(departures, giving_up_before_the_start_does_not_void_it_for_the_others) {
    create_brawl("brawl", 3, 3);
    join(2);
    peer_forfeit(people[0]);
    run_beats(SECOND);
    peer_join(TOKEN_2);
    cr_assert(run_attended(COUNTDOWN_BEATS + 1));
    EXPECT_CHANGES(people[1], {0, 0, SIM_INPUT_LEAVE});
}

Test(departures, a_brawl_that_nobody_joins_is_void) {
    create_brawl("brawl", 3, 2);
    cr_assert(run_beats(30 * SECOND - 1));
    cr_assert_not(beat());
    cr_expect(match_summarize(the.match).status == MATCH_VOID && !has_left(0));
}

Test(departures, bots_do_not_play_on_for_nobody) {
    create_brawl("brawl", 4, 1);
    join(1);
    run_beats(COUNTDOWN_BEATS + 1);
    peer_forfeit(people[0]);
    cr_assert_not(beat());
    expect_end(people[0], "finished", "forfeit", 1);
    cr_expect(has_left(0));
}

Test(departures, whoever_is_out_of_lives_may_go_and_has_not_left) {
    create_brawl("teams", 3, 3);
    join(3);
    count_down();
    fall_until_down();
    run_attended(2);
    cr_expect(people[1]->presence.seats.items[0].out);
    peer_forfeit(people[0]);
    peer_leave(people[0]);
    cr_assert(run_attended(25 * SECOND));
    peer_forfeit(people[1]);
    cr_assert_not(run_attended(3 * SECOND));
    expect_end(people[2], "finished", "played", 2);
    cr_expect(!has_left(0) && has_left(1));
}

Test(departures, bots_play_on_while_somebody_who_is_out_watches) {
    lineup_request request = {.mode = "brawl",
                              .plan = &plan,
                              .rounds = 1,
                              .seat_count = 4,
                              .seats = {{"ember"}, {"ember"}, {"ember", "easy"}, {"ember", "easy"}}};
    create_match_from(&request, false);
    join(2);
    peer_forfeit(people[1]);
    count_down();
    fall_until_down();
    cr_assert(run_attended(SECOND));
    peer_leave(people[0]);
    cr_assert_not(beat());
    cr_expect(match_summarize(the.match).winner >= 2 && !has_left(0));
    expect_replay_to_verify();
}

static void start_level(int32_t seat_count) {
    lineup_request request = {.mode = "gauntlet", .seat_count = seat_count, .plan = &plan};
    request.seats[0] = request.seats[1] = (lineup_seat_request){.fighter = "ember", .purse = 30};
    create_match_from(&request, seat_count == 1);
    join(seat_count);
    run_beats(seat_count == 1 ? LEVEL_COUNTDOWN_BEATS : COUNTDOWN_BEATS);
    cr_assert_eq(next_tick(), 0);
    run_beats(2);
    cr_assert_eq(next_tick(), 2);
}

static void walk_to_the_exit(int32_t seat) {
    while (match_state(the.match)->phase == SIM_PHASE_FIGHT) {
        cr_assert(hold(seat, ARENA_RIGHT));
    }
}

static void buy_a_continue(void) {
    while (match_state(the.match)->entrants[0].continues == 0) {
        cr_assert(hold(0, next_tick() % 2 ? ARENA_BUTTON_JUMP : 0));
    }
}

static void expect_coins(int32_t seat, int32_t earned, int32_t spent) {
    match_seat_result result = match_result_of_seat(the.match, seat);
    cr_expect(result.earned == earned && result.spent == spent, "%d and %d", result.earned, result.spent);
}

Test(departures, a_clear_stands_if_the_match_is_stopped_in_its_last_poses) {
    start_level(1);
    peer *watcher = peer_join(NULL);
    walk_to_the_exit(0);
    match_stop(the.match);
    expect_end(people[0], "finished", "played", 0);
    cr_expect_eq(sim_hash(&watcher->state), match_replay(the.match)->final_hash);
    expect_coins(0, 2, 0);
    expect_replay_to_verify();
}

Test(departures, a_continue_is_paid_for_however_the_level_ends) {
    start_level(1);
    fall_until_down();
    buy_a_continue();
    match_stop(the.match);
    expect_end(people[0], "void", "stopped", -1);
    expect_coins(0, 1, 25);
}

Test(departures, a_lost_level_is_over_in_three_quarters_of_a_second) {
    start_level(1);
    fall_until_down();
    buy_a_continue();
    fall_until_down();
    cr_expect(run_beats(44));
    cr_expect_not(run_beats(2));
    expect_end(people[0], "finished", "played", -1);
}

Test(departures, a_friend_who_leaves_pays_for_their_continue_and_earns_no_more) {
    start_level(2);
    fall_until_down();
    buy_a_continue();
    peer_forfeit(people[0]);
    walk_to_the_exit(1);
    cr_assert_not(run_attended(2 * SECOND));
    cr_expect(has_left(0) && !has_left(1) && match_state(the.match)->stars > 0);
    expect_coins(0, 1, 25);
    expect_coins(1, 2, 0);
}
