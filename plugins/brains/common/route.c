#include "route.h"

/* Costs are in millimetres of walking. */
enum {
    UNTRIED = 0,
    IMPOSSIBLE = UINT8_MAX,
    UNREACHED = INT32_MAX / 2,
    LEAP_COST = 2000,
    RIDE_COST = 4000,
    FAILURE_COST = 12000,
    MOST_FAILURES = 100,
    HEIGHT_WEIGHT = 2,
    LANDING_MM = 500,
    SPARE_MM = 700,
};

typedef struct visit {
    int32_t cost;
    int32_t x_mm; /* where it arrives */
    int32_t parent;
    int32_t side;
    bool is_settled;
} visit;

typedef struct search {
    route_map *map;
    const arena_observation *seen;
    route_goal goal;
    ledge extents[LEDGES_MAX]; /* all that each ever covers, with its lowest top */
    visit visits[LEDGES_MAX];
} search;

static uint8_t *style_of(route_map *map, int32_t from, int32_t onto, int32_t side) {
    return &map->styles[from][onto][side > 0];
}

void route_note_failure(route_map *map, const arena_observation *seen, leap way) {
    map->failures[way.from][way.onto] += map->failures[way.from][way.onto] < MOST_FAILURES;
    if (way.style && !way.fetches) {
        bool has_another = leap_choose_style(&way, &map->found, seen);
        *style_of(map, way.from, way.onto, way.side) = has_another ? (uint8_t)way.style : UNTRIED;
    }
}

static ledge extent_of(const ledge *span, const arena_observation *seen) {
    arena_point travel = platform_of(seen, span->platform)->travel;
    ledge extent = *span;
    extent.left_mm += lesser(travel.x, 0);
    extent.right_mm += greater(travel.x, 0);
    extent.top_mm += lesser(travel.y, 0);
    return extent;
}

/* Whether feet could get from that ledge to that height so far from it, with nothing in the way. */
static bool is_in_range(const search *self, int32_t from, int32_t across_mm, int32_t y_mm) {
    const arena_mobility *mobility = self->seen->mobility;
    const ledge *start = &self->extents[from];
    const arena_platform *platform = platform_of(self->seen, start->platform);
    int64_t up = (start->springs ? platform->strength : mobility->jump_speed) + mobility->gravity;
    int64_t climb_mm = y_mm - start->top_mm - magnitude(platform->travel.y);
    int64_t square = up * up - 2 * climb_mm * mobility->gravity * ARENA_TICKS_PER_SECOND;
    /* What is left to cover after the rise must fit in the fall. */
    int64_t fall = (int64_t)(across_mm - SPARE_MM) * ARENA_TICKS_PER_SECOND * mobility->gravity /
                       greater(mobility->run_speed, 1) -
                   up;
    return square >= 0 && (fall <= 0 || fall * fall <= square);
}

static int32_t gap_between(const ledge *first, const ledge *second) {
    return greater(second->left_mm - first->right_mm, first->left_mm - second->right_mm);
}

/* Offers `onto` the leap to one side from a settled ledge, at a cost that assumes the best. */
static void offer(search *self, int32_t from, int32_t onto, int32_t side) {
    const ledge *start = &self->extents[from];
    const ledge *end = &self->extents[onto];
    uint8_t *style = style_of(self->map, from, onto, side);
    bool is_behind = side * (ledge_end(end, side) - ledge_end(start, -side)) < 0;
    if (*style == UNTRIED && (is_behind || !is_in_range(self, from, gap_between(start, end), end->top_mm))) {
        *style = IMPOSSIBLE;
    }
    if (*style == IMPOSSIBLE) {
        return;
    }
    const visit *before = &self->visits[from];
    bool is_solid = !platform_of(self->seen, (end->top_mm > start->top_mm ? end : start)->platform)->one_way;
    int32_t leaves_mm = !is_solid                     ? ledge_within(end, before->x_mm, 0)
                        : end->top_mm > start->top_mm ? ledge_end(end, -side)
                                                      : ledge_end(start, side);
    leaves_mm = ledge_within(start, leaves_mm, 0);
    int32_t arrives_mm = ledge_within(end, leaves_mm, LANDING_MM);
    int32_t cost = before->cost + magnitude(leaves_mm - before->x_mm) + magnitude(arrives_mm - leaves_mm) +
                   LEAP_COST + (end->moves ? RIDE_COST : 0) + FAILURE_COST * self->map->failures[from][onto];
    if (cost < self->visits[onto].cost) {
        self->visits[onto] = (visit){cost, arrives_mm, from, side};
    }
}

static void offer_both_sides(search *self, int32_t from, int32_t onto) {
    /* The order settles a tie, so it must not depend on left and right. */
    int32_t side = self->seen->self->facing;
    offer(self, from, onto, side);
    offer(self, from, onto, -side);
}

static bool is_too_bold(const search *self, int32_t from, int32_t onto) {
    const ledge *start = &self->extents[from];
    const ledge *end = &self->extents[onto];
    if (!self->seen->is_enemy || end->moves ||
        gap_between(start, end) <= 2 * self->seen->self->half_width_mm) {
        return self->seen->is_enemy && end->moves;
    }
    int32_t middle_mm = (greater(start->left_mm, end->left_mm) + lesser(start->right_mm, end->right_mm)) / 2;
    arena_point over = {middle_mm, greater(start->top_mm, end->top_mm) + self->seen->self->height_mm};
    return ledges_beneath(&self->map->found, self->seen, over, self->seen->tick) == NONE;
}

/* Whether the leap that was offered to it works. If not, it takes the next best offer. */
static bool confirm(search *self, int32_t onto) {
    visit *reached = &self->visits[onto];
    uint8_t *style = style_of(self->map, reached->parent, onto, reached->side);
    if (*style == UNTRIED) {
        leap way = {reached->parent, onto, reached->side};
        bool works =
            !is_too_bold(self, way.from, onto) && leap_choose_style(&way, &self->map->found, self->seen);
        *style = works ? (uint8_t)way.style : IMPOSSIBLE;
    }
    if (*style != IMPOSSIBLE) {
        return true;
    }
    reached->cost = UNREACHED;
    for (int32_t from = 0; from < self->map->found.count; from++) {
        if (self->visits[from].is_settled) {
            offer_both_sides(self, from, onto);
        }
    }
    return false;
}

static int32_t most_promising(const search *self) {
    int32_t best = NONE;
    int32_t least = UNREACHED;
    for (int32_t i = 0; i < self->map->found.count; i++) {
        const visit *reached = &self->visits[i];
        int32_t estimate = reached->cost + magnitude(self->goal.place.x - reached->x_mm);
        if (!reached->is_settled && estimate < least) {
            best = i;
            least = estimate;
        }
    }
    return best;
}

static bool try_fetch(const search *self, int32_t from, int32_t onto, leap *way) {
    arena_point item = self->goal.place;
    int32_t toward = item.x == self->visits[from].x_mm ? self->seen->self->facing
                                                       : sign_of(item.x - self->visits[from].x_mm);
    const ledge *end = &self->extents[onto];
    bool is_near = is_in_range(self, from, gap_between(&self->extents[from], end), end->top_mm) &&
                   magnitude(ledge_within(end, item.x, 0) - item.x) <= self->seen->mobility->run_speed / 2;
    for (int32_t attempt = 0; is_near && attempt < 4; attempt++) {
        *way = (leap){
            from,        onto, attempt % 2 ? -toward : toward, .fetches = true, .swerves = attempt >= 2,
            .item = item};
        if (leap_choose_style(way, &self->map->found, self->seen)) {
            return true;
        }
    }
    return false;
}

/* Whether the goal is reached from that ledge, by a walk or by the leap that it then gives. */
static bool finishes(const search *self, int32_t from, leap *way) {
    if (self->goal.ledge != NONE) {
        return from == self->goal.ledge;
    }
    const arena_figure *figure = self->seen->self;
    const ledge *start = &self->extents[from];
    arena_point item = self->goal.place;
    arena_point feet = {ledge_within(start, item.x, 0), start->top_mm};
    if (!start->springs && flight_touches(figure, feet, item)) {
        return true;
    }
    if (!is_in_range(self, from, magnitude(feet.x - item.x), item.y - figure->height_mm - LANDING_MM)) {
        return false;
    }
    bool found = try_fetch(self, from, from, way);
    for (int32_t onto = 0; !found && onto < self->map->found.count; onto++) {
        found = onto != from && try_fetch(self, from, onto, way);
    }
    return found;
}

static int32_t shortfall_mm(const search *self, int32_t index) {
    const ledge *span = &self->extents[index];
    arena_point place = self->goal.place;
    return span->springs ? UNREACHED
                         : magnitude(ledge_within(span, place.x, 0) - place.x) +
                               HEIGHT_WEIGHT * magnitude(span->top_mm - place.y);
}

static leap first_leap(const search *self, int32_t from, int32_t end) {
    if (end == from) {
        return (leap){from, from};
    }
    while (self->visits[end].parent != from) {
        end = self->visits[end].parent;
    }
    int32_t side = self->visits[end].side;
    return (leap){from, end, side, *style_of(self->map, from, end, side)};
}

route_step route_find(route_map *map, const arena_observation *seen, int32_t from, route_goal goal) {
    const ledges *found = route_ledges(map, seen);
    search self = {map, seen, goal};
    for (int32_t i = 0; i < found->count; i++) {
        self.extents[i] = extent_of(&found->items[i], seen);
        self.visits[i].cost = UNREACHED;
    }
    self.visits[from] = (visit){.x_mm = seen->self->place.x};
    int32_t nearest = from;
    for (int32_t next = from; next != NONE; next = most_promising(&self)) {
        if (next != from && !confirm(&self, next)) {
            continue;
        }
        self.visits[next].is_settled = true;
        leap last = {next, next};
        if (finishes(&self, next, &last)) {
            return (route_step){true, next == from ? last : first_leap(&self, from, next)};
        }
        nearest = shortfall_mm(&self, next) + LEAP_COST / 2 < shortfall_mm(&self, nearest) ? next : nearest;
        for (int32_t onto = 0; onto < found->count; onto++) {
            if (!self.visits[onto].is_settled) {
                offer_both_sides(&self, next, onto);
            }
        }
    }
    return (route_step){false, first_leap(&self, from, nearest)};
}
