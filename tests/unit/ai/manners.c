/* Playing like a person. */
#include "ai/course.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

TestSuite(manners, .timeout = 280);

static contest game;

static int32_t walking_side(const sim_fighter *fighter) {
    return fighter->state == ARENA_STATE_WALK
               ? !!(fighter->input & ARENA_RIGHT) - !!(fighter->input & ARENA_LEFT)
               : 0;
}

/* A motion's directions last a tick each, so a step counts from its third. */
Test(manners, it_seldom_turns_round_within_a_sixth_of_a_second_of_its_last_turn) {
    static const char *const duels[] = {"ember:hard wisp:hard", "granite:normal heron:hard",
                                        "heron:easy ember:normal"};
    for (int32_t i = 0; i < SIM_COUNT_OF(duels); i++) {
        int32_t steps = 0;
        int32_t trembles = 0;
        for (uint32_t seed = 0; seed < 10; seed++) {
            contest_open(&game, duels[i], (lineup_request){.seed = seed});
            int32_t held_side = 0;
            int32_t held_ticks = 0;
            int32_t last_side = 0;
            int32_t last_tick = 0;
            while (contest_tick(&game)) {
                int32_t side = walking_side(&game.state.fighters[0]);
                held_ticks = side == held_side ? held_ticks + 1 : 1;
                held_side = side;
                if (side != 0 && held_ticks == 3) {
                    steps++;
                    trembles += side == -last_side && game.state.tick - last_tick < 10;
                    last_side = side;
                    last_tick = game.state.tick;
                }
            }
            contest_close(&game);
        }
        cr_expect(steps > 100 && 50 * trembles < steps, "%s: %d of %d steps", duels[i], trembles, steps);
    }
}

Test(manners, it_stays_on_the_ground_while_its_opponent_jumps_on_the_spot) {
    int32_t jumps[2] = {0};
    int32_t jumps_after = 0;
    contest_open(&game, "ember:hard heron", (lineup_request){.stage = "terraces"});
    while (contest_tick(&game) && game.state.tick < 4000) {
        sim_fighter *jumper = &game.state.fighters[1];
        jumper->health = jumper->max_health;
        game.held[1] = jumper->vy > 0 || (sim_is_grounded(jumper) && !game.held[1]) ? ARENA_BUTTON_JUMP : 0;
        for (int32_t i = 0; i < game.events.count; i++) {
            const sim_event *event = &game.events.items[i];
            if (event->type == SIM_EVENT_JUMP) {
                jumps[event->from]++;
                jumps_after +=
                    event->from == 0 && jumper->air_ticks == SIM_OVERHEAD_AIR_TICKS && sim_is_free(jumper);
            }
        }
    }
    cr_expect_gt(jumps[1], 30);
    cr_expect_lt(10 * jumps_after, jumps[1], "%d of its %d jumps followed one of their %d", jumps_after,
                 jumps[0], jumps[1]);
    contest_close(&game);
}

typedef struct conduct {
    int32_t gap_mm; /* on average */
    int32_t shots;
    int32_t blocks;
    int32_t specials;
    int32_t longest_combo;
    int32_t damage;
} conduct;

/* An enemy's, over a minute with a player whom nothing kills. */
static conduct conduct_of(const char *brain, int32_t skill, const char *player) {
    level_plan plan = course_of((sim_platform[]){GROUND(-COURSE_WALL_MM, COURSE_WALL_MM, 0), {0}});
    sim_enemy_kind kind = {.skill = skill};
    snprintf(kind.brain, sizeof kind.brain, "%s", brain);
    course_add_enemy(&plan, kind, (sim_spawn){5000, 0});
    contest_open(&game, player, (lineup_request){"gauntlet", .plan = &plan});
    conduct seen = {0};
    int64_t gaps_mm = 0;
    sim_fighter *fighters = game.state.fighters;
    while (contest_tick(&game)) {
        seen.damage += fighters[0].max_health - fighters[0].health;
        fighters[0].health = fighters[0].max_health;
        fighters[1].health = fighters[1].max_health;
        gaps_mm += sim_mm(sim_abs(fighters[0].x - fighters[1].x));
        seen.longest_combo = sim_max(seen.longest_combo, fighters[0].combo_hits);
        for (int32_t i = 0; i < game.events.count; i++) {
            const sim_event *event = &game.events.items[i];
            seen.shots += event->type == SIM_EVENT_PROJECTILE && event->from == 1;
            seen.blocks += event->type == SIM_EVENT_BLOCK && event->to == 1;
            seen.specials += event->type == SIM_EVENT_MOVE && event->from == 1 &&
                             (fighters[1].move_flags & SIM_MOVE_SPECIAL);
        }
    }
    seen.gap_mm = (int32_t)(gaps_mm / game.state.tick);
    contest_close(&game);
    cr_log_info("%s %d, with %s: %d mm, %d shots, %d blocks, %d specials, combo of %d, %d damage", brain,
                skill, player, seen.gap_mm, seen.shots, seen.blocks, seen.specials, seen.longest_combo,
                seen.damage);
    return seen;
}

Test(manners, a_grunt_brawls_a_skirmisher_shoots_from_afar_and_a_boss_guards_and_combines) {
    conduct grunt = conduct_of("grunt", 100, "granite:easy");
    conduct skirmisher = conduct_of("skirmisher", 100, "granite:easy");
    conduct boss = conduct_of("boss", 100, "granite:easy");
    cr_expect_eq(grunt.specials, 0);
    cr_expect_geq(skirmisher.shots, 10);
    cr_expect_gt(2 * skirmisher.gap_mm, 3 * grunt.gap_mm);
    cr_expect_gt(conduct_of("boss", 100, "granite:hard").blocks,
                 2 * conduct_of("grunt", 100, "granite:hard").blocks);
    cr_expect_geq(boss.specials, 5);
    cr_expect_gt(boss.longest_combo, grunt.longest_combo);
}

Test(manners, an_enemy_with_more_skill_does_more_harm) {
    static const char *const brains[] = {"grunt", "skirmisher", "boss"};
    for (int32_t i = 0; i < SIM_COUNT_OF(brains); i++) {
        cr_expect_gt(2 * conduct_of(brains[i], 100, "granite:easy").damage,
                     3 * conduct_of(brains[i], 0, "granite:easy").damage, "%s", brains[i]);
    }
}
