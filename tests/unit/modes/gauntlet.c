#include "sim/gauntlet.h"
#include "modes/field.h"
#include "sim/enemies.h"
#include "sim/round.h"

#include <stdio.h>

enum {
    GONE_TICKS = 72
};

TestSuite(gauntlet, .init = field_set_up, .fini = field_tear_down, .timeout = 240);

static void add_enemy(int32_t x_mm, int32_t wave) {
    plan.level.enemies[plan.level.enemy_count++] = (sim_enemy){0, wave, {x_mm, 0}};
    plan.level.must_defeat = 1;
}

static void add_exit(int32_t x_mm) {
    plan.level.has_exit = 1;
    plan.level.exit = (sim_spawn){x_mm, 0};
}

static gauntlet_tally tally(void) {
    return gauntlet_tally_of(&cast.setup.descriptor, &game);
}

Test(gauntlet, an_enemy_wakes_within_ten_metres_and_sleeps_after_a_second_beyond_fifteen) {
    add_enemy(10000, 0);
    start("gauntlet", 1);
    put(0, -1, 0);
    run(5);
    cr_assert_not(fighter(1)->present);
    put(0, 0, 0);
    run(1);
    expect_number(fighter(1)->health, 200);
    put(0, -5000, 0);
    run(100);
    put(0, -5001, 0);
    run(59);
    cr_expect(fighter(1)->present);
    run(1);
    cr_expect_not(fighter(1)->present);
    expect_number(enemies_count_left(&plan.level, &game), 1);
}

Test(gauntlet, enemies_take_slots_as_they_come_free_nearest_first) {
    for (int32_t i = 0; i < 3; i++) {
        add_enemy(8000 - 2000 * i, 0);
    }
    start("gauntlet", 2);
    run(5);
    expect_number(enemies_in_slot(&game, 2), 2);
    expect_number(enemies_in_slot(&game, 3), 1);
    expect_number(fighter(2)->max_health, 300);
    knock_out(2);
    run(GONE_TICKS);
    expect_number(enemies_in_slot(&game, 2), 0);
    expect_number(fighter(2)->health, 300);
}

Test(gauntlet, a_wave_waits_for_the_one_before_and_the_last_clears_the_level) {
    add_enemy(4000, 0);
    add_enemy(-4000, 1);
    start("gauntlet", 1);
    run(50);
    cr_assert_not(fighter(2)->present);
    knock_out(1);
    run(2);
    knock_out(2);
    run_out(1);
    expect_number(game.round_end, SIM_ROUND_CLEARED);
    expect_number(tally().coins, 6);
    expect_number(tally().score, 6 * 100 + 3 * 1000 + 10 * 20);
    run(ROUND_OVER_TICKS);
    expect_number(game.winner, 0);
}

Test(gauntlet, the_exit_opens_once_enough_coins_are_taken_and_enemies_take_none) {
    plan.level.coins[0] = (sim_spawn){3000, 900};
    for (plan.level.coin_count = 1; plan.level.coin_count < SIM_MAX_COINS; plan.level.coin_count++) {
        plan.level.coins[plan.level.coin_count] = (sim_spawn){-20000, 900};
    }
    plan.level.must_collect = SIM_MAX_COINS;
    add_enemy(3000, 0);
    plan.level.must_defeat = 0;
    add_exit(-30000);
    start("gauntlet", 1);
    run(10);
    expect_number(tally().coins, 0);
    put(0, -20000, 0);
    run(1);
    expect_number(tally().coins, SIM_MAX_COINS - 1);
    put(0, -30000, 0);
    run(70);
    expect_number(game.phase, SIM_PHASE_FIGHT);
    expect_number(gauntlet_next_target(&plan.level, &game, plan.level.exit).x_mm, 3000);
    put(0, 3000, 0);
    run(1);
    put(0, -30000, 0);
    run_out(1);
    expect_number(game.round_winner, 0);
}

static int32_t stars_for(int32_t wait_ticks, int32_t health) {
    add_exit(5000);
    start("gauntlet", 1);
    run(wait_ticks);
    fighter(0)->health = health;
    put(0, 5000, 0);
    run_out(1);
    return tally().stars;
}

Test(gauntlet, par_and_half_health_are_each_worth_a_star) {
    expect_number(stars_for(599, 500), 3);
    expect_number(stars_for(600, 500), 2);
    expect_number(stars_for(599, 499), 2);
    expect_number(stars_for(600, 499), 1);
}

Test(gauntlet, a_fall_costs_a_fifth_and_returns_the_player_short_of_the_edge) {
    add_exit(-30000);
    start("gauntlet", 1);
    put(0, FIELD_EDGE_MM - 2000, 0);
    held[0] = ARENA_RIGHT;
    while (count_of(SIM_EVENT_SPAWN) == 0 && game.tick < 300) {
        run(1);
    }
    expect_number(fighter(0)->health, 800);
    cr_expect(sim_within(sim_mm(fighter(0)->x), FIELD_EDGE_MM - 700, FIELD_EDGE_MM - 600));
    run_out(1000);
    expect_number(game.round_end, SIM_ROUND_KO);
    expect_number(game.round_winner, SIM_NONE);
}

static void press_jump(void) {
    held[0] = ARENA_BUTTON_JUMP;
    run(1);
    held[0] = 0;
    run(1);
}

Test(gauntlet, coins_buy_a_continue_at_a_rising_price_but_not_by_mashing) {
    add_exit(5000);
    start("gauntlet", 1);
    cast.setup.descriptor.seats[0].purse = 74;
    knock_out(0);
    for (int32_t i = 0; i < GAUNTLET_CONTINUE_FROM_TICKS / 2; i++) {
        press_jump();
    }
    run(10);
    expect_number(fighter(0)->health, 0);
    press_jump();
    expect_number(fighter(0)->health, 1000);
    expect_number(gauntlet_purse(&cast.setup.descriptor, &game, 0), 49);
    knock_out(0);
    run_out(1);
    expect_number(tally().stars, 0);
}

Test(gauntlet, the_offer_of_a_continue_runs_out_and_so_does_the_clock) {
    add_exit(5000);
    start("gauntlet", 1);
    cast.setup.descriptor.seats[0].purse = 25;
    knock_out(0);
    run_out(1000);
    expect_number(game.tick, GAUNTLET_CONTINUE_UNTIL_TICKS + 1);

    start("gauntlet", 1);
    run_out(60 * 60);
    expect_number(game.round_end, SIM_ROUND_TIME);
    expect_number(game.round_winner, SIM_NONE);
}

Test(gauntlet, two_players_pass_through_each_other_and_one_can_clear_it_for_both) {
    add_exit(5000);
    start("gauntlet", 2);
    held[0] = ARENA_RIGHT;
    run(70);
    expect_number(sim_mm(fighter(1)->x), 1200);
    cr_expect_gt(sim_mm(fighter(0)->x), 1200);
    knock_out(1);
    run_out(200);
    expect_number(game.round_end, SIM_ROUND_CLEARED);
}

static void start_with(sim_twist twist) {
    plan.level.twists = 1 << twist;
    plan.level.enemy_count = 0;
    add_enemy(8000, 0);
    add_enemy(25000, 0);
    start("gauntlet", 1);
    run(1);
}

Test(gauntlet, twists_of_health_and_meter) {
    start_with(SIM_TWIST_FRAIL);
    expect_number(fighter(0)->max_health, 500);
    expect_number(fighter(1)->max_health, 100);

    start_with(SIM_TWIST_SURGE);
    run(99);
    expect_number(fighter(0)->meter, 400);

    start_with(SIM_TWIST_REGROWTH);
    fighter(0)->health = fighter(1)->health = 100;
    run(100);
    expect_number(fighter(0)->health, 100);
    expect_number(fighter(1)->health, 120);

    start_with(SIM_TWIST_DRAIN);
    fighter(0)->health = 50;
    run(800);
    expect_number(fighter(0)->health, 1);
    expect_number(fighter(1)->health, 200);
    knock_out(1);
    run(1);
    expect_number(fighter(0)->health, 151);
}

Test(gauntlet, twists_of_movement) {
    start_with(SIM_TWIST_WIND);
    run(359);
    expect_number(sim_mm(fighter(0)->x), -1200 - 3300);
    run(360);
    expect_number(sim_mm(fighter(0)->x), -1200);

    start_with(SIM_TWIST_LOW_GRAVITY);
    held[0] = ARENA_BUTTON_JUMP;
    run(36);
    cr_expect(sim_within(sim_mm(fighter(0)->y), 4000, 4300), "it is %d mm up", sim_mm(fighter(0)->y));
}

Test(gauntlet, twists_of_what_may_be_pressed) {
    start_with(SIM_TWIST_NO_GUARD);
    held[0] = ARENA_BUTTON_BLOCK;
    run(5);
    expect_number(fighter(0)->state, ARENA_STATE_IDLE);

    start_with(SIM_TWIST_SEALED);
    held[0] = held[1] = ARENA_BUTTON_SPECIAL;
    run(2);
    expect_number(fighter(0)->move, SIM_NONE);
    cr_expect_neq(fighter(1)->move, SIM_NONE);
}

Test(gauntlet, a_descriptor_carries_its_level) {
    add_enemy(4000, 3);
    add_exit(5000);
    plan.level.coin_count = plan.level.must_collect = plan.level.twists = plan.stage.pickup_count = 1;
    plan.stage.pickups[0] = (sim_pickup){SIM_PICKUP_METER, 5, 60, {1, 2}};
    snprintf(plan.level.title, sizeof plan.level.title, "Caf\xc3\xa9");
    start("gauntlet", 2);
    cast.setup.descriptor.seats[1].purse = 9;
    uint8_t bytes[SIM_DESCRIPTOR_MAX_BYTES];
    size_t size = sim_descriptor_encode(&cast.setup.descriptor, bytes);
    sim_descriptor decoded;
    cr_assert_null(sim_descriptor_decode(&decoded, bytes, size));
    cr_expect_arr_eq(&decoded, &cast.setup.descriptor, sizeof decoded);
    decoded.level.enemies[0].kind = 1;
    cr_expect_not_null(sim_descriptor_check(&decoded));
}

Test(gauntlet, a_player_is_rescued_on_the_tick_that_they_are_below_the_pit_by_however_little) {
    plan.level.has_exit = 1;
    plan.level.exit = (sim_spawn){-20000, 0};
    start("gauntlet", 1);
    put(0, FIELD_EDGE_MM + 3000, plan.stage.pit_mm);
    fighter(0)->platform = SIM_NONE;
    fighter(0)->state = ARENA_STATE_FALL;
    fighter(0)->vy = -1;
    run(1);
    expect_number(fighter(0)->y, 0);
    expect_number(fighter(0)->health, 800);
}
