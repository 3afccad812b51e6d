#include "travel.h"

enum {
    ENDLESS_MM = 1000000,
    BRINK_MM = 150,
    STANDING_MARGIN_MM = 350,
    ARRIVED_MM = 50,
    SETTLED_MM = 130, /* it does not set off again for less */
    RUN_FROM_MM = 2500,
    AT_TAKE_OFF_MM = 140,
    EARLY_MM = 700, /* before the take-off, from where it goes as soon as the leap would succeed */
    REHEARSAL_PERIOD_TICKS = 3,
    PATIENCE_TICKS = 100,
    WINDY_PATIENCE_TICKS = 420,
    STALE_TICKS = 240,
    BOUNCE_COST_TICKS = 40,
    FALL_CHOICES = 4,
};

static bool is_on(const ledge *span, const arena_figure *figure) {
    return figure->place.y == span->top_mm && figure->place.x >= span->left_mm &&
           figure->place.x <= span->right_mm;
}

void travel_begin(travel *trip, const arena_observation *seen) {
    const arena_figure *self = seen->self;
    bool is_known =
        trip->map.is_surveyed && trip->here != NONE && !trip->span.moves && is_on(&trip->span, self);
    const ledges *found = route_ledges(&trip->map, seen);
    bool bounced = !self->grounded && self->speed.y > greater(trip->last_rise, 0) &&
                   !(trip->hand.held & ARENA_BUTTON_JUMP);
    trip->last_rise = self->speed.y;
    if (self->grounded || bounced || !(self->free || self->move != NONE)) {
        trip->has_step &= !trip->is_leaping;
        trip->is_aimed = trip->is_leaping = false;
    }
    if (!is_known) {
        trip->here = self->grounded || bounced ? ledges_beneath(found, seen, self->place, seen->tick) : NONE;
    }
    if (trip->here != NONE) {
        trip->span = ledges_at(found, seen, trip->here, seen->tick);
        trip->ground = ledges_footing(found, seen, trip->here, self->place.x);
        trip->here = self->grounded || trip->span.springs ? trip->here : NONE;
    }
}

int32_t travel_ledge_of(const travel *trip, const arena_observation *seen, const arena_figure *other) {
    if (trip->here != NONE && !trip->span.moves && is_on(&trip->span, other)) {
        return trip->here;
    }
    return ledges_beneath(&trip->map.found, seen, other->place, seen->tick - seen->delay_ticks);
}

int32_t travel_room_mm(const travel *trip, const arena_observation *seen, int32_t side) {
    if (trip->here == NONE || !ledge_is_open(&trip->span, side)) {
        return ENDLESS_MM;
    }
    return side * (ledge_end(&trip->span, side) - seen->self->place.x);
}

static int32_t stopping_mm(const travel *trip, const arena_observation *seen) {
    return footing_stopping_mm(trip->ground, seen->mobility, seen->self->speed.x);
}

arena_input travel_keep_footing(const travel *trip, const arena_observation *seen, arena_input input) {
    const arena_figure *self = seen->self;
    for (int32_t side = -1; self->grounded && self->free && side <= 1; side += 2) {
        int32_t room_mm = travel_room_mm(trip, seen, side);
        if (room_mm == ENDLESS_MM) {
            continue;
        }
        room_mm -= side * self->speed.x > 0 ? stopping_mm(trip, seen) : 0;
        if (room_mm < (side * seen->wind > 0 ? BRINK_MM : 0) &&
            !(input & ARENA_BUTTONS & ~ARENA_BUTTON_BLOCK)) {
            return stick_toward(-side);
        }
        if (room_mm < STANDING_MARGIN_MM && !(input & ARENA_BUTTONS) && stick_side(input) == side) {
            return input & ~STICK_SIDEWAYS;
        }
    }
    return input;
}

/* Stops there, on ice too. */
static arena_input walk_to(const travel *trip, const arena_observation *seen, int32_t x_mm) {
    const arena_figure *self = seen->self;
    int32_t side = sign_of(x_mm - self->place.x);
    int32_t left_mm = magnitude(x_mm - self->place.x);
    bool is_under_way = side * self->speed.x > 0;
    if (left_mm <= (is_under_way            ? ARRIVED_MM + stopping_mm(trip, seen)
                    : side * seen->wind < 0 ? ARRIVED_MM
                                            : SETTLED_MM)) {
        return 0;
    }
    return left_mm > RUN_FROM_MM && !seen->is_enemy ? stick_run(&trip->hand, self, side) : stick_toward(side);
}

static arena_input steer(travel *trip, const arena_observation *seen) {
    const arena_figure *self = seen->self;
    flight *body = &trip->aimed;
    body->place = self->place;
    body->speed = self->speed;
    body->tick = seen->tick;
    body->wind = seen->wind;
    body->fetches &= !flight_touches(self, self->place, body->item) &&
                     (self->speed.y > 0 || self->place.y + self->height_mm > body->item.y);
    arena_input held = self->speed.y > 0 ? trip->hand.held & ARENA_BUTTON_JUMP : 0;
    return stick_toward(flight_steer(body, &trip->map.found, seen)) | held;
}

/* Aims for the nearest ledge that the flight can be steered onto. */
static bool find_refuge(travel *trip, const arena_observation *seen, flight body) {
    const ledges *found = &trip->map.found;
    uint64_t tried = 0;
    for (int32_t attempt = 0; attempt < FALL_CHOICES; attempt++) {
        int32_t least_mm = INT32_MAX;
        body.onto = NONE;
        for (int32_t i = 0; i < found->count; i++) {
            ledge span = ledges_at(found, seen, i, seen->tick);
            int32_t distance_mm = magnitude(ledge_within(&span, body.place.x, 0) - body.place.x) +
                                  (span.springs ? RUN_FROM_MM : 0);
            if (!(tried >> i & 1) && distance_mm < least_mm &&
                flight_ticks_until(&body, found, seen, i) != NONE) {
                least_mm = distance_mm;
                body.onto = i;
            }
        }
        if (body.onto == NONE) {
            return false;
        }
        tried |= (uint64_t)1 << body.onto;
        bool is_safe = flight_rehearse(body, found, seen).on != NONE;
        trip->aimed = is_safe || attempt == 0 ? body : trip->aimed;
        if (is_safe) {
            return true;
        }
    }
    return false;
}

static arena_input jump_again(travel *trip, const arena_observation *seen) {
    flight body = flight_of(seen);
    body.speed = (arena_point){0, seen->mobility->jump_speed};
    find_refuge(trip, seen, body);
    return steer(trip, seen) | ARENA_BUTTON_JUMP;
}

arena_input travel_land(travel *trip, const arena_observation *seen) {
    const arena_figure *self = seen->self;
    if (self->grounded || !self->free) {
        return 0;
    }
    const ledges *found = &trip->map.found;
    if (found->count == 1 && !found->items[0].left_is_open && !found->items[0].right_is_open) {
        return 0;
    }
    bool may_jump =
        seen->mobility->air_jumps > 0 && self->speed.y < 0 && !(trip->hand.held & ARENA_BUTTON_JUMP);
    bool looks_again = may_jump && seen->tick % (4 * REHEARSAL_PERIOD_TICKS) == 0;
    if (trip->is_aimed && (!looks_again || flight_rehearse(trip->aimed, found, seen).on != NONE)) {
        return steer(trip, seen);
    }
    trip->is_aimed = true;
    trip->aimed = flight_of(seen);
    int32_t falls_on = flight_rehearse(trip->aimed, found, seen).on;
    if (falls_on != NONE && !found->items[falls_on].springs) {
        trip->aimed.onto = falls_on;
    } else if (!find_refuge(trip, seen, trip->aimed) && may_jump) {
        return jump_again(trip, seen);
    }
    return steer(trip, seen);
}

static void take_off(travel *trip, flight body) {
    trip->aimed = body;
    trip->is_aimed = trip->is_leaping = true;
}

static bool is_due(const arena_observation *seen) {
    return seen->tick % REHEARSAL_PERIOD_TICKS == 0;
}

static flight flight_from_here(const travel *trip, const arena_observation *seen) {
    return leap_flight(&trip->step.next, &trip->map.found, seen, flight_of(seen));
}

static bool would_make_it(const travel *trip, const arena_observation *seen) {
    return leap_succeeds(&trip->step.next, &trip->map.found, seen, flight_from_here(trip, seen));
}

static arena_input jump(travel *trip, const arena_observation *seen) {
    leap_manner manner = leap_manner_of(&trip->step.next);
    if (trip->hand.held & ARENA_BUTTON_JUMP) {
        return 0;
    }
    take_off(trip, flight_from_here(trip, seen));
    return ARENA_BUTTON_JUMP | (manner == LEAP_DROP  ? ARENA_DOWN
                                : manner == LEAP_HOP ? 0
                                                     : stick_toward(trip->step.next.side));
}

static arena_input run_and_jump(travel *trip, const arena_observation *seen, int32_t take_off_mm) {
    const arena_figure *self = seen->self;
    const leap *way = &trip->step.next;
    int32_t ahead_mm = way->side * (take_off_mm - self->place.x);
    int32_t run_up_mm = leap_run_up_mm(way, &trip->map.found, seen, take_off_mm);
    int32_t start_mm = ledge_within(&trip->span, take_off_mm - way->side * run_up_mm, 0);
    int32_t to_start_mm = way->side * (start_mm - self->place.x);
    if (!trip->is_committed && magnitude(to_start_mm) <= (to_start_mm > 0 ? 2 * EARLY_MM : AT_TAKE_OFF_MM) &&
        is_due(seen)) {
        int32_t speed = greater(seen->mobility->run_speed * trip->ground.speed_percent / PERCENT, 1);
        int32_t ticks =
            (ahead_mm + (self->state == ARENA_STATE_RUN ? 0 : run_up_mm)) * ARENA_TICKS_PER_SECOND / speed;
        trip->is_committed = leap_would_succeed(way, &trip->map.found, seen, seen->tick + ticks, seen->wind);
    }
    if (!trip->is_committed) {
        return walk_to(trip, seen, start_mm);
    }
    if (ahead_mm > 0) {
        return stick_run(&trip->hand, self, way->side);
    }
    trip->is_committed = false;
    bool can_stop =
        stopping_mm(trip, seen) < travel_room_mm(trip, seen, way->side) + self->half_width_mm - ARRIVED_MM;
    return !can_stop || would_make_it(trip, seen) ? jump(trip, seen) : stick_toward(-way->side);
}

static arena_input make_leap(travel *trip, const arena_observation *seen) {
    const arena_figure *self = seen->self;
    const leap *way = &trip->step.next;
    leap_manner manner = leap_manner_of(way);
    int32_t take_off_mm = leap_take_off_mm(way, &trip->map.found, seen, self->place.x, seen->tick);
    int32_t away_mm = magnitude(take_off_mm - self->place.x);
    trip->effort_ticks += away_mm <= RUN_FROM_MM;
    if (manner == LEAP_RUN) {
        return run_and_jump(trip, seen, take_off_mm);
    }
    bool is_near = away_mm <= (manner == LEAP_JUMP ? EARLY_MM : 2 * AT_TAKE_OFF_MM) &&
                   (manner != LEAP_DROP || trip->ground.one_way);
    bool goes = trip->is_committed || (is_near && is_due(seen) && would_make_it(trip, seen));
    if (!goes) {
        /* Short of the take-off by a hair, a leap with little to spare would never be made. */
        bool edges = away_mm <= SETTLED_MM && away_mm > ARRIVED_MM / 2 && self->speed.x == 0 && is_due(seen);
        return edges ? stick_toward(take_off_mm - self->place.x) : walk_to(trip, seen, take_off_mm);
    }
    trip->is_committed = manner == LEAP_STEP;
    return manner == LEAP_STEP ? stick_toward(way->side) : jump(trip, seen);
}

static int32_t patience_ticks(const travel *trip, const arena_observation *seen) {
    const ledge *items = trip->map.found.items;
    const leap *way = &trip->step.next;
    return (seen->wind ? WINDY_PATIENCE_TICKS : 2 * PATIENCE_TICKS) +
           2 * (platform_of(seen, items[way->from].platform)->period_ticks +
                platform_of(seen, items[way->onto].platform)->period_ticks);
}

static void plan_route(travel *trip, const arena_observation *seen, route_goal goal) {
    bool is_same = trip->has_step && trip->step.next.from == trip->here && goal.ledge == trip->goal.ledge &&
                   (goal.ledge != NONE || distance_between(goal.place, trip->goal.place) == 0);
    if (is_same && trip->effort_ticks > patience_ticks(trip, seen)) {
        route_note_failure(&trip->map, seen, trip->step.next);
    } else if (is_same && (trip->step.arrives || seen->tick - trip->step_tick < STALE_TICKS)) {
        return;
    }
    trip->has_step = true;
    trip->goal = goal;
    trip->step = goal.ledge == trip->here ? (route_step){true, {trip->here, trip->here}}
                                          : route_find(&trip->map, seen, trip->here, goal);
    trip->step_tick = seen->tick;
    trip->effort_ticks = 0;
    trip->is_committed = false;
}

/* With the wrong speed for its leap, it comes down on the spring again. */
static void bounce(travel *trip, const arena_observation *seen) {
    const leap *way = &trip->step.next;
    if (way->style && would_make_it(trip, seen)) {
        take_off(trip, flight_from_here(trip, seen));
        return;
    }
    trip->effort_ticks += 2 * BOUNCE_COST_TICKS;
    trip->aimed = flight_of(seen);
    trip->aimed.onto = trip->here;
    trip->is_aimed = leap_manner_of(way) == LEAP_BOUNCE &&
                     flight_rehearse(trip->aimed, &trip->map.found, seen).on == trip->here;
    if (!trip->is_aimed) {
        route_note_failure(&trip->map, seen, *way);
    }
}

static arena_input go(travel *trip, const arena_observation *seen, route_goal goal) {
    const arena_figure *self = seen->self;
    if (!self->free) {
        return 0;
    }
    if (trip->here != NONE) {
        plan_route(trip, seen, goal);
    }
    if (!self->grounded) {
        if (trip->here != NONE) {
            bounce(trip, seen);
        } else if (trip->has_step && trip->is_committed && leap_manner_of(&trip->step.next) == LEAP_STEP) {
            take_off(trip, flight_from_here(trip, seen));
        }
        trip->is_committed = false;
        return travel_land(trip, seen);
    }
    if (trip->here == NONE) {
        return stick_toward(goal.place.x - self->place.x);
    }
    if (trip->step.next.style) {
        return make_leap(trip, seen);
    }
    int32_t margin_mm = goal.ledge == NONE && trip->step.arrives ? 0 : STANDING_MARGIN_MM;
    return walk_to(trip, seen, ledge_within(&trip->span, goal.place.x, margin_mm));
}

arena_input travel_to_item(travel *trip, const arena_observation *seen, arena_point item) {
    return go(trip, seen, (route_goal){item, NONE});
}

arena_input travel_to_fighter(travel *trip, const arena_observation *seen, const arena_figure *other) {
    /* Whoever is in the air is taken to be where they last stood, so that it does not follow a jump. */
    bool keeps_goal = !other->grounded && trip->has_step && trip->goal.ledge != NONE;
    int32_t there = keeps_goal ? trip->goal.ledge : travel_ledge_of(trip, seen, other);
    if (there == NONE || trip->map.found.items[there].springs) {
        there = trip->here;
    }
    return there == NONE ? travel_land(trip, seen) : go(trip, seen, (route_goal){other->place, there});
}
