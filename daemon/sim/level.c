#include "sim/level.h"

#include "sim/arithmetic.h"
#include "sim/text.h"

#include <arena/brain.h>

const char *sim_twist_name(int32_t twist) {
#define TWIST_NAME(twist, name) name,
    static const char *const names[] = {SIM_TWISTS(TWIST_NAME)};
    return names[twist];
}

const char *sim_role_name(int32_t role) {
    static const char *const names[SIM_ROLE_COUNT] = {"grunt", "skirmisher", "boss"};
    return names[role];
}

static const char *check_kind(const sim_enemy_kind *kind, int32_t cast_count) {
    if (!sim_within(kind->cast, 0, cast_count - 1) || !sim_within(kind->role, 0, SIM_ROLE_COUNT - 1) ||
        !sim_text_is_id(kind->brain)) {
        return "an enemy's fighter, role or brain is unknown";
    }
    if (!sim_within(kind->health, 1, SIM_MAX_ENEMY_HEALTH) ||
        !sim_within(kind->prize, 0, SIM_MAX_ENEMY_PRIZE)) {
        return "an enemy's health must be from 1 to 10,000, and its prize at most 1,000";
    }
    if (!sim_within(kind->skill, 0, SIM_PERCENT) ||
        (kind->delay_ticks && !sim_within(kind->delay_ticks, ARENA_MIN_DELAY_TICKS, ARENA_MAX_DELAY_TICKS))) {
        return "an enemy's skill must be from 0 to 100, and its delay from 3 to 30 ticks";
    }
    return NULL;
}

static const char *check_contents(const sim_level *level, const sim_stage *stage, int32_t cast_count) {
    const char *cause = NULL;
    for (int32_t i = 0; !cause && i < level->kind_count; i++) {
        cause = check_kind(&level->kinds[i], cast_count);
    }
    for (int32_t i = 0; !cause && i < level->enemy_count; i++) {
        const sim_enemy *enemy = &level->enemies[i];
        if (!sim_within(enemy->kind, 0, level->kind_count - 1) ||
            !sim_within(enemy->wave, 0, SIM_MAX_WAVES - 1)) {
            cause = "an enemy's kind is unknown, or it comes after the 16th wave";
        } else if (!sim_stage_holds(stage, enemy->post)) {
            cause = "an enemy is outside the stage";
        }
    }
    for (int32_t i = 0; !cause && i < level->coin_count; i++) {
        cause = sim_stage_holds(stage, level->coins[i]) ? NULL : "a coin is outside the stage";
    }
    return cause;
}

const char *sim_level_check(const sim_level *level, const sim_stage *stage, int32_t cast_count) {
    if (!sim_within(level->number, 1, SIM_MAX_LEVEL) || !sim_within(level->chapter, 1, SIM_MAX_LEVEL) ||
        !sim_within(level->twists, 0, (1 << SIM_TWIST_COUNT) - 1) ||
        !sim_within(level->par_seconds, 1, SIM_MAX_LEVEL)) {
        return "the level's number, chapter, twists or par time is out of range";
    }
    if (!sim_within(level->kind_count, 0, SIM_MAX_ENEMY_KINDS) ||
        !sim_within(level->enemy_count, 0, SIM_MAX_ENEMIES) ||
        !sim_within(level->coin_count, 0, SIM_MAX_COINS)) {
        return "a level has at most 30 enemies of 6 kinds, and 48 coins";
    }
    if (!sim_within(level->must_collect, 0, level->coin_count)) {
        return "the level asks for more coins than it has";
    }
    if (!level->has_exit && !level->must_collect && !(level->must_defeat && level->enemy_count > 0)) {
        return "the level has nothing to clear it by";
    }
    if (level->has_exit && !sim_stage_holds(stage, level->exit)) {
        return "the exit is outside the stage";
    }
    return check_contents(level, stage, cast_count);
}
