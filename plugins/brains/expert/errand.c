/* Where the expert goes between blows: to an opponent, a pickup, or what a level asks for. */
#include "expert.h"

enum {
    PRESSING_MM = 4000, /* an opponent so near, and on its own ledge, comes first */
    HURT_PERCENT = 65,
    DETOUR_MM = 9000,
    PATIENCE_TICKS = 1500,
};

static bool is_shunned(const errand *task, arena_point place) {
    for (int32_t i = 0; i < lesser(task->shunned_count, SHUNNED_PLACES); i++) {
        if (distance_between(task->shunned[i], place) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_wanted(const arena_observation *seen, const arena_item *item) {
    const arena_figure *self = seen->self;
    if (item->kind == ARENA_ITEM_HEALTH) {
        return self->health * PERCENT < self->max_health * HURT_PERCENT;
    }
    return item->kind != ARENA_ITEM_METER;
}

/* The one that it is already going to, so that it does not dither; or else the nearest. */
static const arena_item *pick(const errand *task, const arena_observation *seen, arena_list items,
                              int32_t least_mm) {
    const arena_item *nearest = NULL;
    for (uint32_t i = 0; i < items.count; i++) {
        const arena_item *item = ARENA_AT(arena_item, items, i);
        if (!is_wanted(seen, item) || is_shunned(task, item->place)) {
            continue;
        }
        if (task->has_item && distance_between(item->place, task->item.place) == 0) {
            return item;
        }
        int32_t distance_mm = distance_between(item->place, seen->self->place);
        nearest = distance_mm < least_mm ? item : nearest;
        least_mm = lesser(least_mm, distance_mm);
    }
    return nearest;
}

static arena_input fetch(errand *task, const arena_observation *seen, const arena_item *item) {
    bool is_same = task->has_item && distance_between(item->place, task->item.place) == 0;
    task->item_ticks = is_same ? task->item_ticks + 1 : 0;
    task->has_item = true;
    task->item = *item;
    arena_input held = travel_to_item(&task->trip, seen, item->place);
    bool has_no_way =
        seen->self->grounded && seen->self->free && task->trip.here != NONE && !task->trip.step.arrives;
    if ((has_no_way && (item->kind == ARENA_ITEM_COIN || item->kind == ARENA_ITEM_HEALTH)) ||
        task->item_ticks > PATIENCE_TICKS) {
        task->shunned[task->shunned_count++ % SHUNNED_PLACES] = item->place;
        task->has_item = false;
    }
    return held;
}

arena_input errand_advance(errand *task, const arena_observation *seen, const arena_figure *foe) {
    travel *trip = &task->trip;
    bool is_pressing = foe && distance_between(foe->place, seen->self->place) < PRESSING_MM &&
                       trip->here != NONE && travel_ledge_of(trip, seen, foe) == trip->here;
    const arena_item *item = is_pressing ? NULL : pick(task, seen, seen->pickups, DETOUR_MM);
    if (!item && foe && (is_pressing || seen->must_defeat)) {
        return travel_to_fighter(trip, seen, foe);
    }
    item = item ? item : pick(task, seen, seen->goals, INT32_MAX);
    if (item) {
        return fetch(task, seen, item);
    }
    if (seen->goals.count > 0) {
        task->shunned_count = 0;
    }
    return travel_land(trip, seen);
}
