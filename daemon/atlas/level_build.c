#include "atlas/level_build.h"

#include "sim/arithmetic.h"

#include <stdio.h>
#include <string.h>

enum {
    END_MARGIN_MM = 1200,  /* from a wall to the start, or to the exit */
    PARTNER_GAP_MM = 800,  /* from the first player to the second */
    QUIET_START_MM = 2500, /* no enemy is posted nearer to the start */
    PIT_BELOW_MM = 4000,   /* the lowest platform */
    LIMIT_IN_PARS = 3,
    MIN_LIMIT_SECONDS = 90,
};

typedef struct site {
    layout shape;
    sim_level *level;
    int32_t post_count;
    sim_spawn posts[LEVEL_MAX_SCREENS * SCREEN_MAX_POSTS];
    /* The screen that is being laid. */
    const screen *part;
    bool reversed;
    sim_spawn corner;
} site;

static sim_spawn placed(const site *self, sim_spawn place) {
    if (self->reversed) {
        place = (sim_spawn){self->part->width_mm - place.x_mm, place.y_mm - self->part->rise_mm};
    }
    return (sim_spawn){self->corner.x_mm + place.x_mm, self->corner.y_mm + place.y_mm};
}

static bool lay_platforms(site *self, failure *why) {
    const layout *from = &self->part->shape;
    int32_t up_mm = placed(self, (sim_spawn){0, 0}).y_mm;
    for (int32_t step = 0; step < from->stage.platform_count; step++) {
        int32_t i = self->reversed ? from->stage.platform_count - 1 - step : step;
        sim_platform platform = from->stage.platforms[i];
        platform = self->reversed ? layout_mirror_platform(platform, self->part->width_mm) : platform;
        platform.left_mm += self->corner.x_mm;
        platform.right_mm += self->corner.x_mm;
        platform.top_mm += up_mm;
        platform.bottom_mm += up_mm;
        if (!layout_add_platform(&self->shape, platform, from->notes[i])) {
            return FAIL(why, "its screens have more than %d platforms", SIM_MAX_PLATFORMS);
        }
    }
    return true;
}

static bool lay_items(site *self, failure *why) {
    const screen *part = self->part;
    for (int32_t i = 0; i < part->shape.stage.pickup_count; i++) {
        sim_pickup pickup = part->shape.stage.pickups[i];
        pickup.place = placed(self, pickup.place);
        if (!layout_add_pickup(&self->shape, pickup, 0)) {
            return FAIL(why, "its screens have more than %d pickups", SIM_MAX_PICKUPS);
        }
    }
    if (self->level->coin_count + part->coin_count > SIM_MAX_COINS) {
        return FAIL(why, "its screens have more than %d coins", SIM_MAX_COINS);
    }
    for (int32_t i = 0; i < part->coin_count; i++) {
        self->level->coins[self->level->coin_count++] = placed(self, part->coins[i]);
    }
    sim_spawn start = self->shape.stage.spawns[0];
    for (int32_t i = 0; i < part->post_count; i++) {
        sim_spawn post = placed(self, part->posts[self->reversed ? part->post_count - 1 - i : i]);
        if (sim_max(sim_abs(post.x_mm - start.x_mm), sim_abs(post.y_mm - start.y_mm)) >= QUIET_START_MM) {
            self->posts[self->post_count++] = post;
        }
    }
    return true;
}

static void set_start(site *self) {
    sim_spawn start = self->part->has_start ? placed(self, self->part->start)
                                            : (sim_spawn){self->corner.x_mm + END_MARGIN_MM, 0};
    for (int32_t i = 0; i < SIM_MAX_SPAWNS; i++) {
        self->shape.stage.spawns[i] =
            (sim_spawn){start.x_mm + i % SIM_MAX_PLAYERS * PARTNER_GAP_MM, start.y_mm};
    }
}

static bool lay_screens(site *self, const level_row *row, failure *why) {
    sim_stage *stage = &self->shape.stage;
    for (int32_t i = 0; i < row->screen_count; i++) {
        self->corner.x_mm -= row->screens[i]->width_mm / 2;
    }
    stage->left_mm = self->corner.x_mm;
    for (int32_t i = 0; i < row->screen_count; i++) {
        self->part = row->screens[i];
        self->reversed = row->reversed[i];
        if (i == 0) {
            set_start(self);
        }
        if (!lay_platforms(self, why) || !lay_items(self, why)) {
            return false;
        }
        self->corner.x_mm += self->part->width_mm;
        self->corner.y_mm += self->reversed ? -self->part->rise_mm : self->part->rise_mm;
    }
    stage->right_mm = self->corner.x_mm;
    int32_t lowest_mm = 0;
    for (int32_t i = 0; i < stage->platform_count; i++) {
        lowest_mm =
            sim_min(lowest_mm, stage->platforms[i].top_mm + sim_min(stage->platforms[i].travel_y_mm, 0));
    }
    layout_dig(&self->shape, lowest_mm - PIT_BELOW_MM);
    if (layout_floor_at(stage, stage->spawns[0]) < 0 || layout_floor_at(stage, stage->spawns[1]) < 0) {
        return FAIL(why, "its first screen has no still, harmless floor for two at the start");
    }
    if (row->has_exit) {
        self->level->exit = (sim_spawn){stage->right_mm - END_MARGIN_MM, self->corner.y_mm};
    }
    return !row->has_exit || layout_floor_at(stage, self->level->exit) >= 0 ||
           FAIL(why, "its last screen has no still, harmless floor for the exit, 1.2 m from its end");
}

static void add_kind(level_plan *plan, const enemy_part *enemy, const int32_t dials[DIAL_COUNT]) {
    memcpy(plan->fighters[plan->level.kind_count], enemy->fighter, SIM_ID_BYTES);
    sim_enemy_kind *kind = &plan->level.kinds[plan->level.kind_count++];
    *kind = enemy->kind;
    kind->skill = sim_clamp(kind->skill + dials[DIAL_SKILL], 0, SIM_PERCENT);
    kind->delay_ticks = dials[DIAL_REACTION];
    kind->health = sim_clamp(sim_percent(kind->health, dials[DIAL_HEALTH]), 1, SIM_MAX_ENEMY_HEALTH);
}

/* On one screen they take its posts in turn. Over several they are spread out, with the last at the end. */
static bool post_enemies(level_plan *plan, const site *self, const level_row *row, failure *why) {
    sim_level *level = &plan->level;
    const enemy_part *kinds[SIM_MAX_ENEMY_KINDS] = {0};
    if (row->enemy_count > 0 && self->post_count == 0) {
        return FAIL(why, "it has enemies, but its screens have no post at least 2.5 m from the start");
    }
    for (int32_t i = 0; i < row->enemy_count; i++) {
        int32_t kind = 0;
        while (kind < level->kind_count && kinds[kind] != row->enemies[i]) {
            kind++;
        }
        if (kind == SIM_MAX_ENEMY_KINDS) {
            return FAIL(why, "a level has at most %d kinds of enemy", SIM_MAX_ENEMY_KINDS);
        }
        if (kind == level->kind_count) {
            kinds[kind] = row->enemies[i];
            add_kind(plan, row->enemies[i], row->dials);
        }
        int32_t post = row->screen_count == 1 ? i % self->post_count
                                              : ((i + 1) * self->post_count - 1) / row->enemy_count;
        level->enemies[level->enemy_count++] = (sim_enemy){kind, row->waves[i], self->posts[post]};
    }
    return true;
}

bool level_build(level_plan *plan, const level_row *row, const atlas_chapter *chapter,
                 const warning_sink *warnings, failure *why) {
    sim_level *level = &plan->level;
    site self = {.level = level};
    if (!lay_screens(&self, row, why) || !post_enemies(plan, &self, row, why)) {
        return false;
    }
    plan->stage = self.shape.stage;
    snprintf(plan->stage.id, SIM_ID_BYTES, "level-%d", level->number);
    memcpy(plan->stage.theme, chapter->theme, SIM_ID_BYTES);
    plan->seconds =
        row->seconds ? row->seconds
                     : sim_clamp(LIMIT_IN_PARS * row->par_seconds, MIN_LIMIT_SECONDS, SIM_MAX_ROUND_SECONDS);
    memcpy(level->title, row->title, SIM_TITLE_BYTES);
    level->twists = row->twists | (row->calm ? 0 : chapter->twists);
    level->par_seconds = row->par_seconds;
    level->must_defeat = row->must_defeat;
    level->must_collect = row->must_collect == LEVEL_ALL_COINS ? level->coin_count : row->must_collect;
    level->has_exit = row->has_exit;
    if (row->must_collect && level->coin_count < sim_abs(row->must_collect)) {
        return FAIL(why, "the goal asks for more coins than the %d that its screens have", level->coin_count);
    }
    const char *cause = sim_stage_check(&plan->stage);
    cause = cause ? cause : sim_level_check(level, &plan->stage, 1);
    if (cause) {
        return FAIL(why, "%s", cause);
    }
    reach_check(&self.shape, level, warnings);
    return true;
}
