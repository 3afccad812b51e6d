#include "rules/bout.h"

TestSuite(controls, .timeout = 240);

Test(controls, opposite_directions_cancel_on_both_axes) {
    begin(FAR);
    play(20, "0 0 4+6; 0 1 2+8");
    expect_number(x_at(20, 0), x_at(0, 0));
    expect_number(at(20, 0)->state, ARENA_STATE_IDLE);
    expect_number(at(20, 1)->state, ARENA_STATE_IDLE);
}

Test(controls, a_press_of_one_tick_starts_its_move_on_that_tick) {
    begin(FAR);
    play(40, "10 0 5 L; 11 0 5");
    expect_number(tick_starting(0, "Light"), 10);
}

Test(controls, a_held_button_presses_once) {
    begin(FAR);
    play(100, "0 0 5 L");
    expect_number(count_of(SIM_EVENT_MOVE), 1);
}

/* Light lasts 15 ticks, so tick 15 is the first free one. */
Test(controls, a_press_waits_six_ticks) {
    begin(FAR);
    play(40, "0 0 5 L; 10 0 5 H; 0 1 5 L; 9 1 5 H");
    expect_number(tick_starting(0, "Heavy"), 15);
    expect_number(tick_starting(1, "Heavy"), NEVER);
}

Test(controls, a_full_buffer_drops_only_its_oldest_press) {
    begin(FAR);
    play(20, "0 0 5 L; 10 0 5 H; 11 0 5 M; 12 0 5 L; 13 0 2 H; 14 0 5 L");
    expect_move(15, 0, "Medium");
}

/* Heavy hits on tick 11, and the hit-stop is ticks 12 to 17. */
Test(controls, a_press_is_taken_in_hit_stop_and_does_not_age_in_it) {
    begin(CLOSE);
    play(30, "0 0 5 H; 8 0 5 S");
    expect_number(tick_starting(0, "Fireball"), 18);
    begin(CLOSE);
    play(30, "0 0 5 H; 12 0 5 S; 13 0 5");
    expect_number(tick_starting(0, "Fireball"), 18);
}

Test(controls, charge_builds_in_hit_stop) {
    begin(CLOSE);
    play(60, "0 0 4 H; 45 0 6 L");
    expect_number(tick_of(SIM_EVENT_HIT, 0), 11);
    expect_move(45, 0, "Boom");
}

Test(controls, each_motion_starts_its_move) {
    static const char *const cases[][2] = {
        {"0 0 2; 3 0 3; 6 0 6 L", "Fireball"},
        {"0 0 2; 3 0 1; 6 0 4 L", "Boulder"},
        {"0 0 6; 3 0 2; 6 0 3 L", "Uppercut"},
        {"0 0 4; 1 0 1; 2 0 2; 4 0 3; 6 0 6 M", "Half circle"},
        {"0 0 6; 1 0 3; 2 0 2; 4 0 1; 6 0 4 T", "Clinch"},
        {"0 0 2; 1 0 3; 2 0 6; 3 0 2; 4 0 3; 6 0 6 L", "Super"},
        {"0 0 2; 3 0 5; 6 0 2 M", "Stomp"},
    };
    for (int i = 0; i < SIM_COUNT_OF(cases); i++) {
        begin(FAR);
        now(0)->meter = 1000;
        play(6, "%s", cases[i][0]);
        expect_move(6, 0, cases[i][1]);
    }
}

Test(controls, a_motion_has_fifteen_ticks) {
    begin(FAR);
    play(20, "0 0 2; 1 0 3; 2 0 6; 15 0 6 L; 0 1 2; 1 1 1; 2 1 4; 16 1 4 L");
    expect_move(20, 0, "Fireball");
    expect_move(16, 1, "Light");
}

Test(controls, a_motion_forgives_neutral_gaps_and_extra_directions) {
    begin(FAR);
    play(12, "0 0 2; 2 0 5; 4 0 1; 5 0 3; 7 0 5; 9 0 6; 11 0 9; 12 0 5 L");
    expect_move(12, 0, "Fireball");
}

Test(controls, a_charge_takes_forty_five_ticks) {
    begin(FAR);
    play(45, "0 0 4; 45 0 6 L; 1 1 6; 45 1 4 L");
    expect_move(45, 0, "Boom");
    expect_move(45, 1, "Light");
}

Test(controls, down_back_charges_both_ways) {
    begin(FAR);
    play(50, "0 0 1; 50 0 8 L; 0 1 3; 50 1 4 L");
    expect_move(50, 0, "Flip");
    expect_move(50, 1, "Boom");
}

Test(controls, a_charge_works_with_back_let_go_before_as_or_after_forward) {
    static const char *const releases[] = {"50 0 5; 55 0 6 L", "55 0 6 L", "53 0 4+6; 55 0 6 L",
                                           "55 0 4+6 L; 57 0 6"};
    for (int i = 0; i < SIM_COUNT_OF(releases); i++) {
        begin(FAR);
        play(57, "0 0 4; %s", releases[i]);
        expect_number(tick_starting(0, "Boom"), 55);
    }
}

Test(controls, a_charge_is_lost_soon_after_it_is_let_go) {
    begin(FAR);
    play(62, "0 0 4; 50 0 5; 62 0 6 L");
    expect_move(62, 0, "Light");
}

Test(controls, a_motion_is_read_against_the_facing_when_its_move_starts) {
    begin(3000);
    play(3, "0 0 2; 3 0 3");
    force(1, "Blink");
    play(8, "6 0 6; 8 0 6 L");
    expect_number(at(8, 0)->facing, -1);
    expect_move(8, 0, "Boulder");
}

Test(controls, priority_is_super_then_dragon_punch_then_fireball_then_normal) {
    const char *both_quarter_circles = "0 0 2; 1 0 3; 2 0 6; 3 0 2; 4 0 3; 5 0 6 L";
    begin(FAR);
    now(0)->meter = 1000;
    play(5, "%s", both_quarter_circles);
    expect_move(5, 0, "Super");
    begin(FAR);
    play(5, "%s", both_quarter_circles);
    expect_move(5, 0, "Uppercut");
    begin(FAR);
    play(5, "3 0 2; 4 0 3; 5 0 6 L");
    expect_move(5, 0, "Fireball");
}

Test(controls, special_and_a_direction_does_the_move_for_eighty_percent) {
    begin(CLOSE);
    play(20, "0 0 6 S");
    expect_move(0, 0, "Uppercut");
    expect_number(event_of(SIM_EVENT_HIT, 0)->damage, 80);
    begin(1000);
    play(40, "0 0 5 S");
    expect_number(event_of(SIM_EVENT_HIT, 0)->damage, 64);
    begin(1000);
    play(40, "0 0 2; 1 0 3; 2 0 6 L");
    expect_number(event_of(SIM_EVENT_HIT, 0)->damage, 80);
}

Test(controls, a_shortcut_whose_move_cannot_be_had_starts_no_other) {
    begin(FAR);
    play(10, "0 0 8 S");
    expect_number(count_of(SIM_EVENT_MOVE), 0);
}

Test(controls, walking_in_then_a_low_then_a_quarter_circle_is_no_dragon_punch) {
    begin(CLOSE);
    play(30, "0 0 6; 10 0 2; 11 0 2 L; 12 0 2; 16 0 3; 18 0 6; 19 0 6 M");
    expect_move(30, 0, "Fireball");
}

Test(controls, a_double_tap_command_forgives_letting_go_before_the_button) {
    begin(FAR);
    play(6, "0 0 2; 2 0 5; 4 0 2; 6 0 5 M");
    expect_move(6, 0, "Stomp");
}
