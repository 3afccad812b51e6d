/* What must be true of the stages and levels that come with Arena. */
#include "support/bundled.h"
#include "atlas/layout.h"
#include "explorer.h"
#include "support/roster.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(bundled, .timeout = 240);

static const char *poorest_jumper(void) {
    const sim_kit *poorest = roster_at(0);
    FOR_EACH_FIGHTER(kit) {
        poorest = kit->table.movement.jump_mm < poorest->table.movement.jump_mm ? kit : poorest;
    }
    return poorest->table.id;
}

static bool can_reach_all(const level_plan *plan, failure *why) {
    goal goals[EXPLORER_MAX_GOALS];
    int32_t count = 0;
    for (int32_t i = 0; i < plan->level.coin_count; i++) {
        goals[count++] = (goal){"coin", plan->level.coins[i]};
    }
    for (int32_t i = 0; i < plan->level.enemy_count; i++) {
        goals[count++] = (goal){"post", plan->level.enemies[i].post};
    }
    for (int32_t i = 0; i < plan->stage.pickup_count; i++) {
        goals[count++] = (goal){"pickup", plan->stage.pickups[i].place};
    }
    for (int32_t i = 0; i < SIM_MAX_SPAWNS; i++) {
        goals[count++] = (goal){"spawn point", plan->stage.spawns[i]};
    }
    if (plan->level.has_exit) {
        goals[count++] = (goal){"exit", plan->level.exit};
    }
    return explore(plan, poorest_jumper(), goals, count, why);
}

static void explore_levels(int32_t remainder) {
    const atlas_gauntlet *gauntlet = &bundled_atlas()->gauntlet;
    for (int32_t i = remainder; i < gauntlet->level_count; i += 2) {
        failure why;
        cr_expect(can_reach_all(&gauntlet->levels[i], &why), "level %d: %s", i + 1, why.text);
    }
}

/* In two halves, which run side by side. */
Test(bundled, the_poorest_jumper_can_reach_everything_in_the_odd_levels) {
    explore_levels(0);
}

Test(bundled, the_poorest_jumper_can_reach_everything_in_the_even_levels) {
    explore_levels(1);
}

Test(bundled, the_poorest_jumper_can_reach_everything_on_every_stage) {
    const atlas *places = bundled_atlas();
    for (int32_t i = 0; i < places->stage_count; i++) {
        failure why;
        cr_expect(can_reach_all(&(level_plan){places->stages[i].stage}, &why), "%s: %s",
                  places->stages[i].stage.id, why.text);
    }
}

Test(bundled, the_search_finds_a_coin_too_high_a_gap_too_wide_and_a_hole_too_deep) {
    failure why;
    level_plan plan = {bundled_stage("dojo"), {.coin_count = 1, .coins = {{0, 6000}}}};
    cr_expect(!can_reach_all(&plan, &why) && strstr(why.text, "coin at 0, 6000 is out of reach"));
    plan.stage.right_mm = 20000;
    plan.stage.platform_count = 2;
    plan.stage.platforms[1] = (sim_platform){10000, 20000, 0, -1000};
    plan.level.coins[0] = (sim_spawn){15000, 900};
    cr_expect(!can_reach_all(&plan, &why) && strstr(why.text, "coin at 15000, 900 is out of reach"));
    plan.stage.platforms[1] = (sim_platform){6000, 20000, -4000, -5000};
    plan.level.coins[0].y_mm = -3100;
    cr_expect(!can_reach_all(&plan, &why) && strstr(why.text, "no way back"));
}

static bool has_image(const void *items, int32_t count, const void *image, size_t size) {
    for (int32_t i = 0; i < count; i++) {
        if (memcmp((const char *)items + (size_t)i * size, image, size) == 0) {
            return true;
        }
    }
    return false;
}

Test(bundled, every_stage_is_its_own_mirror_image_with_the_teams_on_opposite_sides) {
    const atlas *places = bundled_atlas();
    for (int32_t each = 0; each < places->stage_count; each++) {
        const sim_stage *stage = &places->stages[each].stage;
        bool mirrors = stage->left_mm == -stage->right_mm;
        for (int32_t i = 0; i < stage->platform_count; i++) {
            sim_platform image = layout_mirror_platform(stage->platforms[i], 0);
            mirrors &= has_image(stage->platforms, stage->platform_count, &image, sizeof image);
        }
        for (int32_t i = 0; i < stage->pickup_count; i++) {
            sim_pickup image = stage->pickups[i];
            image.place.x_mm *= -1;
            mirrors &= has_image(stage->pickups, stage->pickup_count, &image, sizeof image);
        }
        for (const sim_spawn *even = stage->spawns; even < stage->spawns + SIM_MAX_SPAWNS; even += 2) {
            mirrors &= even->x_mm < 0 && even[1].x_mm == -even->x_mm && even[1].y_mm == even->y_mm;
        }
        cr_expect(mirrors, "%s", stage->id);
    }
}

Test(bundled, there_are_ten_chapters_of_twenty_levels_with_a_boss_on_every_tenth) {
    const atlas_gauntlet *gauntlet = &bundled_atlas()->gauntlet;
    cr_assert(gauntlet->chapter_count == 10 && gauntlet->level_count == 200);
    for (int32_t i = 0; i < gauntlet->level_count; i++) {
        const sim_level *level = &gauntlet->levels[i].level;
        cr_expect(level->number == i + 1 && level->chapter == i / 20 + 1, "level %d", i + 1);
        cr_expect(level->number % 10 != 0 || (atlas_level_has_boss(level) && level->must_defeat), "level %d",
                  i + 1);
    }
}

Test(bundled, no_chapters_share_a_theme_or_twist_no_levels_a_title_and_no_neighbours_their_ground) {
    const atlas_gauntlet *gauntlet = &bundled_atlas()->gauntlet;
    for (int32_t i = 1; i < gauntlet->level_count; i++) {
        const level_plan *plan = &gauntlet->levels[i];
        cr_expect(memcmp(plan->stage.platforms, plan[-1].stage.platforms, sizeof plan->stage.platforms) != 0,
                  "level %d", i + 1);
        for (const level_plan *earlier = gauntlet->levels; earlier < plan; earlier++) {
            if (strcmp(earlier->level.title, plan->level.title) == 0) {
                cr_expect_fail("two levels are called %s", plan->level.title);
            }
        }
    }
    for (const atlas_chapter *one = gauntlet->chapters; one < gauntlet->chapters + gauntlet->chapter_count;
         one++) {
        for (const atlas_chapter *other = gauntlet->chapters; other < one; other++) {
            cr_expect(strcmp(one->theme, other->theme) != 0 && !(one->twists & other->twists), "%s",
                      one->title);
        }
    }
}
