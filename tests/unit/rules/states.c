#include "sim/states.h"
#include "rules/bout.h"

TestSuite(states, .timeout = 240);

Test(states, the_table_lists_each_tick_transitions_first_and_by_falling_priority) {
    for (int32_t state = 0; state < SIM_STATE_COUNT; state++) {
        cr_assert(sim_states[state].name && sim_state_is_within(state, SIM_STATE_ANY));
        for (const sim_transition *edge = sim_states[state].transitions; edge && edge->label; edge++) {
            bool is_first = edge == sim_states[state].transitions;
            cr_expect(edge->trigger != SIM_EVERY_TICK ||
                          (edge->when && (is_first || (edge[-1].trigger == SIM_EVERY_TICK &&
                                                       edge[-1].priority >= edge->priority))),
                      "%s: %s", sim_states[state].name, edge->label);
        }
    }
}

Test(states, every_grounded_state_inherits_attack_and_jump) {
    static const struct {
        int32_t state;
        const char *script;
    } cases[] = {
        {ARENA_STATE_IDLE, "0 0 5"},
        {ARENA_STATE_WALK, "0 0 6"},
        {ARENA_STATE_CROUCH, "0 0 2"},
        {ARENA_STATE_GUARD, "0 0 5 B"},
        {ARENA_STATE_RUN, "0 0 6; 2 0 5; 4 0 6"},
        {ARENA_STATE_SLIDE, "0 0 6; 2 0 5; 4 0 6; 16 0 2"},
    };
    for (int i = 0; i < 2 * SIM_COUNT_OF(cases); i++) {
        begin(FAR);
        play(20, "%s; 20 0 5 %s", cases[i / 2].script, i % 2 ? "J" : "H");
        expect_number(at(19, 0)->state, cases[i / 2].state);
        expect_number(at(20, 0)->state, i % 2 ? ARENA_STATE_RISE : ARENA_STATE_STARTUP);
    }
}

Test(states, an_attack_goes_through_start_up_active_and_recovery) {
    begin(FAR);
    play(20, "0 0 5 L");
    expect_number(tick_in_state(0, ARENA_STATE_ACTIVE, 0), 3);
    expect_number(tick_in_state(0, ARENA_STATE_RECOVERY, 0), 6);
    expect_number(tick_free(0, 0), 15);
}

Test(states, being_hit_comes_before_attack_before_jump_before_move) {
    begin(FAR);
    play(0, "0 0 6 LJ; 0 1 4 J");
    expect_move(0, 0, "Light");
    expect_number(at(0, 1)->state, ARENA_STATE_RISE);
    begin(CLOSE);
    play(3, "0 0 5 L; 3 1 5 H");
    expect_number(at(3, 1)->state, ARENA_STATE_HIT_STUN);
}

Test(states, a_transition_can_need_a_minimum_time) {
    begin(FAR);
    play(10, "0 0 6; 2 0 5; 4 0 6; 5 0 3");
    expect_number(tick_in_state(0, ARENA_STATE_RUN, 0), 4);
    expect_number(tick_in_state(0, ARENA_STATE_SLIDE, 0), 6);
}

Test(states, no_input_makes_a_fighter_flicker_between_two_states) {
    static const char *const inputs[] = {"5", "6", "4", "2", "3", "5 B", "2 B", "6 B"};
    for (int pair = 0; pair < SIM_COUNT_OF(inputs) * SIM_COUNT_OF(inputs); pair++) {
        begin(FAR);
        for (int tick = 0; tick < 30; tick++) {
            play(tick, "0 0 %s",
                 inputs[tick % 2 ? pair / SIM_COUNT_OF(inputs) : pair % SIM_COUNT_OF(inputs)]);
        }
        for (int tick = 3; tick < 30; tick++) {
            int32_t state = at(tick, 0)->state;
            bool returned = state != at(tick - 1, 0)->state &&
                            (state == at(tick - 2, 0)->state || state == at(tick - 3, 0)->state);
            cr_assert(!returned || state == ARENA_STATE_RUN || state == ARENA_STATE_DASH,
                      "pair %d, tick %d: %s", pair, tick, sim_states[state].name);
        }
    }
}

Test(states, a_guard_works_in_the_air) {
    begin(CLOSE);
    play(20, "10 0 5 L; 1 1 5 JB; 2 1 5 B");
    expect_number(tick_of(SIM_EVENT_BLOCK, 0), 13);
    cr_expect_not(sim_is_grounded(at(13, 1)));
}

Test(states, a_jump_cannot_guard_for_ten_ticks_whatever_came_before) {
    begin(FAR);
    play(40, "0 0 5 B; 20 0 5 BJ; 20 1 5 BJ");
    expect_number(tick_in_state(0, ARENA_STATE_GUARD, 20), 30);
    expect_number(tick_in_state(1, ARENA_STATE_GUARD, 20), 30);
}

Test(states, a_buffered_jump_and_then_an_attack_is_an_air_attack) {
    begin(FAR);
    play(20, "0 0 5 L; 11 0 5 J; 13 0 5 JL");
    expect_move(15, 0, "Air");
}

Test(states, hit_stop_suspends_a_state_and_resumes_it_exactly) {
    begin(CLOSE);
    play(60, "0 0 5 H");
    for (int32_t tick = 12; tick <= 17; tick++) {
        expect_number(at(tick, 0)->move_tick, 11);
        expect_number(at(tick, 1)->countdown_ticks, at(11, 1)->countdown_ticks);
        expect_number(at(tick, 1)->x, at(11, 1)->x);
    }
    expect_number(at(18, 0)->move_tick, 12);
    expect_number(tick_free(0, 0), 35 + 6);
}

Test(states, a_supers_freeze_holds_a_jump_a_projectile_and_the_clock) {
    begin(FAR);
    play(60, "0 1 5 S; 40 1 5 J");
    sim_state unfrozen = *state_at(60);
    begin(FAR);
    now(0)->meter = 1000;
    play(90, "0 1 5 S; 40 1 5 J; 50 0 8 S");
    expect_number(tick_of(SIM_EVENT_SUPER, 0), 50);
    expect_number(at(80, 1)->y, at(50, 1)->y);
    cr_expect_gt(unfrozen.fighters[1].y, 0);
    expect_number(at(90, 1)->y, unfrozen.fighters[1].y);
    expect_number(state_at(90)->projectiles[SIM_PROJECTILES_EACH].x,
                  unfrozen.projectiles[SIM_PROJECTILES_EACH].x);
    expect_number(state_at(90)->timer_ticks, unfrozen.timer_ticks);
}

Test(states, overlapping_freezes_take_the_longest) {
    begin(CLOSE);
    play(20, "0 0 5 H; 8 1 5 L");
    expect_number(tick_of(SIM_EVENT_HIT, 1), 11);
    expect_number(at(11, 0)->freeze_ticks, 6 + 3);
    expect_number(at(11, 1)->freeze_ticks, 6 + 3);
    begin(FAR);
    now(0)->meter = now(1)->meter = 1000;
    play(0, "0 0 8 S; 0 1 8 S");
    expect_number(at(0, 0)->freeze_ticks, 30);
}
