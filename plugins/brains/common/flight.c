#include "flight.h"

enum {
    UNITS = ARENA_TICKS_PER_SECOND, /* in a millimetre, so that a speed is also a step */
    LONGEST_TICKS = 180,
    TOUCH_MM = 240,
    AIM_MARGIN_MM = 450,
    WALL_GAP_MM = 450,
    NEARBY_MM = 2500,
    UNAIMED_MM = 9000,
    OVERHANG_MM = 110, /* of the body's middle, beyond which a landing is too near a miss */
    CLEARANCE_MM = 40, /* by which a jump must top a ledge */
};

flight flight_of(const arena_observation *seen) {
    return (flight){.place = seen->self->place,
                    .speed = seen->self->speed,
                    .tick = seen->tick,
                    .wind = seen->wind,
                    .onto = NONE};
}

bool flight_touches(const arena_figure *self, arena_point feet, arena_point item) {
    return magnitude(item.x - feet.x) <= self->half_width_mm + TOUCH_MM && item.y >= feet.y - TOUCH_MM &&
           item.y <= feet.y + self->height_mm + TOUCH_MM;
}

static int32_t ticks_until_height(const flight *body, int32_t gravity, int32_t y_mm) {
    int64_t up = body->speed.y + gravity / 2;
    int64_t square = up * up + 2 * (int64_t)gravity * (body->place.y - y_mm) * UNITS;
    int32_t ticks = square < 0 ? NONE : (int32_t)(up + square_root(square)) / greater(gravity, 1);
    return ticks < 0 ? NONE : lesser(ticks + 1, LONGEST_TICKS);
}

int32_t flight_ticks_until(const flight *body, const ledges *found, const arena_observation *seen,
                           int32_t index) {
    int32_t gravity = seen->mobility->gravity;
    int32_t ticks = greater(body->speed.y, 0) / greater(gravity, 1);
    for (int32_t pass = found->items[index].moves ? 3 : 1; pass > 0 && ticks != NONE; pass--) {
        ticks = ticks_until_height(body, gravity, ledges_at(found, seen, index, body->tick + ticks).top_mm);
    }
    return ticks;
}

/* Where the middle of the body should be, and on which tick. */
typedef struct aim {
    int32_t lowest_mm;
    int32_t highest_mm;
    int32_t tick;
} aim;

static aim aim_of(const flight *body, const ledges *found, const arena_observation *seen) {
    if (body->fetches && body->swerves) {
        int32_t ticks =
            ticks_until_height(body, seen->mobility->gravity, body->item.y - seen->self->height_mm / 2);
        ticks = greater(ticks, body->speed.y / greater(seen->mobility->gravity, 1));
        return (aim){body->item.x - TOUCH_MM, body->item.x + TOUCH_MM, body->tick + ticks};
    }
    int32_t tick = body->tick + greater(flight_ticks_until(body, found, seen, body->onto), 0);
    ledge span = ledges_at(found, seen, body->onto, tick);
    aim target = {ledge_within(&span, INT32_MIN, AIM_MARGIN_MM),
                  ledge_within(&span, INT32_MAX, AIM_MARGIN_MM), tick};
    int32_t slide_mm = span.springs
                           ? 0
                           : footing_stopping_mm(ledges_footing(found, seen, body->onto, body->place.x),
                                                 seen->mobility, body->speed.x);
    if (body->speed.x > 0 && span.right_is_open) {
        target.highest_mm = greater(target.highest_mm - slide_mm, target.lowest_mm);
    } else if (body->speed.x < 0 && span.left_is_open) {
        target.lowest_mm = lesser(target.lowest_mm + slide_mm, target.highest_mm);
    }
    return target;
}

static int32_t steer_for(const flight *body, aim target, int32_t control) {
    int32_t ticks = greater(target.tick - body->tick, 1);
    int32_t coasting_mm = body->place.x + covered_mm(body->speed.x + body->wind, ticks);
    int32_t slack_mm = covered_mm(control, ticks);
    return (coasting_mm < target.lowest_mm - slack_mm) - (coasting_mm > target.highest_mm + slack_mm);
}

int32_t flight_steer(const flight *body, const ledges *found, const arena_observation *seen) {
    return body->onto == NONE ? 0 : steer_for(body, aim_of(body, found, seen), seen->mobility->air_control);
}

typedef struct box {
    int32_t left;
    int32_t right;
    int32_t top;
    int32_t bottom;
} box;

/* A rehearsal under way. Lengths are in UNITS. */
typedef struct rehearsal {
    const arena_observation *seen;
    flight body;
    arena_point at;
    int32_t half_width;
    int32_t height;
    int32_t count;
    const arena_platform *nearby[ARENA_MAX_PLATFORMS];
    box boxes[ARENA_MAX_PLATFORMS];
} rehearsal;

static box box_at(const arena_platform *platform, int32_t tick) {
    arena_point shift = arena_platform_shift(platform, tick);
    int32_t x = shift.x - platform->shift.x;
    int32_t y = shift.y - platform->shift.y;
    return (box){(platform->left_mm + x) * UNITS, (platform->right_mm + x) * UNITS,
                 (platform->top_mm + y) * UNITS, (platform->bottom_mm + y) * UNITS};
}

static void gather(rehearsal *run, int32_t toward_mm, int32_t margin_mm) {
    const flight *body = &run->body;
    int32_t lowest_mm = lesser(body->place.x, toward_mm) - margin_mm;
    int32_t highest_mm = greater(body->place.x, toward_mm) + margin_mm;
    for (int32_t i = 0; i < (int32_t)run->seen->platforms.count && run->count < ARENA_MAX_PLATFORMS; i++) {
        const arena_platform *platform = platform_of(run->seen, i);
        int32_t travel_mm = magnitude(platform->travel.x);
        if (platform->right_mm + travel_mm < lowest_mm || platform->left_mm - travel_mm > highest_mm) {
            continue;
        }
        box start = box_at(platform, body->tick);
        if (!(body->drops && platform->one_way && magnitude(start.top - run->at.y) <= CLEARANCE_MM * UNITS)) {
            run->boxes[run->count] = start;
            run->nearby[run->count++] = platform;
        }
    }
}

static void slide(rehearsal *run) {
    int32_t x = run->at.x + run->body.speed.x + run->body.wind;
    for (int32_t i = 0; i < run->count; i++) {
        const box *block = &run->boxes[i];
        if (run->nearby[i]->one_way || run->at.y >= block->top || run->at.y + run->height <= block->bottom) {
            continue;
        }
        x = 2 * run->at.x < block->left + block->right ? lesser(x, block->left - run->half_width)
                                                       : greater(x, block->right + run->half_width);
    }
    run->at.x = clamped(x, (run->seen->left_wall_mm + WALL_GAP_MM) * UNITS,
                        (run->seen->right_wall_mm - WALL_GAP_MM) * UNITS);
}

typedef enum contact {
    CLEAR,
    BUMPED,
    LANDED,
    HURT
} contact;

static contact fall(rehearsal *run) {
    flight *body = &run->body;
    int32_t y = run->at.y + body->speed.y;
    contact made = CLEAR;
    for (int32_t i = 0; i < run->count; i++) {
        const arena_platform *platform = run->nearby[i];
        box before = run->boxes[i];
        box after = platform->period_ticks ? run->boxes[i] = box_at(platform, body->tick + 1) : before;
        if (run->at.x + run->half_width <= after.left || run->at.x - run->half_width >= after.right) {
            continue;
        }
        if (run->at.y >= before.top && y <= after.top) {
            bool hurts = platform->surface == ARENA_HAZARD || (made == HURT && y == after.top);
            made = hurts ? HURT : LANDED;
            y = after.top;
        } else if (!platform->one_way && run->at.y + run->height <= before.bottom &&
                   y + run->height > after.bottom) {
            y = after.bottom - run->height;
            body->speed.y = lesser(body->speed.y, 0);
            made = BUMPED;
        }
    }
    run->at.y = y;
    body->speed.y -= run->seen->mobility->gravity;
    body->tick++;
    body->place = (arena_point){run->at.x / UNITS, y / UNITS};
    return made;
}

static int32_t ledge_that_holds(const flight *body, const ledges *found, const arena_observation *seen) {
    int32_t index = ledges_beneath(found, seen, body->place, body->tick);
    if (index == NONE) {
        return NONE;
    }
    ledge span = ledges_at(found, seen, index, body->tick);
    int32_t x_mm = body->place.x;
    int32_t side = sign_of(body->speed.x);
    int32_t slide_mm =
        footing_stopping_mm(ledges_footing(found, seen, index, x_mm), seen->mobility, body->speed.x);
    bool slides_off =
        !span.springs && ledge_is_open(&span, side) &&
        side * (x_mm - ledge_end(&span, side)) + slide_mm > seen->self->half_width_mm - CLEARANCE_MM;
    bool misses = x_mm < span.left_mm - OVERHANG_MM || x_mm > span.right_mm + OVERHANG_MM ||
                  body->place.y - span.top_mm > CLEARANCE_MM;
    return slides_off || misses ? NONE : index;
}

landing flight_rehearse(flight body, const ledges *found, const arena_observation *seen) {
    const arena_mobility *mobility = seen->mobility;
    rehearsal run;
    run.seen = seen;
    run.body = body;
    run.at = (arena_point){body.place.x * UNITS, body.place.y * UNITS};
    run.half_width = seen->self->half_width_mm * UNITS;
    run.height = seen->self->height_mm * UNITS;
    run.count = 0;
    bool is_aimed = body.onto != NONE;
    aim target = is_aimed ? aim_of(&body, found, seen) : (aim){body.place.x, body.place.x};
    gather(&run, clamped(body.place.x, target.lowest_mm, target.highest_mm),
           is_aimed && !body.fetches ? NEARBY_MM + magnitude(body.speed.x) / 2 : UNAIMED_MM);
    landing result = {.on = NONE};
    while (result.ticks++ < LONGEST_TICKS && run.body.place.y > seen->pit_mm) {
        int32_t side = is_aimed ? steer_for(&run.body, target, mobility->air_control) : 0;
        if (side && side * run.body.speed.x < mobility->air_speed) {
            run.body.speed.x =
                side * lesser(side * run.body.speed.x + mobility->air_control, mobility->air_speed);
        }
        slide(&run);
        contact made = fall(&run);
        bool touches = run.body.fetches && flight_touches(seen->self, run.body.place, body.item);
        result.has_item |= touches;
        run.body.fetches &= !touches;
        if (made >= LANDED) {
            result.on = made == LANDED ? ledge_that_holds(&run.body, found, seen) : NONE;
            break;
        }
        target = is_aimed && (touches || made == BUMPED) ? aim_of(&run.body, found, seen) : target;
    }
    result.x_mm = run.body.place.x;
    return result;
}
