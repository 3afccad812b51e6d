/* Getting about: obstacles, items and targets. */
#include "ai/course.h"
#include "sim/items.h"

#include <criterion/criterion.h>

TestSuite(travel, .timeout = 280);

static const char *const walkers[] = {"ember:normal", "granite:normal", "heron:normal", "wisp:normal",
                                      "stranger:normal"};
static contest game;

static const struct {
    const char *name;
    sim_platform platforms[6];
    sim_spawn exit;
    sim_spawn coin;
    int32_t twists;
} courses[] = {
    {"a gap", {GROUND(-2000, 3000, 0), GROUND(4500, 9000, 0)}, {8000, 0}, {3750, 2600}},
    {"a gap that needs a run", {GROUND(-2000, 3000, 0), GROUND(5900, 9000, 0)}, {8000, 0}, {7000, 900}},
    {"a wall", {GROUND(-9000, 2000, 0), GROUND(-5000, -4000, 1500)}, {-8000, 0}, {-4500, 4500}},
    {"shelves up, and down again",
     {GROUND(-2000, 9000, 0), SHELF(2000, 4000, 1500), SHELF(3000, 5000, 3000), SHELF(1000, 3500, 4500)},
     {3000, 0},
     {1500, 5300}},
    {"a ferry",
     {GROUND(-2000, 2000, 0), SHELF(2200, 4400, 0, .travel_x_mm = 6000, .period_ticks = 420),
      GROUND(10600, 14000, 0)},
     {13000, 0},
     {6000, 900}},
    {"a lift that rises as it crosses",
     {GROUND(-2000, 2000, 0),
      SHELF(2200, 4800, 0, .travel_x_mm = 4000, .travel_y_mm = 3000, .period_ticks = 420),
      {9000, 13000, 3000, 2300}},
     {12000, 3000},
     {11000, 3900}},
    {"a spring",
     {GROUND(-2000, 3000, 0), GROUND(3000, 4200, 0, .surface = SIM_SURFACE_SPRING, .strength = 23000),
      SHELF(2500, 8000, 4500)},
     {7000, 4500},
     {3600, 3500}},
    {"a hazard",
     {GROUND(-2000, 3000, 0), GROUND(3000, 4200, 0, .surface = SIM_SURFACE_HAZARD, .strength = 50),
      GROUND(4200, 9000, 0)},
     {8000, 0},
     {3600, 2600}},
    {"floes",
     {GROUND(-2000, 3000, 0, .surface = SIM_SURFACE_ICE), GROUND(4200, 6400, 0, .surface = SIM_SURFACE_ICE),
      GROUND(7600, 10000, 0, .surface = SIM_SURFACE_ICE)},
     {9500, 0},
     {5300, 900}},
    {"mud",
     {GROUND(-2000, 3000, 0, .surface = SIM_SURFACE_MUD), GROUND(4000, 9000, 500)},
     {8000, 500},
     {2000, 2800}},
    {"stones in the wind",
     {GROUND(-2000, 9000, 0), GROUND(10300, 12000, 400), GROUND(13300, 15000, 0), GROUND(16300, 19000, 0)},
     {18000, 0},
     {-1500, 900},
     1 << SIM_TWIST_WIND},
    {"a gap in low gravity",
     {GROUND(-2000, 3000, 0), GROUND(6500, 8500, 1000)},
     {8000, 1000},
     {1000, 4600},
     1 << SIM_TWIST_LOW_GRAVITY},
};

Test(travel, every_fighter_takes_the_coin_and_reaches_the_exit_of_every_course_unhurt) {
    for (int32_t i = 0; i < SIM_COUNT_OF(courses) * SIM_COUNT_OF(walkers); i++) {
        int32_t course = i / SIM_COUNT_OF(walkers);
        const char *walker = walkers[i % SIM_COUNT_OF(walkers)];
        level_plan plan = course_of(courses[course].platforms);
        plan.level.has_exit = plan.level.coin_count = plan.level.must_collect = 1;
        plan.level.exit = courses[course].exit;
        plan.level.coins[0] = courses[course].coin;
        plan.level.twists = courses[course].twists;
        contest_open(&game, walker, (lineup_request){"gauntlet", .plan = &plan});
        while (contest_tick(&game)) {
        }
        const sim_fighter *player = &game.state.fighters[0];
        cr_expect(game.state.round_end == SIM_ROUND_CLEARED && player->health == player->max_health,
                  "%s, over %s: %d health at %d, %d", walker, courses[course].name, player->health,
                  sim_mm(player->x), sim_mm(player->y));
        contest_close(&game);
    }
}

Test(travel, a_coin_out_of_reach_is_left_for_one_that_is_further_off) {
    level_plan plan = course_of((sim_platform[]){GROUND(-2000, 19000, 0), {0}});
    plan.level.coin_count = 2;
    plan.level.must_collect = 1;
    plan.level.coins[0] = (sim_spawn){0, 6000};
    plan.level.coins[1] = (sim_spawn){18000, 900};
    contest_open(&game, "granite:normal", (lineup_request){"gauntlet", .plan = &plan});
    while (contest_tick(&game)) {
    }
    cr_expect_eq(game.state.round_end, SIM_ROUND_CLEARED);
    contest_close(&game);
}

Test(travel, an_enemy_climbs_after_a_player_but_does_not_cross_a_pit) {
    for (int32_t has_pit = 0; has_pit < 2; has_pit++) {
        level_plan plan = course_of(
            (sim_platform[]){GROUND(-2000, 2500, 0), GROUND(has_pit ? 4000 : 2500, 9000, -1200), {0}});
        course_add_enemy(&plan, (sim_enemy_kind){.brain = "boss", .skill = 100}, (sim_spawn){8000, -1200});
        plan.seconds = 20;
        contest_open(&game, "ember", (lineup_request){"gauntlet", .plan = &plan});
        int32_t least_x_mm = INT32_MAX;
        while (contest_tick(&game)) {
            const sim_fighter *enemy = &game.state.fighters[1];
            least_x_mm = enemy->present ? sim_min(least_x_mm, sim_mm(enemy->x)) : least_x_mm;
        }
        cr_expect(has_pit ? sim_within(least_x_mm, 4000, 5000) : least_x_mm < 2500, "it came to %d",
                  least_x_mm);
        cr_expect_eq(game.state.defeated, 0);
        contest_close(&game);
    }
}

/* Opens a brawl on a long floor, and plays through its intro. */
static void open_brawl(const char *mode, const char *seats, level_plan *plan) {
    contest_open(&game, seats, (lineup_request){mode, .plan = plan});
    while (game.state.phase == SIM_PHASE_INTRO) {
        contest_tick(&game);
    }
}

static level_plan floor_with(sim_spawn second, sim_spawn third) {
    level_plan plan = course_of(
        (sim_platform[]){GROUND(-COURSE_WALL_MM, COURSE_WALL_MM, 0), SHELF(-5000, -3000, 1500), {0}});
    plan.stage.spawns[1] = second;
    plan.stage.spawns[2] = third;
    return plan;
}

/* The slot that it hits first. */
static int32_t first_victim(void) {
    while (contest_tick(&game)) {
        for (int32_t slot = 1; slot < SIM_MAX_FIGHTERS; slot++) {
            if (game.state.fighters[slot].combo_hits > 0) {
                return slot;
            }
        }
    }
    return SIM_NONE;
}

Test(travel, it_goes_for_health_when_hurt_and_leaves_it_when_whole) {
    for (int32_t is_hurt = 0; is_hurt < 2; is_hurt++) {
        level_plan plan = floor_with((sim_spawn){9000, 0}, (sim_spawn){0});
        plan.stage.pickup_count = 1;
        plan.stage.pickups[0] = (sim_pickup){SIM_PICKUP_HEALTH, 300, 600, {-4000, 2400}};
        open_brawl("brawl", "ember:normal ember", &plan);
        game.state.pickup_ticks[0] = 0;
        game.state.fighters[0].health = is_hurt ? 200 : 1000;
        cr_expect_eq(first_victim(), 1);
        cr_expect_eq(game.state.fighters[0].health, is_hurt ? 500 : 1000);
        cr_expect_eq(items_has_pickup(&game.cast.setup, &game.state, 0), !is_hurt);
        contest_close(&game);
    }
}

Test(travel, of_two_as_near_it_goes_for_the_weaker_but_never_for_a_teammate) {
    for (int32_t i = 0; i < 3; i++) {
        int32_t weaker = i == 0 ? 1 : 2;
        level_plan plan = floor_with((sim_spawn){9000, 0}, (sim_spawn){-9000, 0});
        open_brawl(i < 2 ? "brawl" : "teams", "granite:normal ember ember", &plan);
        game.state.fighters[weaker].health = 200;
        cr_expect_eq(first_victim(), i < 2 ? weaker : 1);
        contest_close(&game);
    }
}
