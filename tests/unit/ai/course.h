/* Levels made for a test. */
#pragma once

#include "ai/contest.h"
#include "sim/world.h"

enum {
    COURSE_WALL_MM = 20000,
    COURSE_DEPTH_MM = -6000,
    COURSE_SHELF_MM = 140,
};

/* Each takes the left, the right and the top, and then any other fields by name. */
#define GROUND(...) \
    { __VA_ARGS__, .bottom_mm = COURSE_DEPTH_MM }
#define SHELF(...) \
    { __VA_ARGS__, .one_way = 1 }

/* The player starts at x = 0, y = 0. The platforms end at the first with no width. */
static inline level_plan course_of(const sim_platform *platforms) {
    level_plan plan = {
        .stage = {.id = "course",
                  .theme = "dojo",
                  .left_mm = -COURSE_WALL_MM,
                  .right_mm = COURSE_WALL_MM,
                  .pit_mm = -4000},
        .level = {.number = 1, .chapter = 1, .par_seconds = 10},
        .seconds = 60,
    };
    for (; platforms->left_mm < platforms->right_mm; platforms++) {
        sim_platform *added = &plan.stage.platforms[plan.stage.platform_count++];
        *added = *platforms;
        added->bottom_mm = added->one_way ? added->top_mm - COURSE_SHELF_MM : added->bottom_mm;
    }
    return plan;
}

/* One Ember, who must be defeated. */
static inline void course_add_enemy(level_plan *plan, sim_enemy_kind kind, sim_spawn post) {
    __builtin_strcpy(plan->fighters[0], "ember");
    __builtin_strcpy(kind.name, "Enemy");
    kind.health = SIM_MAX_ENEMY_HEALTH;
    plan->level.must_defeat = plan->level.kind_count = plan->level.enemy_count = 1;
    plan->level.kinds[0] = kind;
    plan->level.enemies[0].post = post;
}
