#include "sim/terrain.h"

sim_box terrain_platform_box(const sim_platform *platform, int32_t tick) {
    sim_box box = {sim_units(platform->left_mm), sim_units(platform->bottom_mm),
                   sim_units(platform->right_mm), sim_units(platform->top_mm)};
    int32_t period = platform->period_ticks;
    if (period == 0) {
        return box;
    }
    int32_t out = period - sim_abs(2 * (tick % period) - period);
    int32_t dx = sim_scale(sim_units(platform->travel_x_mm), out, period);
    int32_t dy = sim_scale(sim_units(platform->travel_y_mm), out, period);
    return (sim_box){box.left + dx, box.bottom + dy, box.right + dx, box.top + dy};
}

int32_t terrain_slide(sim_actor *actor, int32_t dx, terrain_time time) {
    const sim_stage *stage = &actor->world->setup->descriptor.stage;
    sim_fighter *fighter = actor->fighter;
    int32_t half_width = sim_units(actor->kit->table.body.half_width_mm);
    int32_t head = fighter->y + sim_units(actor->kit->height_mm);
    int32_t lowest = INT32_MIN;
    int32_t highest = INT32_MAX;
    for (int32_t i = 0; i < stage->platform_count; i++) {
        const sim_platform *platform = &stage->platforms[i];
        sim_box before = terrain_platform_box(platform, time.from_tick);
        if (platform->one_way || fighter->y >= before.top || head <= before.bottom) {
            continue;
        }
        sim_box after = terrain_platform_box(platform, time.to_tick);
        if (fighter->x + half_width <= before.left) {
            highest = sim_min(highest, after.left - half_width);
        } else if (fighter->x - half_width >= before.right) {
            lowest = sim_max(lowest, after.right + half_width);
        }
    }
    int32_t wanted = fighter->x + dx;
    /* Squeezed from both sides, a body stays in the middle. */
    int32_t reached = lowest > highest ? (lowest + highest) / 2 : sim_clamp(wanted, lowest, highest);
    fighter->x = sim_clamp(reached, sim_units(stage->left_mm + TERRAIN_WALL_GAP_MM),
                           sim_units(stage->right_mm - TERRAIN_WALL_GAP_MM));
    return wanted - fighter->x;
}

typedef struct floor_choice {
    int32_t platform;
    int32_t top;
    int32_t overlap;
} floor_choice;

/* The highest; at a seam, the one under more of the feet. No tie depends on left or right. */
static bool is_better_floor(const sim_stage *stage, floor_choice candidate, floor_choice best) {
    if (best.platform == SIM_NONE || candidate.top != best.top) {
        return best.platform == SIM_NONE || candidate.top > best.top;
    }
    if (candidate.overlap != best.overlap) {
        return candidate.overlap > best.overlap;
    }
    return stage->platforms[candidate.platform].surface < stage->platforms[best.platform].surface;
}

int32_t terrain_fall(sim_actor *actor, int32_t dy, terrain_time time) {
    const sim_stage *stage = &actor->world->setup->descriptor.stage;
    sim_fighter *fighter = actor->fighter;
    int32_t half_width = sim_units(actor->kit->table.body.half_width_mm);
    int32_t height = sim_units(actor->kit->height_mm);
    int32_t wanted = fighter->y + dy;
    int32_t highest = sim_units(TERRAIN_CEILING_MM);
    floor_choice floor = {.platform = SIM_NONE};
    for (int32_t i = 0; i < stage->platform_count; i++) {
        const sim_platform *platform = &stage->platforms[i];
        sim_box after = terrain_platform_box(platform, time.to_tick);
        int32_t overlap =
            sim_min(after.right, fighter->x + half_width) - sim_max(after.left, fighter->x - half_width);
        if (overlap <= 0) {
            continue;
        }
        sim_box before = terrain_platform_box(platform, time.from_tick);
        bool dropped = platform->one_way && fighter->dropping_through != SIM_NONE &&
                       platform->top_mm == stage->platforms[fighter->dropping_through].top_mm;
        floor_choice candidate = {i, after.top, overlap};
        if (fighter->y >= before.top && !dropped && is_better_floor(stage, candidate, floor)) {
            floor = candidate;
        } else if (!platform->one_way && fighter->y + height <= before.bottom) {
            highest = sim_min(highest, after.bottom - height);
        }
    }
    if (wanted > highest) {
        wanted = highest;
        fighter->vy = sim_min(fighter->vy, 0);
    }
    bool lands = floor.platform != SIM_NONE && wanted <= floor.top;
    fighter->y = lands ? floor.top : wanted;
    return lands ? floor.platform : SIM_NONE;
}

int32_t terrain_shift(sim_actor *actor, arena_point by, int32_t tick) {
    terrain_time still = {tick, tick};
    int32_t stopped = terrain_slide(actor, by.x, still);
    if (by.y != 0) {
        terrain_fall(actor, by.y, still);
    }
    return stopped;
}

void terrain_eject(sim_actor *actor, int32_t tick) {
    const sim_stage *stage = &actor->world->setup->descriptor.stage;
    sim_fighter *fighter = actor->fighter;
    int32_t half_width = sim_units(actor->kit->table.body.half_width_mm);
    for (int32_t i = 0; i < stage->platform_count; i++) {
        const sim_platform *platform = &stage->platforms[i];
        if (platform->one_way || platform->period_ticks == 0) {
            continue;
        }
        sim_box box = terrain_platform_box(platform, tick);
        int32_t leftward = fighter->x + half_width - box.left;
        int32_t rightward = box.right - (fighter->x - half_width);
        int32_t upward = box.top - fighter->y;
        int32_t downward = fighter->y + sim_units(actor->kit->height_mm) - box.bottom;
        int32_t sideways = sim_min(leftward, rightward);
        if (sideways <= 0 || upward <= 0 || downward <= 0) {
            continue;
        }
        bool goes_aside = leftward != rightward && (sideways < upward || sim_is_grounded(fighter));
        terrain_shift(actor,
                      goes_aside ? (arena_point){leftward < rightward ? -leftward : rightward, 0}
                                 : (arena_point){0, sim_is_grounded(fighter) ? 0 : upward},
                      tick);
    }
}

bool terrain_stops_point(const sim_stage *stage, int32_t tick, arena_point from, arena_point *to) {
    arena_point wanted = *to;
    for (int32_t i = 0; i < stage->platform_count; i++) {
        sim_box box = terrain_platform_box(&stage->platforms[i], tick);
        if (!stage->platforms[i].one_way && from.y < box.top && from.y > box.bottom) {
            to->x = from.x <= box.left    ? sim_min(to->x, box.left)
                    : from.x >= box.right ? sim_max(to->x, box.right)
                                          : to->x;
        }
    }
    for (int32_t i = 0; i < stage->platform_count; i++) {
        sim_box box = terrain_platform_box(&stage->platforms[i], tick);
        if (to->x < box.left || to->x > box.right) {
            continue;
        }
        if (from.y >= box.top) {
            to->y = sim_max(to->y, box.top);
        } else if (!stage->platforms[i].one_way && from.y <= box.bottom) {
            to->y = sim_min(to->y, box.bottom);
        }
    }
    return to->x != wanted.x || to->y != wanted.y;
}
