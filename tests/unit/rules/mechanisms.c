/* What a plugin can express with no change to the engine. */
#include "rules/bout.h"

TestSuite(mechanisms, .timeout = 240);

static void perform(int32_t seat, const char *move, int32_t ticks) {
    force(seat, move);
    play(bout.state.tick + ticks - 1, "# only that move");
}

Test(mechanisms, root_motion) {
    begin(FAR);
    perform(0, "Lunge", 30);
    expect_number(x_at(29, 0) - x_at(0, 0), 1000);
}

Test(mechanisms, a_move_can_pass_through_a_body) {
    begin(CLOSE);
    perform(0, "Ghost", 30);
    cr_expect_gt(x_at(29, 0), x_at(29, 1));
    expect_number(x_at(29, 1), 280);
}

Test(mechanisms, a_state_of_its_own_can_follow_a_move_and_float) {
    begin(FAR);
    perform(0, "Hop", 30);
    expect_number(tick_starting(0, "Hover"), 6);
    cr_expect_gt(y_at(6, 0), 0);
    expect_number(y_at(25, 0), y_at(6, 0));
}

Test(mechanisms, a_trap_lands_waits_and_bursts_on_whoever_comes_near) {
    begin(4000);
    perform(0, "Lay trap", 200);
    expect_number(state_at(199)->projectiles[0].y, 0);
    expect_number(count_of(SIM_EVENT_HIT), 0);
    play(300, "200 1 4");
    expect_number(count_of(SIM_EVENT_HIT), 1);
    expect_number(state_at(300)->projectiles[0].key, 0);
}

Test(mechanisms, a_move_can_set_its_traps_off) {
    begin(1700);
    perform(0, "Lay trap", 60);
    expect_number(count_of(SIM_EVENT_HIT), 0);
    perform(0, "Detonate", 5);
    expect_number(tick_of(SIM_EVENT_HIT, 0), 60);
}

Test(mechanisms, a_projectile_at_its_limit_is_not_thrown_again) {
    begin(2 * FAR);
    play(100, "0 0 5 S; 1 0 5; 50 0 5 S");
    expect_number(count_of(SIM_EVENT_MOVE), 1);
}

Test(mechanisms, homing) {
    begin(4000);
    perform(0, "Seek", 150);
    expect_number(count_of(SIM_EVENT_HIT), 1);
}

Test(mechanisms, invulnerability_has_types) {
    begin(CLOSE);
    force(1, "Dodge");
    play(80, "0 0 5 S; 60 0 5 L");
    expect_number(count_of(SIM_EVENT_HIT), 1);
    expect_number(tick_of(SIM_EVENT_HIT, 0), 63);
}

Test(mechanisms, armour_takes_damage_with_no_stun_until_it_is_spent) {
    begin(CLOSE);
    force(1, "Brace");
    play(40, "0 0 5 L; 1 0 5; 30 0 5 L");
    expect_number(at(20, 1)->health, 970);
    expect_move(20, 1, "Brace");
    expect_number(at(40, 1)->state, ARENA_STATE_HIT_STUN);
}

Test(mechanisms, armour_does_not_stop_a_throw_a_breaker_or_a_ko) {
    static const char *const moves[] = {"Throw", "Crusher", "Light"};
    for (int i = 0; i < SIM_COUNT_OF(moves); i++) {
        begin(CLOSE);
        now(1)->health = 25;
        force(1, "Brace");
        perform(0, moves[i], 30);
        expect_number(count_of(SIM_EVENT_ARMOR), 0);
        expect_number(count_of(SIM_EVENT_HIT), 1);
    }
}

Test(mechanisms, a_parry_takes_nothing_and_answers) {
    begin(CLOSE);
    force(1, "Parry");
    play(40, "0 0 5 L");
    expect_number(tick_of(SIM_EVENT_PARRY, 0), 3);
    expect_number(at(40, 1)->health, 1000);
    expect_move(tick_of(SIM_EVENT_HIT, 0), 1, "Riposte");
}

Test(mechanisms, a_parry_misses_what_it_is_not_against) {
    begin(CLOSE);
    force(1, "Parry");
    play(20, "0 0 2 L");
    expect_number(event_of(SIM_EVENT_HIT, 0)->to, 1);
}

Test(mechanisms, a_wall_bounce_happens_once_in_a_combo) {
    begin_in_corner();
    perform(0, "Wall slam", 20);
    cr_expect_lt(at(19, 1)->vx, 0);
    perform(0, "Wall slam", 60);
    expect_number(event_of(SIM_EVENT_HIT, 1)->combo, 2);
    expect_number(count_of(SIM_EVENT_BOUNCE), 1);
}

Test(mechanisms, a_ground_bounce_happens_once_in_a_combo) {
    begin(CLOSE);
    perform(0, "Spike", 20);
    cr_expect_gt(y_at(19, 1), 1000);
    perform(0, "Spike", 40);
    expect_number(event_of(SIM_EVENT_HIT, 1)->combo, 2);
    expect_number(count_of(SIM_EVENT_BOUNCE), 1);
}

Test(mechanisms, a_stance_has_its_own_moves_and_speed) {
    begin(FAR);
    perform(0, "Coil", 10);
    play(30, "10 0 6; 30 0 5 L");
    expect_number(at(29, 0)->vx, 1500);
    expect_move(30, 0, "Coiled light");
}

Test(mechanisms, ammunition_runs_out_and_reloads_to_its_maximum) {
    begin(FAR);
    play(60, "0 0 8 L; 1 0 5; 20 0 8 L; 21 0 5; 40 0 8 L");
    expect_move(20, 0, "Knife");
    expect_move(40, 0, "Light");
    perform(0, "Reload", 10);
    expect_number(now(0)->variables[PROBE_AMMUNITION], 2);
}

Test(mechanisms, a_power_up_lasts_its_time) {
    begin(CLOSE);
    force(0, "Rage");
    play(100, "20 0 5 L; 21 0 5; 80 0 5 L");
    expect_number(event_of(SIM_EVENT_HIT, 0)->damage, 45);
    expect_number(event_of(SIM_EVENT_HIT, 1)->damage, 30);
}

Test(mechanisms, healing_stops_at_full_health) {
    begin(FAR);
    now(0)->health = 850;
    perform(0, "Mend", 10);
    expect_number(now(0)->health, 950);
    perform(0, "Mend", 10);
    expect_number(now(0)->health, 1000);
}

Test(mechanisms, a_status_poisons_and_slows_its_victim_for_a_time) {
    begin(CLOSE);
    force(0, "Sting");
    play(200, "20 1 6");
    expect_number(at(100, 1)->vx, 1200);
    expect_number(at(200, 1)->vx, 2400);
    expect_number(at(200, 1)->health, 1000 - 10 - 50);
}

Test(mechanisms, poison_cannot_ko) {
    begin(CLOSE);
    now(1)->health = 20;
    perform(0, "Sting", 200);
    expect_number(now(1)->health, 1);
}

Test(mechanisms, a_teleport_goes_behind_the_opponent_and_turns) {
    begin(FAR);
    perform(0, "Blink", 1);
    expect_number(x_at(0, 0) - x_at(0, 1), 900);
    expect_number(at(0, 0)->facing, -1);
}

Test(mechanisms, a_hook_keeps_variables_and_asks_for_actions) {
    begin(CLOSE);
    now(1)->variables[PROBE_LOCK] = 2;
    perform(0, "Triple", 60);
    expect_number(now(1)->health, 1000 - 28 + 7);
    expect_number(tick_starting(1, "Hop"), tick_in_state(0, ARENA_STATE_IDLE, 0));
    expect_number(now(1)->stance, 0);
}

Test(mechanisms, a_hook_can_forbid_a_move) {
    begin(FAR);
    now(0)->variables[PROBE_LOCK] = 1;
    play(0, "0 0 5 L; 0 1 5 L");
    expect_move(0, 0, "");
    expect_move(0, 1, "Light");
}

Test(mechanisms, a_move_with_no_command_can_be_an_air_move) {
    begin(FAR);
    play(5, "0 0 5 J");
    perform(0, "Air sequel", 80);
    expect_number(tick_free(0, 6), tick_of(SIM_EVENT_LAND, 0) + 20);
}

Test(mechanisms, no_teleport_passes_the_ceiling) {
    begin(FAR);
    for (int i = 0; i < 20; i++) {
        perform(0, "Soar", 1);
    }
    expect_near(y_at(19, 0), 600000, 500);
}
