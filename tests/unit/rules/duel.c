#include "rules/bout.h"
#include "sim/round.h"
#include "support/bundled.h"

enum {
    BETWEEN_ROUNDS = ROUND_OVER_TICKS + ROUND_INTRO_TICKS
};

TestSuite(duel, .timeout = 240);

static void begin_with_one_second_rounds(void) {
    begin(CLOSE);
    bout.setup.descriptor.round_seconds = 1;
    bout.state.timer_ticks = SIM_TICKS_PER_SECOND;
}

Test(duel, fighters_face_each_other_when_free_to_act_and_not_before) {
    begin(3000);
    play(1, "0 0 5 H");
    force(1, "Blink");
    play(40, "0 0 5");
    expect_number(at(34, 0)->facing, 1);
    expect_number(at(35, 0)->facing, -1);
}

Test(duel, a_round_is_ninety_nine_seconds_and_two_win_unless_asked_otherwise) {
    lineup cast = bundled_duel("ember", "ember", 0);
    sim_state state;
    sim_start(&cast.setup, &state);
    expect_number(state.timer_ticks, 99 * 60);
    expect_number(cast.setup.descriptor.rounds, 2);
    lineup_release(&cast);
}

Test(duel, the_first_to_two_rounds_wins) {
    begin(CLOSE);
    for (int32_t round = 0; round < 3; round++) {
        int32_t winner = round != 1;
        now(1 - winner)->health = 1;
        int32_t tick = bout.state.tick;
        cr_expect_not(sim_is_finished(&bout.state));
        play(tick + 3 + BETWEEN_ROUNDS, "%d %d 5 L; %d %d 5", tick, winner, tick + 1, winner);
    }
    cr_expect(sim_is_finished(&bout.state));
    expect_number(bout.state.winner, 1);
}

Test(duel, a_new_round_resets_health_and_places_and_keeps_meter) {
    begin(CLOSE);
    now(1)->health = 50;
    play(11 + BETWEEN_ROUNDS, "0 0 5 H");
    expect_number(bout.state.round, 2);
    expect_number(now(1)->health, 1000);
    expect_number(now(1)->x, at(0, 1)->x);
    expect_number(now(0)->meter, 70);
}

Test(duel, nobody_can_act_between_rounds_and_a_press_just_before_the_next_waits_for_it) {
    const int32_t first_tick = 60 + BETWEEN_ROUNDS;
    begin_with_one_second_rounds();
    play(first_tick + 5, "61 0 4 L; 250 0 4 HJ; %d 0 4 M; %d 1 5 M", first_tick - 6, first_tick - 5);
    expect_number(tick_of(SIM_EVENT_FIGHT, 1), first_tick);
    expect_number(tick_in_state(0, ARENA_STATE_WALK, 0), first_tick);
    expect_number(tick_starting(1, "Medium"), first_tick);
    expect_number(count_of(SIM_EVENT_MOVE) + count_of(SIM_EVENT_JUMP), 1);
}

Test(duel, at_time_out_the_larger_share_of_health_wins) {
    arena_fighter giant = probe;
    giant.health = 2000;
    begin_with(&probe, &giant, FAR);
    now(0)->health = 600;
    now(1)->health = 1100;
    bout.state.timer_ticks = 10;
    play(20, "0 0 5");
    expect_number(tick_of(SIM_EVENT_TIME, 0), 9);
    expect_number(bout.state.round_winner, 0);
}

Test(duel, nothing_changes_a_decided_round) {
    begin_with_one_second_rounds();
    now(0)->health = 900;
    now(1)->health = 901;
    play(150, "55 0 5 H");
    expect_number(count_of(SIM_EVENT_HIT), 0);
    expect_number(at(150, 1)->wins, 1);
    expect_number(at(150, 1)->state, ARENA_STATE_VICTORY);
}

Test(duel, a_double_ko_is_a_drawn_round) {
    begin(CLOSE);
    now(0)->health = now(1)->health = 1;
    play(20, "0 0 5 L; 0 1 5 L");
    expect_number(bout.state.round_end, SIM_ROUND_DOUBLE_KO);
    expect_number(now(0)->wins + now(1)->wins, 0);
}

Test(duel, ties_are_drawn_rounds_and_a_cap_ends_the_match) {
    begin_with_one_second_rounds();
    play(2000, "0 0 5");
    cr_expect(sim_is_finished(&bout.state));
    expect_number(count_of(SIM_EVENT_TIME), 5);
    expect_number(bout.state.winner, SIM_NONE);
}

Test(duel, at_the_cap_the_one_with_more_rounds_wins) {
    begin_with_one_second_rounds();
    play(2000, "0 1 5 L");
    expect_number(bout.state.round, 5);
    expect_number(bout.state.winner, 1);
}
