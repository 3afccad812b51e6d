/* Whom to fight, and what to go and get. Either choice is kept for a while. */
#include "mind.h"

enum {
    REVIEW_TICKS = 12,
    NOWHERE_MM = 1000000,
    FACED_MM = 3500, /* within which the rules turn a fighter to the nearest opponent */
    FACED_UP_MM = 2200,
    /* What makes a foe count as further off, or nearer. */
    OTHER_LEDGE_MM = 3000,
    UNTOUCHABLE_MM = 2500,
    WHOLE_MM = 2000,
    LOYALTY_MM = 1200,

    PRESSING_MM = 2200,
    PICKUP_MM = 5000,
    HURT_PICKUP_MM = 12000,
    FULL_METER = 2500,
    GIVE_UP_TICKS = 1800,
};

static int32_t distance_to(const moment *now, arena_point place) {
    return distance_between(place, now->self->place) + magnitude(place.y - now->self->place.y);
}

static bool shares_ledge(const moment *now, const arena_figure *other) {
    const travel *trip = &now->memory->trip;
    return travel_ledge_of(trip, now->seen, other) == travel_ledge_of(trip, now->seen, now->self);
}

/* The near, the weak and the one that it is already fighting come first. */
static int32_t remoteness_mm(const moment *now, const arena_figure *other) {
    int32_t across_mm = magnitude(other->place.x - now->self->place.x);
    bool is_beside = shares_ledge(now, other);
    if (is_beside && across_mm <= FACED_MM && magnitude(other->place.y - now->self->place.y) <= FACED_UP_MM) {
        return across_mm - NOWHERE_MM;
    }
    return distance_to(now, other->place) + (is_beside ? 0 : OTHER_LEDGE_MM) +
           (other->shield_ticks ? UNTOUCHABLE_MM : 0) + WHOLE_MM * other->health / other->max_health -
           (other->slot == now->memory->task.foe_slot ? LOYALTY_MM : 0);
}

static const arena_figure *best_foe(const moment *now) {
    const arena_figure *best = NULL;
    int32_t least_mm = INT32_MAX;
    for (uint32_t i = 0; i < now->seen->opponents.count; i++) {
        const arena_figure *other = ARENA_AT(arena_figure, now->seen->opponents, i);
        int32_t mm = other->health == 0                ? INT32_MAX
                     : now->seen->opponents.count == 1 ? 0
                                                       : remoteness_mm(now, other);
        best = mm < least_mm ? other : best;
        least_mm = lesser(mm, least_mm);
    }
    return best;
}

static bool is_shunned(const errand *task, arena_point place) {
    for (int32_t i = 0; i < lesser(task->shunned_count, SHUNNED_PLACES); i++) {
        if (distance_between(task->shunned[i], place) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_worth_the_way(const moment *now, const arena_item *pickup, const arena_figure *foe) {
    const arena_figure *self = now->self;
    int32_t distance_mm = distance_to(now, pickup->place);
    bool heals = pickup->kind == ARENA_ITEM_HEALTH;
    if (heals && 2 * self->health < self->max_health) {
        return distance_mm < HURT_PICKUP_MM;
    }
    bool is_wanted = heals ? self->max_health - self->health >= pickup->amount : self->meter < FULL_METER;
    return is_wanted && distance_mm < PICKUP_MM && (!foe || distance_mm < distance_to(now, foe->place));
}

/* The one that it has set out for, while that is still wanted; or else the nearest. */
static const arena_item *best_item(const moment *now, arena_list items, const arena_figure *foe) {
    const errand *task = &now->memory->task;
    const arena_item *best = NULL;
    int32_t least_mm = INT32_MAX;
    for (uint32_t i = 0; i < items.count; i++) {
        const arena_item *item = ARENA_AT(arena_item, items, i);
        bool is_pickup = item->kind <= ARENA_ITEM_METER;
        if (task->has_item && distance_between(item->place, task->item.place) == 0) {
            return item;
        }
        int32_t mm = distance_to(now, item->place);
        if (mm < least_mm && (!is_pickup || is_worth_the_way(now, item, foe))) {
            bool is_put_off = is_shunned(task, item->place);
            best = !is_put_off || (!is_pickup && !best) ? item : best;
            least_mm = is_put_off ? least_mm : mm;
        }
    }
    return best;
}

static const arena_item *item_to_fetch(const moment *now, const arena_figure *foe) {
    if (now->seen->pickups.count + now->seen->goals.count == 0) {
        return NULL;
    }
    bool is_beside = foe && shares_ledge(now, foe);
    int32_t foe_mm = foe ? distance_to(now, foe->place) : NOWHERE_MM;
    if (is_beside && foe_mm < PRESSING_MM) {
        return NULL;
    }
    const arena_item *pickup = best_item(now, now->seen->pickups, foe);
    if (pickup || (is_beside && foe_mm < FACED_MM + PRESSING_MM / 2)) {
        return pickup;
    }
    const arena_item *goal = best_item(now, now->seen->goals, foe);
    /* Whoever is awake and must be defeated comes before a post, since they would fall asleep again. */
    bool hunts = foe && now->seen->must_defeat && goal &&
                 (goal->kind == ARENA_ITEM_POST || !now->memory->task.has_item) &&
                 (goal->kind == ARENA_ITEM_POST || foe_mm < distance_to(now, goal->place));
    return hunts ? NULL : goal;
}

static void review(moment *now, const arena_figure *foe) {
    errand *task = &now->memory->task;
    const travel *trip = &now->memory->trip;
    task->review_tick = now->seen->tick + REVIEW_TICKS;
    bool is_routed =
        task->has_item && trip->has_step && distance_between(trip->goal.place, task->item.place) == 0;
    if (is_routed && (!trip->step.arrives || now->seen->tick - task->item_tick > GIVE_UP_TICKS) &&
        !is_shunned(task, task->item.place)) {
        task->shunned[task->shunned_count++ % SHUNNED_PLACES] = task->item.place;
        task->has_item = false;
    }
    const arena_item *item = item_to_fetch(now, foe);
    if (item && !(task->has_item && distance_between(item->place, task->item.place) == 0)) {
        task->item = *item;
        task->item_tick = now->seen->tick;
    }
    task->has_item = item;
}

const arena_figure *errands_choose(moment *now) {
    errand *task = &now->memory->task;
    const arena_figure *foe = NULL;
    for (uint32_t i = 0; i < now->seen->opponents.count; i++) {
        const arena_figure *other = ARENA_AT(arena_figure, now->seen->opponents, i);
        foe = other->slot == task->foe_slot && other->health > 0 ? other : foe;
    }
    bool is_due =
        now->seen->tick >= task->review_tick && now->self->grounded && !now->memory->trip.is_committed;
    if (is_due || !foe) {
        foe = best_foe(now);
    }
    if (foe && foe->slot != task->foe_slot) {
        task->foe_slot = foe->slot;
        now->memory->noticed = (notes){.move = NONE};
    }
    if (is_due) {
        review(now, foe);
    }
    return foe;
}

arena_input errands_run(moment *now) {
    travel *trip = &now->memory->trip;
    const errand *task = &now->memory->task;
    if (task->has_item) {
        return travel_to_item(trip, now->seen, task->item.place);
    }
    if (now->foe) {
        return travel_to_fighter(trip, now->seen, now->foe);
    }
    return travel_keep_footing(trip, now->seen, travel_land(trip, now->seen));
}
