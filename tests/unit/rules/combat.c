#include "sim/combat.h"
#include "check/combo_search.h"
#include "rules/bout.h"
#include "sim/round.h"
#include "support/sparring.h"

TestSuite(combat, .timeout = 240);

static int32_t damage_of(int32_t which) {
    return event_of(SIM_EVENT_HIT, which)->damage;
}

Test(combat, start_up_counts_the_first_active_tick) {
    begin(CLOSE);
    play(20, "10 0 5 L");
    expect_number(tick_of(SIM_EVENT_HIT, 0), 10 + 4 - 1);
}

Test(combat, frame_advantage_is_exact) {
    begin(CLOSE);
    play(40, "0 0 5 L");
    expect_number(tick_free(1, 3) - tick_free(0, 3), 3);
    begin(CLOSE);
    play(40, "0 0 5 L; 0 1 5 B");
    expect_number(tick_free(1, 3) - tick_free(0, 3), -1);
}

/* Heavy hits on tick 11 and stops for 6, so its window is ticks 18 to 29. */
Test(combat, contact_opens_twelve_ticks_of_cancel_that_do_not_age_in_hit_stop) {
    begin(CLOSE);
    play(60, "0 0 5 H; 29 0 5 S");
    expect_number(tick_starting(0, "Fireball"), 29);
    begin(CLOSE);
    play(60, "0 0 5 H; 30 0 5 S");
    expect_number(tick_starting(0, "Fireball"), NEVER);
}

Test(combat, a_blocked_hit_opens_the_cancel_window_too) {
    begin(CLOSE);
    play(20, "0 0 5 L; 5 0 5 M; 0 1 5 B");
    expect_number(tick_starting(0, "Medium"), 7);
}

Test(combat, a_throw_never_cuts_recovery_short) {
    begin(CLOSE);
    play(40, "0 0 5 H; 14 0 5 T; 15 0 6; 16 0 2; 17 0 4 T");
    expect_number(count_of(SIM_EVENT_MOVE), 1);
}

Test(combat, with_no_contact_the_last_five_ticks_buffer_and_shorten_nothing) {
    begin(FAR);
    play(30, "0 0 5 L; 10 0 5 M; 0 1 5 L; 5 1 5 M");
    expect_number(tick_starting(0, "Medium"), 15);
    expect_number(tick_starting(1, "Medium"), NEVER);
}

Test(combat, light_medium_heavy_is_a_combo_within_thirty_six_ticks) {
    begin(CLOSE);
    play(60, "0 0 5 L; 5 0 5 M; 15 0 5 H");
    expect_number(event_of(SIM_EVENT_HIT, 2)->combo, 3);
    cr_expect_leq(tick_of(SIM_EVENT_HIT, 2), 36);
}

Test(combat, a_move_outside_the_tree_does_not_cancel) {
    begin(CLOSE);
    play(17, "0 0 5 L; 5 0 5 H");
    expect_number(tick_starting(0, "Heavy"), NEVER);
}

/* Medium hits on tick 6 and stops for 4. */
Test(combat, a_node_has_a_longest_delay) {
    for (int32_t press = 16; press <= 17; press++) {
        begin(CLOSE);
        play(25, "0 0 5 M; %d 0 5 H", press);
        expect_number(tick_starting(0, "Heavy"), press == 16 ? 16 : NEVER);
    }
}

Test(combat, a_node_has_a_minimum_time) {
    begin(CLOSE);
    play(40, "0 0 5 H; 1 0 5; 22 0 5 H");
    expect_number(tick_starting(0, "Ender"), 20 + 6);
}

Test(combat, normals_cancel_to_specials_and_specials_to_supers) {
    begin(CLOSE);
    now(0)->meter = 1000;
    play(80, "0 0 5 M; 8 0 6 S; 9 0 5; 16 0 8 S");
    expect_move(tick_of(SIM_EVENT_HIT, 1), 0, "Uppercut");
    expect_move(tick_of(SIM_EVENT_HIT, 2), 0, "Super");
    expect_number(event_of(SIM_EVENT_HIT, 2)->combo, 3);
}

Test(combat, a_special_does_not_cancel_to_a_special) {
    begin(CLOSE);
    play(25, "0 0 6 S; 1 0 5; 5 0 5 S");
    expect_number(tick_starting(0, "Fireball"), NEVER);
}

Test(combat, mashing_in_hit_stun_starts_nothing) {
    begin(CLOSE);
    play(40, "0 0 5 L; 4 1 5 L; 8 1 5 M; 12 1 5 S; 17 1 5 J; 19 1 5 H; 20 1 5 L");
    expect_number(tick_free(1, 3), 21);
    expect_number(count_of(SIM_EVENT_MOVE), 1);
    expect_number(count_of(SIM_EVENT_JUMP), 0);
}

Test(combat, hit_stop_is_three_four_and_six) {
    static const int32_t stops[] = {3, 4, 6};
    for (int i = 0; i < 3; i++) {
        begin(CLOSE);
        play(20, "0 0 5 %c", "LMH"[i]);
        expect_number(at(tick_of(SIM_EVENT_HIT, 0), 0)->freeze_ticks, stops[i]);
        expect_number(at(tick_of(SIM_EVENT_HIT, 0), 1)->freeze_ticks, stops[i]);
    }
}

Test(combat, a_ko_has_more_hit_stop_and_no_lunge) {
    begin(CLOSE);
    now(1)->health = 1;
    play(60, "0 0 5 L");
    expect_number(at(3, 1)->freeze_ticks, 16);
    expect_number(x_at(60, 0), x_at(0, 0));
}

static void add_third_fighter(int32_t x_mm) {
    round_spawn(&bout.setup, &bout.state, 2, (sim_seat){0, 2}, (sim_spawn){x_mm, 0});
}

Test(combat, only_those_involved_freeze) {
    begin(CLOSE);
    add_third_fighter(-5000);
    play(20, "0 0 5 H");
    expect_number(at(11, 2)->freeze_ticks, 0);
    begin(1000);
    play(40, "0 0 5 S");
    expect_number(at(tick_of(SIM_EVENT_HIT, 0), 0)->freeze_ticks, 0);
    expect_number(at(tick_of(SIM_EVENT_HIT, 0), 1)->freeze_ticks, 3);
}

Test(combat, a_light_knocks_back_a_tenth_of_a_metre_over_four_ticks_and_the_attacker_lunges) {
    begin(CLOSE);
    play(30, "0 0 5 L");
    expect_number(x_at(7, 1) - x_at(0, 1), 25);
    expect_number(x_at(10, 1) - x_at(0, 1), 100);
    expect_number(x_at(30, 1) - x_at(0, 1), 100);
    expect_number(x_at(30, 0) - x_at(0, 0), 40);
}

Test(combat, knock_back_is_halved_within_a_combo) {
    begin(CLOSE);
    play(60, "0 0 5 L; 5 0 5 M");
    expect_number(x_at(60, 1) - x_at(0, 1), 100 + 200 / 2);
}

Test(combat, knock_back_is_along_the_attackers_facing) {
    begin(CLOSE);
    add_third_fighter(-1500);
    force(0, "Spin");
    play(20, "0 0 5");
    expect_number(x_at(20, 2), -1400);
}

Test(combat, repeated_jabs_push_the_victim_out_of_reach) {
    begin(CLOSE);
    for (int32_t tick = 0; tick < 600; tick += 20) {
        play(tick + 19, "%d 0 5 L; %d 0 5", tick, tick + 1);
    }
    expect_number(count_of(SIM_EVENT_MOVE), 30);
    cr_expect_lt(count_of(SIM_EVENT_HIT), 16);
}

Test(combat, a_hit_lands_once_however_long_it_stays_active) {
    begin(CLOSE);
    force(0, "Linger");
    play(60, "0 0 5");
    expect_number(count_of(SIM_EVENT_HIT), 1);
}

Test(combat, a_multi_hit_move_lands_each_hit_that_it_declares) {
    begin(CLOSE);
    force(0, "Triple");
    play(60, "0 0 5");
    expect_number(count_of(SIM_EVENT_HIT), 3);
}

Test(combat, a_hit_may_be_limited_to_one_target) {
    for (int limited = 0; limited < 2; limited++) {
        begin(CLOSE);
        add_third_fighter(-1500);
        force(0, limited ? "Pick" : "Spin");
        play(20, "0 0 5");
        expect_number(at(20, 1)->health, 990);
        expect_number(at(20, 2)->health, limited ? 1000 : 990);
    }
}

Test(combat, standing_stops_highs_and_overheads_and_crouching_stops_highs_and_lows) {
    static const struct {
        const char *attack;
        bool stopped[2];
    } cases[] = {{"Light", {true, true}},
                 {"Overhead", {true, false}},
                 {"Low", {false, true}},
                 {"Unblockable", {false, false}}};
    for (int i = 0; i < 2 * SIM_COUNT_OF(cases); i++) {
        begin(CLOSE);
        force(0, cases[i / 2].attack);
        play(30, "0 1 %d B", i % 2 ? 2 : 5);
        expect_number(count_of(SIM_EVENT_BLOCK), cases[i / 2].stopped[i % 2]);
        expect_number(count_of(SIM_EVENT_HIT), !cases[i / 2].stopped[i % 2]);
    }
}

Test(combat, specials_chip_a_quarter_and_normals_nothing) {
    begin(CLOSE);
    play(60, "0 0 5 M; 7 0 6; 8 0 2; 9 0 3 L; 0 1 5 B");
    expect_number(event_of(SIM_EVENT_BLOCK, 0)->damage, 0);
    expect_number(at(60, 1)->health, 1000 - 25);
}

Test(combat, chip_cannot_ko) {
    begin(CLOSE);
    now(1)->health = 5;
    play(30, "0 0 6 S; 0 1 5 B");
    expect_number(at(30, 1)->health, 1);
}

Test(combat, a_counter_hit_adds_two_ticks_of_stun_a_fifth_of_damage_and_hit_stop) {
    begin(CLOSE);
    play(40, "0 0 5 L; 0 1 5 H");
    cr_expect(event_of(SIM_EVENT_HIT, 0)->counter);
    expect_number(damage_of(0), 36);
    expect_number(tick_free(1, 3) - tick_free(0, 3), 3 + 2);
    cr_expect_gt(at(3, 1)->freeze_ticks, 3);
}

Test(combat, hitting_a_recovery_is_no_counter_hit) {
    begin(CLOSE);
    force(1, "Mend");
    play(10, "0 0 5 L");
    expect_number(at(2, 1)->state, ARENA_STATE_RECOVERY);
    expect_number(damage_of(0), 30);
}

Test(combat, hits_on_the_same_tick_both_land) {
    begin(CLOSE);
    play(10, "0 0 5 L; 0 1 5 L");
    expect_number(at(3, 0)->health, 964);
    expect_number(at(3, 1)->health, 964);
}

Test(combat, equal_projectiles_cancel) {
    begin(4000);
    play(120, "0 0 5 S; 3 1 5 S");
    expect_number(count_of(SIM_EVENT_CLASH), 2);
    expect_number(count_of(SIM_EVENT_HIT), 0);
}

Test(combat, a_stronger_projectile_goes_on) {
    begin(4000);
    play(120, "0 0 2; 1 0 1; 2 0 4 L; 3 0 5; 0 1 5 S");
    expect_number(count_of(SIM_EVENT_CLASH), 1);
    expect_number(event_of(SIM_EVENT_HIT, 0)->to, 1);
}

Test(combat, a_projectile_hits_a_cornered_opponent_at_point_blank_range) {
    begin_in_corner();
    play(20, "0 0 5 S");
    expect_number(tick_of(SIM_EVENT_HIT, 0), 9);
}

Test(combat, a_projectile_that_misses_leaves_the_stage) {
    begin_in_corner();
    force(1, "Dodge");
    play(40, "0 0 5 S");
    expect_number(state_at(40)->projectiles[0].key, 0);
}

Test(combat, push_back_that_the_wall_absorbs_moves_the_attacker) {
    begin_in_corner();
    play(40, "0 0 5 H; 0 1 5 B");
    expect_number(x_at(40, 1), x_at(0, 1));
    expect_number(x_at(0, 0) - x_at(40, 0), 320);
}

Test(combat, bodies_never_stay_overlapped_even_in_the_corner) {
    begin_in_corner();
    play(120, "0 0 6; 20 0 6 J; 21 1 4");
    for (int32_t tick = 0; tick <= 120; tick++) {
        bool both_grounded = sim_is_grounded(at(tick, 0)) && sim_is_grounded(at(tick, 1));
        cr_expect(!both_grounded || sim_abs(at(tick, 0)->x - at(tick, 1)->x) >= sim_units(560), "tick %d",
                  tick);
    }
}

Test(combat, a_jump_does_not_steal_the_corner) {
    begin_in_corner();
    play(80, "0 0 6 J");
    cr_expect_lt(x_at(80, 0), x_at(80, 1));
}

/* Lands a hit of that move every `gap_ticks`, for as long as it can. */
static void repeat(const char *move, int32_t gap_ticks, int32_t times) {
    for (int32_t i = 0; i < times; i++) {
        force(0, move);
        play(bout.state.tick + gap_ticks - 1, "0 0 5");
    }
}

Test(combat, scaling_is_100_100_80_70_down_to_ten_percent) {
    static const int32_t expected[] = {10, 10, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1};
    begin(CLOSE);
    repeat("Loop", 8, 12);
    for (int32_t i = 0; i < SIM_COUNT_OF(expected); i++) {
        expect_number(damage_of(i), expected[i]);
    }
}

Test(combat, a_super_scales_to_no_less_than_forty_percent) {
    begin(CLOSE);
    repeat("Loop", 8, 12);
    repeat("Super", 10, 1);
    expect_number(damage_of(12), 80);
}

Test(combat, scaling_starts_again_once_the_victim_is_free) {
    begin(CLOSE);
    repeat("Loop", 8, 4);
    play(100, "90 0 5 L");
    expect_number(damage_of(4), 30);
}

Test(combat, the_combo_budget_ends_a_loop_on_the_ground_and_in_the_air) {
    for (int in_air = 0; in_air < 2; in_air++) {
        begin(CLOSE);
        repeat(in_air ? "Juggle" : "Loop", 8, SIM_COMBO_MAX_HITS + 6);
        expect_number(count_of(SIM_EVENT_HIT), SIM_COMBO_MAX_HITS);
        expect_number(count_of(SIM_EVENT_KNOCKDOWN), 1);
    }
}

Test(combat, the_combo_budget_ends_a_slow_loop_by_time) {
    begin(CLOSE);
    repeat("Daze", 100, 6);
    expect_number(event_of(SIM_EVENT_HIT, 5)->combo, 6);
    expect_number(count_of(SIM_EVENT_KNOCKDOWN), 1);
}

Test(combat, a_juggle_takes_three_hits_from_normals_and_seven_with_specials) {
    begin(CLOSE);
    repeat("Pop", 7, 5);
    expect_number(count_of(SIM_EVENT_HIT), 1 + 3);
    begin(CLOSE);
    repeat("Special pop", 7, 10);
    expect_number(count_of(SIM_EVENT_HIT), 1 + 7);
}

Test(combat, the_budget_ends_endless_block_stun_with_a_shove) {
    begin(CLOSE);
    play(0, "0 1 5 B");
    repeat("Daze", 100, 8);
    expect_number(count_of(SIM_EVENT_BLOCK), 6);
    cr_expect_neq(tick_free(1, 10), NEVER);
}

Test(combat, an_air_attack_is_an_overhead_only_after_eighteen_ticks_in_the_air) {
    for (int32_t press = 13; press <= 14; press++) {
        begin(CLOSE);
        play(20, "0 0 5 J; 1 0 5; %d 0 5 L; 0 1 2 B", press);
        expect_number(count_of(press == 13 ? SIM_EVENT_BLOCK : SIM_EVENT_HIT), 1);
    }
}

Test(combat, the_search_finds_a_fighters_endless_combo) {
    const sim_kit *kit = probe_link(&probe);
    cr_expect(combo_search(kit, kit, false).is_endless);
    cr_expect(combo_explore(kit, kit).is_endless);
}

Test(combat, a_fighter_is_invulnerable_while_down_and_rising) {
    begin(CLOSE);
    play(40, "0 0 2 H");
    repeat("Spin", 8, 10);
    expect_number(at(41, 1)->state, ARENA_STATE_DOWN);
    cr_expect_geq(tick_of(SIM_EVENT_HIT, 1), tick_in_state(1, ARENA_STATE_RISING, 0) + 20);
}

Test(combat, a_press_while_down_rises_quickly_unless_the_knock_down_was_hard) {
    for (int hard = 0; hard < 2; hard++) {
        begin(CLOSE);
        force(0, hard ? "Floor" : "Sweep");
        while (now(1)->state != ARENA_STATE_DOWN) {
            play(bout.state.tick, "0 0 5");
        }
        int32_t down = bout.state.tick - 1;
        play(down + 60, "%d 1 5 L", down + 3);
        expect_number(tick_in_state(1, ARENA_STATE_RISING, 0) - down, hard ? 32 : 6);
        expect_number(tick_starting(1, "Light"), NEVER);
    }
}

Test(combat, a_reversal_comes_out_on_the_first_tick_and_beats_a_waiting_attack) {
    begin(CLOSE);
    play(120, "0 0 2 H");
    int32_t up = tick_free(1, 10);
    begin(CLOSE);
    play(up - 3, "0 0 2 H; 35 0 6; %d 1 4 S", up - 4);
    force(0, "Linger");
    play(up + 10, "0 0 5");
    expect_number(tick_starting(1, "Uppercut"), up);
    expect_number(event_of(SIM_EVENT_HIT, 1)->to, 0);
}

Test(combat, meter_is_seven_tenths_of_damage_dealt_and_six_tenths_of_damage_taken) {
    begin(CLOSE);
    play(20, "0 0 5 H");
    expect_number(at(20, 0)->meter, 70);
    expect_number(at(20, 1)->meter, 60);
    expect_number(at(20, 1)->health, 900);
}

Test(combat, meter_holds_three_bars_and_a_super_spends_one) {
    begin(CLOSE);
    now(0)->meter = 2990;
    now(1)->meter = 900;
    play(60, "0 0 5 L; 40 0 8 S; 40 1 8 S");
    expect_number(at(20, 0)->meter, 3000);
    expect_number(tick_starting(1, "Super"), NEVER);
    expect_number(at(tick_starting(0, "Super"), 0)->meter, 2000);
}
