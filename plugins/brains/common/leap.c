#include "leap.h"

enum {
    HALF_FLIGHT_TICKS = 25,
    UNDER_MARGIN_MM = 450,
    BESIDE_MM = 90,
    TAP_MM = 200, /* covered in turning and tapping twice */
    ERROR_MM = 50,
    PHASES = 14,
    AMPLE_PHASES = 3,
};

/* Easiest first. The distance is from the take-off to the near end of the other ledge, or to the item. */
static const struct {
    leap_manner manner;
    int32_t distance_mm;
} styles[] = {
    {LEAP_NONE},      {LEAP_BOUNCE},     {LEAP_CARRY},     {LEAP_DROP},       {LEAP_STEP},
    {LEAP_HOP, 0},    {LEAP_JUMP, 1000}, {LEAP_JUMP, 450}, {LEAP_JUMP, 1600}, {LEAP_HOP, BESIDE_MM},
    {LEAP_RUN, 2000}, {LEAP_RUN, 3200},  {LEAP_RUN, 0},
};

leap_manner leap_manner_of(const leap *way) {
    return styles[way->style].manner;
}

int32_t leap_take_off_mm(const leap *way, const ledges *found, const arena_observation *seen, int32_t x_mm,
                         int32_t tick) {
    ledge from = ledges_at(found, seen, way->from, tick);
    ledge onto = ledges_at(found, seen, way->onto, tick + HALF_FLIGHT_TICKS);
    leap_manner manner = leap_manner_of(way);
    int32_t distance_mm = styles[way->style].distance_mm;
    if (manner == LEAP_BOUNCE || manner == LEAP_CARRY) {
        return (from.left_mm + from.right_mm) / 2;
    }
    if (manner == LEAP_STEP || (manner == LEAP_RUN && distance_mm == 0)) {
        return ledge_end(&from, way->side);
    }
    if (distance_mm == 0) {
        int32_t under_mm = way->fetches ? way->item.x : ledge_within(&onto, x_mm, UNDER_MARGIN_MM);
        return ledge_within(&from, under_mm, BESIDE_MM);
    }
    int32_t near_mm = way->fetches ? way->item.x : ledge_end(&onto, -way->side);
    distance_mm += manner == LEAP_HOP ? seen->self->half_width_mm : 0;
    return ledge_within(&from, near_mm - way->side * distance_mm, manner == LEAP_RUN ? 0 : BESIDE_MM);
}

static int32_t acceleration_on(footing ground, const arena_observation *seen) {
    return greater(seen->mobility->acceleration * ground.grip_percent / PERCENT, 1);
}

int32_t leap_run_up_mm(const leap *way, const ledges *found, const arena_observation *seen,
                       int32_t take_off_mm) {
    footing ground = ledges_footing(found, seen, way->from, take_off_mm);
    int32_t speed = seen->mobility->run_speed * ground.speed_percent / PERCENT;
    return covered_mm(speed, speed / acceleration_on(ground, seen) + 1) / 2 + 2 * TAP_MM;
}

flight leap_flight(const leap *way, const ledges *found, const arena_observation *seen, flight grounded) {
    const arena_mobility *mobility = seen->mobility;
    int32_t percent = ledges_footing(found, seen, way->from, grounded.place.x).speed_percent;
    leap_manner manner = leap_manner_of(way);
    flight body = grounded;
    body.onto = way->onto;
    body.fetches = way->fetches;
    body.swerves = way->swerves;
    body.item = way->item;
    body.drops = manner == LEAP_DROP;
    if (manner == LEAP_STEP) {
        ledge from = ledges_at(found, seen, way->from, body.tick);
        body.place.x = ledge_end(&from, way->side) + way->side * (seen->self->half_width_mm + 1);
        body.speed.x =
            way->side * greater(mobility->walk_speed * percent / PERCENT, way->side * body.speed.x);
    } else if (manner == LEAP_HOP) {
        body.speed = (arena_point){0, mobility->jump_speed};
    } else if (manner == LEAP_JUMP || manner == LEAP_RUN) {
        body.speed.x = way->side * greater(mobility->air_speed * percent / PERCENT, way->side * body.speed.x);
        body.speed.y = mobility->jump_speed;
    }
    return body;
}

bool leap_succeeds(const leap *way, const ledges *found, const arena_observation *seen, flight body) {
    if (flight_ticks_until(&body, found, seen, way->onto) == NONE) {
        return false;
    }
    landing result = flight_rehearse(body, found, seen);
    return result.on == way->onto && (result.has_item || !way->fetches);
}

static bool succeeds_from(const leap *way, const ledges *found, const arena_observation *seen, int32_t tick,
                          int32_t wind, int32_t error_mm) {
    ledge from = ledges_at(found, seen, way->from, tick);
    int32_t x_mm = leap_take_off_mm(way, found, seen, ledge_within(&from, seen->self->place.x, 0), tick);
    footing ground = ledges_footing(found, seen, way->from, x_mm);
    flight body = {.place = {x_mm + error_mm, from.top_mm}, .tick = tick, .wind = wind};
    leap_manner manner = leap_manner_of(way);
    if (manner == LEAP_RUN) {
        int64_t length_mm = magnitude(x_mm - ledge_end(&from, -way->side)) - TAP_MM;
        body.speed.x =
            way->side *
            lesser(seen->mobility->run_speed * ground.speed_percent / PERCENT,
                   square_root(2 * length_mm * ARENA_TICKS_PER_SECOND * acceleration_on(ground, seen)));
    } else if (from.springs) {
        body.speed = (arena_point){manner == LEAP_CARRY ? way->side * seen->mobility->air_speed : 0,
                                   platform_of(seen, from.platform)->strength};
    }
    return (manner != LEAP_DROP || ground.one_way) &&
           leap_succeeds(way, found, seen, leap_flight(way, found, seen, body));
}

/* Nobody stops on the very spot, so it must succeed from either side of it. A run goes on until
 * it is past. */
bool leap_would_succeed(const leap *way, const ledges *found, const arena_observation *seen, int32_t tick,
                        int32_t wind) {
    int32_t short_mm = leap_manner_of(way) == LEAP_RUN ? 0 : ERROR_MM;
    return succeeds_from(way, found, seen, tick, wind, -way->side * short_mm) &&
           succeeds_from(way, found, seen, tick, wind, way->side * ERROR_MM);
}

/* What can be ruled out with no rehearsal. */
static bool suits(const leap *way, const ledges *found, const arena_observation *seen) {
    const ledge *from = &found->items[way->from];
    const ledge *onto = &found->items[way->onto];
    leap_manner manner = leap_manner_of(way);
    bool may_descend = from->moves || onto->moves || onto->top_mm <= from->top_mm;
    bool is_apart =
        !from->moves && !onto->moves && (onto->left_mm > from->right_mm || onto->right_mm < from->left_mm);
    if (manner == LEAP_HOP && styles[way->style].distance_mm == 0 && is_apart && !way->fetches) {
        return false;
    }
    if (from->springs != (manner >= LEAP_BOUNCE) || (manner == LEAP_RUN && seen->is_enemy)) {
        return false;
    }
    return manner == LEAP_STEP   ? may_descend && ledge_is_open(from, way->side)
           : manner == LEAP_DROP ? may_descend
                                 : true;
}

bool leap_choose_style(leap *way, const ledges *found, const arena_observation *seen) {
    int32_t first = platform_of(seen, found->items[way->from].platform)->period_ticks;
    int32_t second = platform_of(seen, found->items[way->onto].platform)->period_ticks;
    /* Two of different periods meet in ever new ways, so those are followed for longer. */
    int32_t phases = first && second && first != second ? 3 * PHASES : first || second ? PHASES : 1;
    int32_t best = 0;
    int32_t most = 0;
    /* A style that works at one instant only would be missed, so a later one with more time is better. */
    for (way->style++; way->style < COUNT_OF(styles) && most < lesser(phases, AMPLE_PHASES); way->style++) {
        int32_t count = 0;
        for (int32_t phase = 0; phase < phases && count < AMPLE_PHASES && suits(way, found, seen); phase++) {
            count += leap_would_succeed(way, found, seen, greater(first, second) * phase / PHASES, 0);
        }
        best = count > most ? way->style : best;
        most = greater(count, most);
    }
    way->style = best;
    return best != 0;
}
