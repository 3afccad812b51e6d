#include "sim/stage.h"

#include "sim/arithmetic.h"
#include "sim/text.h"

enum {
    MAX_COORDINATE_MM = 500000,
    MIN_WIDTH_MM = 4000,
    MAX_STRENGTH = 60000,
    MAX_PERIOD_TICKS = 36000,
    MIN_PICKUP_PERIOD_TICKS = 60,
    MAX_PICKUP_AMOUNT = 3000,
    MAX_PLATFORM_MM_A_TICK = 200,
};

static bool in_bounds(int32_t mm) {
    return mm >= -MAX_COORDINATE_MM && mm <= MAX_COORDINATE_MM;
}

const char *sim_surface_name(int32_t surface) {
    static const char *const names[SIM_SURFACE_COUNT] = {"plain", "ice", "mud", "spring", "hazard"};
    return names[surface];
}

const char *sim_pickup_kind_name(int32_t kind) {
    static const char *const names[SIM_PICKUP_KIND_COUNT] = {"health", "meter"};
    return names[kind];
}

bool sim_stage_holds(const sim_stage *stage, sim_spawn place) {
    return place.x_mm > stage->left_mm && place.x_mm < stage->right_mm && place.y_mm > stage->pit_mm &&
           in_bounds(place.y_mm);
}

static const char *check_pickup(const sim_stage *stage, const sim_pickup *pickup) {
    if (!sim_within(pickup->kind, 0, SIM_PICKUP_KIND_COUNT - 1) ||
        !sim_within(pickup->amount, 1, MAX_PICKUP_AMOUNT)) {
        return "a pickup's kind is unknown, or its amount is not from 1 to 3,000";
    }
    if (!sim_within(pickup->period_ticks, MIN_PICKUP_PERIOD_TICKS, MAX_PERIOD_TICKS)) {
        return "a pickup's period is not from 1 to 600 s";
    }
    return sim_stage_holds(stage, pickup->place) ? NULL : "a pickup is outside the stage";
}

static const char *check_platform(const sim_platform *platform) {
    if (!in_bounds(platform->left_mm) || !in_bounds(platform->right_mm) || !in_bounds(platform->top_mm) ||
        !in_bounds(platform->bottom_mm) || !in_bounds(platform->travel_x_mm) ||
        !in_bounds(platform->travel_y_mm)) {
        return "a platform is more than 500 m from the centre";
    }
    if (platform->left_mm >= platform->right_mm || platform->bottom_mm >= platform->top_mm) {
        return "a platform has no width or no thickness";
    }
    if (platform->surface < 0 || platform->surface >= SIM_SURFACE_COUNT || platform->strength < 0 ||
        platform->strength > MAX_STRENGTH) {
        return "a platform's surface is unknown, or its strength is not from 0 to 60,000";
    }
    if (platform->period_ticks < 0 || platform->period_ticks > MAX_PERIOD_TICKS) {
        return "a platform's period is not from 0 to 600 s";
    }
    int32_t travel_mm = sim_max(sim_abs(platform->travel_x_mm), sim_abs(platform->travel_y_mm));
    if (2 * travel_mm > platform->period_ticks * MAX_PLATFORM_MM_A_TICK) {
        return "a platform moves faster than 12 m/s";
    }
    return NULL;
}

const char *sim_stage_check(const sim_stage *stage) {
    if (!sim_text_is_id(stage->id) || !sim_text_is_id(stage->theme)) {
        return "the stage has a malformed id or theme";
    }
    if (!in_bounds(stage->left_mm) || !in_bounds(stage->right_mm) || !in_bounds(stage->pit_mm) ||
        stage->right_mm - stage->left_mm < MIN_WIDTH_MM) {
        return "the stage's walls must be at least 4 m apart, and they and its pit within 500 m of the "
               "centre";
    }
    for (int32_t i = 0; i < SIM_MAX_SPAWNS; i++) {
        if (!sim_stage_holds(stage, stage->spawns[i])) {
            return "a spawn point is outside the stage";
        }
    }
    if (stage->platform_count < 1 || stage->platform_count > SIM_MAX_PLATFORMS) {
        return "a stage has from 1 to 48 platforms";
    }
    if (!sim_within(stage->pickup_count, 0, SIM_MAX_PICKUPS)) {
        return "a stage has at most 8 pickups";
    }
    const char *cause = NULL;
    for (int32_t i = 0; !cause && i < stage->platform_count; i++) {
        cause = check_platform(&stage->platforms[i]);
    }
    for (int32_t i = 0; !cause && i < stage->pickup_count; i++) {
        cause = check_pickup(stage, &stage->pickups[i]);
    }
    return cause;
}
