#include "rules/bout.h"

#define RUN "0 0 6; 2 0 5; 10 0 6"

TestSuite(movement, .timeout = 240);

static int32_t apex_mm(int32_t seat) {
    int32_t highest = 0;
    for (int32_t tick = 0; tick < bout.state.tick; tick++) {
        highest = sim_max(highest, y_at(tick, seat));
    }
    return highest;
}

/* Seat 0 stands on it, 2 m up, and it ends 1 m to the right. */
static sim_platform *begin_on_ledge(int32_t one_way) {
    begin(FAR);
    sim_platform *ledge = add_platform((sim_platform){-9000, -5000, 2000, 1900, one_way});
    sparring_place(&bout, 0, (arena_point){-6000, 2000});
    return ledge;
}

static void begin_on(sim_surface surface, int32_t strength) {
    begin(2 * FAR);
    bout.setup.descriptor.stage.platforms[0].surface = surface;
    bout.setup.descriptor.stage.platforms[0].strength = strength;
}

Test(movement, a_run_reaches_six_metres_a_second_in_six_ticks_and_stops_in_four) {
    begin(FAR);
    play(40, RUN "; 30 0 5");
    expect_number(tick_in_state(0, ARENA_STATE_RUN, 0), 10);
    expect_number(at(14, 0)->vx, 5000);
    expect_number(at(15, 0)->vx, 6000);
    expect_number(x_at(26, 0) - x_at(16, 0), 1000);
    expect_number(at(32, 0)->vx, 1500);
    expect_number(at(33, 0)->vx, 0);
}

Test(movement, a_walk_is_half_as_fast_as_a_run) {
    begin(FAR);
    play(70, "0 0 6; 0 1 6");
    expect_number(x_at(70, 0) - x_at(10, 0), 3000);
    expect_number(x_at(70, 1) - x_at(10, 1), 2400);
}

Test(movement, a_slow_second_tap_only_walks) {
    begin(FAR);
    play(20, "0 0 6; 2 0 5; 16 0 6");
    expect_number(at(20, 0)->state, ARENA_STATE_WALK);
}

Test(movement, a_double_tap_back_dashes_and_commits) {
    begin(FAR);
    play(40, "0 0 4; 2 0 5; 4 0 4; 5 0 5; 8 0 5 L");
    expect_number(tick_in_state(0, ARENA_STATE_DASH, 0), 4);
    expect_number(tick_free(0, 4), 4 + 16);
    expect_near(x_at(3, 0) - x_at(30, 0), 1275, 5);
    expect_number(count_of(SIM_EVENT_MOVE), 0);
}

Test(movement, down_while_running_slides) {
    begin(FAR);
    play(60, RUN "; 20 0 2");
    expect_number(at(20, 0)->state, ARENA_STATE_SLIDE);
    cr_expect(sim_is_crouching(bout.setup.kits[0], at(25, 0)));
    cr_expect_gt(x_at(60, 0) - x_at(19, 0), 1200);
    expect_number(at(60, 0)->state, ARENA_STATE_CROUCH);
}

Test(movement, turning_rate_and_air_control_are_a_fighters_stats) {
    arena_fighter clumsy = probe;
    clumsy.movement.turn_percent = 50;
    clumsy.movement.air_control = 0;
    begin_with(&probe, &clumsy, FAR);
    play(50, "0 0 6; 20 0 4; 30 0 5 J; 31 0 6 J; 0 1 4; 20 1 6; 30 1 5 J; 31 1 4 J");
    expect_number(at(20, 0)->vx, 3000 - 1500);
    expect_number(at(20, 1)->vx, -3000 + 500);
    expect_number(at(40, 0)->vx, 1000);
    expect_number(at(40, 1)->vx, 0);
}

Test(movement, a_jump_is_two_and_a_half_metres_and_about_forty_five_ticks) {
    begin(FAR);
    play(60, "0 0 5 J");
    expect_near(apex_mm(0), 2500, 2);
    expect_near(tick_of(SIM_EVENT_LAND, 0), 45, 1);
}

Test(movement, the_apex_is_within_two_millimetres_of_any_height_at_any_gravity) {
    arena_fighter jumper = probe;
    for (jumper.movement.gravity = 10000; jumper.movement.gravity <= 100000;
         jumper.movement.gravity += 12857) {
        for (jumper.movement.jump_mm = 500; jumper.movement.jump_mm <= 6000;
             jumper.movement.jump_mm += 1099) {
            begin_with(&jumper, &probe, FAR);
            play(70, "0 0 5 J");
            expect_near(apex_mm(0), jumper.movement.jump_mm, 2);
        }
    }
}

Test(movement, letting_go_of_jump_while_rising_halves_the_speed_once) {
    begin(FAR);
    play(60, "0 0 5 J; 5 0 5; 0 1 5 J");
    int32_t gravity = bout.setup.kits[0]->gravity;
    expect_number(at(5, 0)->vy, at(4, 1)->vy / 2 - gravity);
    expect_number(at(6, 0)->vy, at(5, 0)->vy - gravity);
}

Test(movement, a_jump_pressed_six_ticks_before_landing_comes_out) {
    begin(FAR);
    play(60, "0 0 5 J; 30 0 5");
    int32_t landing = tick_of(SIM_EVENT_LAND, 0);
    begin(FAR);
    play(60, "0 0 5 J; 30 0 5; %d 0 5 J; 0 1 5 J; 30 1 5; %d 1 5 J", landing - 6, landing - 7);
    expect_number(tick_in_state(0, ARENA_STATE_RISE, landing), landing + 1);
    expect_number(tick_in_state(1, ARENA_STATE_RISE, landing), NEVER);
}

Test(movement, a_jump_works_for_six_ticks_after_leaving_an_edge) {
    begin_on_ledge(0);
    play(60, "0 0 6");
    int32_t left = tick_in_state(0, ARENA_STATE_FALL, 0);
    for (int32_t late = 6; late <= 7; late++) {
        begin_on_ledge(0);
        play(left + 8, "0 0 6; %d 0 6 J", left + late);
        expect_number(count_of(SIM_EVENT_JUMP), late == 6);
    }
}

Test(movement, air_jumps_are_a_fighters_stat_and_come_back_on_landing) {
    arena_fighter acrobat = probe;
    acrobat.movement.air_jumps = 2;
    for (int32_t seat = 0; seat < 2; seat++) {
        begin_with(&probe, &acrobat, FAR);
        for (int32_t tick = 0; tick < 400; tick += 10) {
            play(tick + 9, "%d %d 5 %s; %d %d 5", tick, seat,
                 tick % 200 < 40 && (seat || tick % 200 < 20) ? "J" : "", tick + 9, seat);
        }
        expect_number(count_of(SIM_EVENT_JUMP), seat == 0 ? 2 : 6);
    }
}

Test(movement, ice_is_seven_tenths_the_speed_and_slides_far) {
    begin_on(SIM_SURFACE_ICE, 0);
    play(120, RUN "; 70 0 5");
    expect_number(at(69, 0)->vx, 4200);
    cr_expect_gt(x_at(120, 0) - x_at(69, 0), 700);
}

Test(movement, mud_halves_the_speed) {
    begin_on(SIM_SURFACE_MUD, 0);
    play(30, RUN "; 0 1 4");
    expect_number(at(30, 0)->vx, 3000);
    expect_number(at(30, 1)->vx, -1500);
}

Test(movement, a_spring_launches) {
    begin_on(SIM_SURFACE_SPRING, 18000);
    play(40, "0 0 5");
    expect_number(at(1, 0)->state, ARENA_STATE_RISE);
    expect_near(apex_mm(0), 4700, 30);
}

Test(movement, a_hazard_hurts_and_lets_its_victim_steer_off) {
    begin_on(SIM_SURFACE_HAZARD, 50);
    play(20, "1 0 6");
    expect_number(at(20, 0)->health, 950);
    cr_expect_gt(x_at(20, 0), x_at(0, 0));
}

Test(movement, a_pit_knocks_out) {
    begin(FAR);
    bout.setup.descriptor.stage.platforms[0].left_mm = -4500;
    play(100, "0 0 4");
    expect_number(bout.state.round_winner, 1);
    expect_number(at(100, 0)->state, ARENA_STATE_KO);
}

Test(movement, a_solid_platform_stops_a_body_from_every_side) {
    begin(FAR);
    add_platform((sim_platform){-3000, -2000, 1000, 0});
    add_platform((sim_platform){3000, 6000, 2600, 2500});
    play(100, "0 0 6; 50 0 6 J; 70 0 5; 0 1 5 J");
    expect_number(x_at(49, 0), -3000 - 280);
    expect_number(apex_mm(1), 2500 - bout.setup.kits[1]->height_mm);
    begin_on_ledge(0);
    play(20, "0 0 2 J");
    cr_expect_geq(y_at(20, 0), 2000);
}

Test(movement, a_one_way_platform_lets_a_jump_up_and_down_with_jump_drop_through) {
    begin_on_ledge(1);
    play(130, "0 0 2 J; 1 0 5; 60 0 5 J");
    expect_number(y_at(59, 0), 0);
    expect_number(y_at(130, 0), 2000);
    cr_expect(sim_is_grounded(at(130, 0)));
}

Test(movement, a_moving_platform_carries_its_rider_even_through_a_freeze) {
    sim_platform *lift = begin_on_ledge(1);
    lift->travel_x_mm = 3000;
    lift->travel_y_mm = 1500;
    lift->period_ticks = 120;
    now(1)->meter = 1000;
    play(119, "10 1 8 S");
    expect_number(x_at(59, 0), -3000);
    expect_number(y_at(59, 0), 3500);
    expect_number(x_at(119, 0), -6000);
    expect_number(tick_in_state(0, ARENA_STATE_FALL, 0), NEVER);
}

Test(movement, nothing_passes_through_a_thin_floor_or_wall_at_any_speed) {
    for (int32_t start_mm = 0; start_mm < 1000; start_mm += 97) {
        begin(FAR);
        add_platform((sim_platform){-9000, -5000, 2000, 1999, 1});
        add_platform((sim_platform){0, 1, 9000, 0});
        sparring_place(&bout, 0, (arena_point){-6000, 6000 + start_mm});
        sparring_place(&bout, 1, (arena_point){5000 + start_mm, 0});
        force(0, "Plunge");
        force(1, "Bolt");
        play(20, "0 0 5");
        expect_number(y_at(20, 0), 2000);
        expect_number(x_at(20, 1), 1 + 280);
    }
}

Test(movement, only_the_stage_is_ground) {
    begin(CLOSE);
    sparring_place(&bout, 0, (arena_point){270, 3000});
    play(60, "0 0 5");
    expect_number(y_at(tick_of(SIM_EVENT_LAND, 0), 0), 0);
    cr_expect_geq(x_at(60, 1) - x_at(60, 0), 559);
}

Test(movement, a_jump_clears_a_standing_opponent) {
    begin(300);
    play(60, "0 0 6 J; 46 0 5");
    cr_expect_gt(x_at(60, 0), x_at(60, 1));
}
