#include "modes/field.h"
#include "sim/round.h"

enum {
    BACK_TICKS = 91
};

TestSuite(brawl, .init = field_set_up, .fini = field_tear_down, .timeout = 240);

static void lose_lives(int32_t seat, int32_t lives) {
    for (int32_t i = 0; i < lives; i++) {
        knock_out(seat);
        run(BACK_TICKS);
    }
}

Test(brawl, a_ko_costs_one_of_three_lives_and_the_fighter_returns_whole_far_from_the_others) {
    start("brawl", 3);
    fighter(0)->meter = 700;
    knock_out(0);
    run(BACK_TICKS - 1);
    expect_number(game.entrants[0].lives, 2);
    expect_number(fighter(0)->health, 0);
    run(1);
    expect_number(fighter(0)->health, 1000);
    expect_number(fighter(0)->meter, 700);
    expect_number(sim_mm(fighter(0)->x), 9000);
    expect_number(count_of(SIM_EVENT_DOWN), 1);
    expect_number(count_of(SIM_EVENT_SPAWN), 1);
}

Test(brawl, two_who_return_together_take_their_own_spots) {
    start("brawl", 4);
    knock_out(2);
    knock_out(3);
    run(BACK_TICKS);
    expect_number(sim_mm(fighter(2)->x), -9000);
    expect_number(sim_mm(fighter(3)->x), 9000);
}

static int32_t health_after_a_jab_at(int32_t wait_ticks, arena_input own) {
    start("brawl", 2);
    lose_lives(0, 1);
    held[0] = own;
    run(wait_ticks);
    put(0, 500, 0);
    held[1] = ARENA_BUTTON_LIGHT;
    run(12);
    return fighter(0)->health;
}

Test(brawl, a_shield_lasts_two_seconds_or_until_its_bearer_attacks) {
    expect_number(health_after_a_jab_at(ROUND_SHIELD_TICKS - 15, 0), 1000);
    cr_expect_lt(health_after_a_jab_at(ROUND_SHIELD_TICKS, 0), 1000);
    cr_expect_lt(health_after_a_jab_at(30, ARENA_BUTTON_LIGHT), 1000);
}

Test(brawl, a_pit_takes_a_life) {
    start("brawl", 2);
    put(1, FIELD_EDGE_MM + 2000, 0);
    run(60);
    expect_number(game.entrants[1].lives, 2);
}

Test(brawl, the_last_with_a_life_wins_and_those_who_are_out_leave_the_stage) {
    start("brawl", 3);
    lose_lives(0, 3);
    cr_expect_not(fighter(0)->present);
    expect_number(game.phase, SIM_PHASE_FIGHT);
    lose_lives(1, 2);
    knock_out(1);
    run(1 + ROUND_OVER_TICKS);
    cr_expect(sim_is_finished(&game));
    expect_number(game.winner, 2);
}

Test(brawl, the_last_two_lives_lost_together_are_a_draw) {
    start("brawl", 2);
    game.entrants[0].lives = game.entrants[1].lives = 1;
    knock_out(0);
    knock_out(1);
    run_out(1);
    expect_number(game.round_end, SIM_ROUND_DOUBLE_KO);
    expect_number(game.round_winner, SIM_NONE);
}

static int32_t winner_on_time(const int32_t lives[3], const int32_t health[3]) {
    start("brawl", 3);
    for (int32_t seat = 0; seat < 3; seat++) {
        game.entrants[seat].lives = lives[seat];
        fighter(seat)->health = health[seat];
    }
    game.timer_ticks = 1;
    run_out(1);
    return game.round_winner;
}

Test(brawl, time_goes_to_the_most_lives_and_then_the_most_health) {
    expect_number(winner_on_time((int32_t[]){2, 3, 2}, (int32_t[]){1000, 1, 1000}), 1);
    expect_number(winner_on_time((int32_t[]){2, 2, 2}, (int32_t[]){500, 500, 501}), 2);
    expect_number(winner_on_time((int32_t[]){2, 1, 2}, (int32_t[]){500, 900, 500}), SIM_NONE);
}

Test(brawl, teammates_cannot_hit_each_other_and_win_together) {
    start("teams", 4);
    put(2, -500, 0);
    held[0] = ARENA_BUTTON_LIGHT;
    run(20);
    expect_number(count_of(SIM_EVENT_MOVE), 1);
    expect_number(fighter(2)->health, 1000);
    lose_lives(1, 3);
    expect_number(game.phase, SIM_PHASE_FIGHT);
    lose_lives(3, 3);
    expect_number(game.round_winner, 0);
    expect_number(fighter(2)->state, ARENA_STATE_VICTORY);
}

Test(brawl, a_seat_that_leaves_is_out_and_the_rest_play_on) {
    start("brawl", 3);
    held[0] = SIM_INPUT_LEAVE;
    run(200);
    cr_expect_not(fighter(0)->present);
    expect_number(game.phase, SIM_PHASE_FIGHT);
    held[1] = SIM_INPUT_LEAVE;
    run_out(1);
    expect_number(game.round_winner, 2);

    start("duel", 2);
    held[0] = SIM_INPUT_LEAVE;
    run(2);
    cr_expect(fighter(0)->present);
}

Test(brawl, leaving_in_the_middle_of_a_throw_frees_the_other) {
    for (int32_t leaver = 0; leaver < 2; leaver++) {
        start("brawl", 3);
        put(0, 600, 0);
        held[0] = ARENA_BUTTON_THROW;
        run(8);
        cr_assert_eq(fighter(1)->state, ARENA_STATE_THROWN);
        held[leaver] = SIM_INPUT_LEAVE;
        run(150);
        cr_expect(sim_is_free(fighter(1 - leaver)));
    }
}

Test(brawl, a_pickup_comes_each_period_and_goes_to_all_who_touch_it) {
    plan.stage.pickup_count = 2;
    plan.stage.pickups[0] = (sim_pickup){SIM_PICKUP_HEALTH, 200, 100, {0, 500}};
    plan.stage.pickups[1] = (sim_pickup){SIM_PICKUP_METER, 1000, 100, {-9000, 500}};
    start("brawl", 3);
    for (int32_t seat = 0; seat < 2; seat++) {
        put(seat, seat ? 400 : -400, 0);
        fighter(seat)->health = 100;
    }
    run(100);
    expect_number(fighter(0)->health, 100);
    run(1);
    expect_number(fighter(0)->health, 300);
    expect_number(fighter(1)->health, 300);
    expect_number(fighter(2)->meter, 1000);
    run(101);
    expect_number(fighter(0)->health, 500);

    start("duel", 2);
    put(0, -9000, 0);
    run(300);
    expect_number(fighter(0)->meter, 0);
}

Test(brawl, a_fighter_faces_a_near_opponent_and_otherwise_where_they_walk) {
    start("brawl", 2);
    held[0] = ARENA_LEFT;
    run(15);
    expect_number(fighter(0)->facing, 1);
    run(60);
    expect_number(fighter(0)->facing, -1);
    held[0] = 0;
    run(20);
    held[0] = ARENA_RIGHT;
    run(3);
    expect_number(fighter(0)->facing, -1);
}
