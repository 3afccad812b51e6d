#include "rules/bout.h"

TestSuite(throws, .timeout = 240);

Test(throws, a_throw_starts_in_five_ticks_and_beats_a_guard) {
    begin(CLOSE);
    play(60, "0 0 5 T; 0 1 2 B");
    expect_number(tick_of(SIM_EVENT_GRAB, 0), 4);
    expect_number(at(60, 1)->health, 880);
}

Test(throws, a_throw_is_active_for_three_ticks) {
    for (int32_t arrives = 6; arrives <= 7; arrives++) {
        begin(3000);
        play(arrives - 1, "0 0 5 T");
        sparring_place(&bout, 1, (arena_point){sim_mm(now(0)->x) + 600, 0});
        play(20, "0 0 5");
        expect_number(count_of(SIM_EVENT_GRAB), arrives == 6);
    }
}

Test(throws, a_throw_misses_a_target_in_the_air) {
    begin(CLOSE);
    play(20, "0 0 5 T; 4 1 5 J");
    expect_number(count_of(SIM_EVENT_GRAB), 0);
}

Test(throws, a_throw_misses_a_target_in_hit_stun_or_block_stun) {
    for (int blocks = 0; blocks < 2; blocks++) {
        begin(CLOSE);
        play(7, "0 0 5 L; 0 1 5 %s", blocks ? "B" : "");
        force(0, "Throw");
        play(30, "0 0 5");
        expect_number(count_of(SIM_EVENT_GRAB), 0);
    }
}

Test(throws, a_throw_press_within_eight_ticks_breaks_it) {
    for (int32_t late = 8; late <= 9; late++) {
        begin(CLOSE);
        play(60, "0 0 5 T; %d 1 5 T", 4 + late);
        expect_number(count_of(SIM_EVENT_THROW_BREAK), late == 8);
        expect_number(at(60, 1)->health, late == 8 ? 1000 : 880);
    }
}

Test(throws, a_break_leaves_both_even_and_apart) {
    begin(CLOSE);
    play(60, "0 0 5 T; 6 1 5 T");
    expect_number(tick_free(0, 6), tick_free(1, 6));
    cr_expect_gt(x_at(60, 1) - x_at(60, 0), 1200);
}

Test(throws, a_strike_beats_a_throw_on_the_same_tick) {
    begin(CLOSE);
    play(30, "0 0 5 T; 1 1 5 L");
    expect_number(tick_of(SIM_EVENT_HIT, 0), 4);
    expect_number(event_of(SIM_EVENT_HIT, 0)->to, 0);
    expect_number(count_of(SIM_EVENT_GRAB), 0);
}

Test(throws, two_throws_break) {
    for (int32_t late = 0; late <= 2; late += 2) {
        begin(CLOSE);
        play(60, "0 0 5 T; %d 1 5 T", late);
        expect_number(tick_of(SIM_EVENT_THROW_BREAK, 0), 4);
        expect_number(count_of(SIM_EVENT_THROW_BREAK), 1);
        expect_number(count_of(SIM_EVENT_HIT), 0);
    }
}

Test(throws, a_command_throw_cannot_be_broken) {
    for (int32_t press = 2; press <= 10; press += 4) {
        begin(CLOSE);
        play(60, "0 0 6; 1 0 2; 2 0 4 T; 3 0 5; %d 1 5 T", press);
        expect_number(count_of(SIM_EVENT_THROW_BREAK), 0);
        expect_number(at(60, 1)->health, 880);
    }
}

Test(throws, a_throw_steers_its_victim) {
    begin(CLOSE);
    play(100, "0 0 5 T");
    expect_number(y_at(15, 1), 1500);
    expect_number(x_at(23, 1) - x_at(23, 0), -900);
    expect_number(at(100, 0)->facing, -1);
}

Test(throws, a_wall_that_stops_the_victim_moves_the_thrower) {
    begin_in_corner();
    play(100, "0 1 5 T");
    expect_number(x_at(23, 0), x_at(0, 1));
    expect_number(x_at(23, 0) - x_at(23, 1), 900);
}

Test(throws, a_throw_that_time_runs_out_on_lets_go_and_does_no_damage) {
    begin(CLOSE);
    bout.state.timer_ticks = 15;
    play(100, "0 0 5 T");
    expect_number(at(100, 1)->health, 1000);
    cr_expect_neq(tick_in_state(1, ARENA_STATE_DOWN, 0), NEVER);
}

/* Light's victim is free on tick 21. */
Test(throws, a_fighter_cannot_be_grabbed_for_four_ticks_after_stun) {
    begin(CLOSE);
    play(30, "0 0 5 L; 18 0 5 T");
    expect_number(count_of(SIM_EVENT_GRAB), 0);
    begin(CLOSE);
    play(30, "0 0 5 L; 19 0 5 T");
    expect_number(tick_of(SIM_EVENT_GRAB, 0), 25);
}

Test(throws, a_rising_platform_does_not_pass_through_a_held_victim) {
    begin(CLOSE);
    int32_t left_mm = sim_mm(now(0)->x) + 350;
    add_platform((sim_platform){left_mm, 5000, -1100, -1150, 1, .travel_y_mm = 12000, .period_ticks = 120});
    play(6, "0 0 5 T");
    expect_number(at(6, 1)->state, ARENA_STATE_THROWN);
    cr_expect_gt(x_at(6, 1), left_mm);
    expect_number(y_at(6, 0), 0);
    cr_expect_geq(y_at(6, 1), -1100 + 7 * 200, "the victim is at %d", y_at(6, 1));
}
