#include "ledges.h"

enum {
    WALL_GAP_MM = 450,
    SINK_MM = 30, /* by which rounding can put feet below a moving top */
    SHY_MM = 160,
    BRAKING_PERCENT = 150,
};

int32_t ledge_within(const ledge *span, int32_t x_mm, int32_t margin_mm) {
    int32_t lowest = span->left_mm + (span->left_is_open ? margin_mm : 0);
    int32_t highest = span->right_mm - (span->right_is_open ? margin_mm : 0);
    return lowest > highest ? clamped((lowest + highest) / 2, span->left_mm, span->right_mm)
                            : clamped(x_mm, lowest, highest);
}

static bool is_firm(const arena_platform *platform) {
    return platform->period_ticks == 0 && platform->surface < ARENA_SPRING;
}

/* Takes in every firm platform that a walk leads onto. Returns a bit for each. */
static uint64_t extend(ledge *span, const arena_observation *seen) {
    uint64_t taken = 0;
    int32_t stride_mm = seen->self->half_width_mm;
    for (uint64_t before = 1; before != taken;) {
        before = taken;
        for (int32_t i = 0; i < (int32_t)seen->platforms.count; i++) {
            const arena_platform *other = platform_of(seen, i);
            if (other->top_mm == span->top_mm && is_firm(other) &&
                other->left_mm <= span->right_mm + stride_mm &&
                other->right_mm >= span->left_mm - stride_mm) {
                taken |= (uint64_t)1 << i;
                span->left_mm = lesser(span->left_mm, other->left_mm);
                span->right_mm = greater(span->right_mm, other->right_mm);
            }
        }
        before = taken ? before : 0;
    }
    return taken;
}

/* The leftmost still, solid platform that is in the way of a walk along it, or NULL. */
static const arena_platform *first_block(const ledge *span, const arena_observation *seen) {
    const arena_platform *first = NULL;
    int32_t half_width = seen->self->half_width_mm;
    for (int32_t i = 0; !span->moves && i < (int32_t)seen->platforms.count; i++) {
        const arena_platform *block = platform_of(seen, i);
        if (!block->one_way && block->period_ticks == 0 && block->top_mm > span->top_mm &&
            block->bottom_mm < span->top_mm + seen->self->height_mm &&
            block->right_mm + half_width > span->left_mm && block->left_mm - half_width < span->right_mm &&
            (!first || block->left_mm < first->left_mm)) {
            first = block;
        }
    }
    return first;
}

/* Feet that only overhang a drop still stand, but on a hazard they burn. */
static void shy_from_hazards(ledge *span, const arena_observation *seen) {
    for (int32_t i = 0; i < (int32_t)seen->platforms.count; i++) {
        const arena_platform *hazard = platform_of(seen, i);
        if (hazard->surface == ARENA_HAZARD && hazard->period_ticks == 0 && hazard->top_mm == span->top_mm) {
            span->right_mm -= hazard->left_mm == span->right_mm ? SHY_MM : 0;
            span->left_mm += hazard->right_mm == span->left_mm ? SHY_MM : 0;
        }
    }
}

static void add(ledges *found, ledge span) {
    if (span.left_mm <= span.right_mm && found->count < LEDGES_MAX) {
        found->items[found->count++] = span;
    }
}

static void add_between_blocks(ledges *found, ledge span, const arena_observation *seen) {
    if (!span.moves) {
        shy_from_hazards(&span, seen);
        span.left_is_open = span.left_mm > seen->left_wall_mm + WALL_GAP_MM;
        span.right_is_open = span.right_mm < seen->right_wall_mm - WALL_GAP_MM;
        span.left_mm = greater(span.left_mm, seen->left_wall_mm + WALL_GAP_MM);
        span.right_mm = lesser(span.right_mm, seen->right_wall_mm - WALL_GAP_MM);
    }
    for (const arena_platform *block = first_block(&span, seen); block; block = first_block(&span, seen)) {
        ledge before = span;
        before.right_mm = block->left_mm - seen->self->half_width_mm;
        before.right_is_open = false;
        add(found, before);
        span.left_mm = block->right_mm + seen->self->half_width_mm;
        span.left_is_open = false;
    }
    add(found, span);
}

void ledges_survey(ledges *found, const arena_observation *seen) {
    found->count = 0;
    uint64_t taken = 0;
    for (int32_t i = 0; i < (int32_t)seen->platforms.count; i++) {
        const arena_platform *platform = platform_of(seen, i);
        if (platform->surface == ARENA_HAZARD || taken >> i & 1) {
            continue;
        }
        ledge span = {.left_mm = platform->left_mm - platform->shift.x,
                      .right_mm = platform->right_mm - platform->shift.x,
                      .top_mm = platform->top_mm - platform->shift.y,
                      .left_is_open = true,
                      .right_is_open = true,
                      .springs = platform->surface == ARENA_SPRING,
                      .platform = (int8_t)i,
                      .moves = platform->period_ticks > 0};
        taken |= is_firm(platform) ? extend(&span, seen) : 0;
        add_between_blocks(found, span, seen);
    }
}

ledge ledges_at(const ledges *found, const arena_observation *seen, int32_t index, int32_t tick) {
    ledge span = found->items[index];
    if (span.moves) {
        arena_point shift = arena_platform_shift(platform_of(seen, span.platform), greater(tick, 0));
        span.left_mm += shift.x;
        span.right_mm += shift.x;
        span.top_mm += shift.y;
    }
    return span;
}

int32_t ledges_beneath(const ledges *found, const arena_observation *seen, arena_point place, int32_t tick) {
    int32_t best = NONE;
    int32_t best_top_mm = INT32_MIN;
    int32_t best_outside_mm = 0;
    for (int32_t i = 0; i < found->count; i++) {
        ledge span = ledges_at(found, seen, i, tick);
        int32_t outside_mm = greater(span.left_mm - place.x, place.x - span.right_mm);
        if (outside_mm <= seen->self->half_width_mm && span.top_mm <= place.y + SINK_MM &&
            (span.top_mm > best_top_mm || (span.top_mm == best_top_mm && outside_mm < best_outside_mm))) {
            best = i;
            best_top_mm = span.top_mm;
            best_outside_mm = outside_mm;
        }
    }
    return best;
}

footing ledges_footing(const ledges *found, const arena_observation *seen, int32_t index, int32_t x_mm) {
    static const footing surfaces[] = {[ARENA_PLAIN] = {PERCENT, PERCENT},
                                       [ARENA_ICE] = {70, 12},
                                       [ARENA_MUD] = {50, PERCENT},
                                       [ARENA_SPRING] = {PERCENT, PERCENT}};
    const ledge *span = &found->items[index];
    const arena_platform *under = platform_of(seen, span->platform);
    x_mm = clamped(x_mm, span->left_mm, span->right_mm);
    bool is_elsewhere = is_firm(under) && (x_mm < under->left_mm || x_mm > under->right_mm);
    for (int32_t i = span->platform + 1; is_elsewhere && i < (int32_t)seen->platforms.count; i++) {
        const arena_platform *other = platform_of(seen, i);
        if (other->top_mm == span->top_mm && other->left_mm <= x_mm && x_mm <= other->right_mm &&
            is_firm(other)) {
            under = other;
            break;
        }
    }
    footing ground = surfaces[under->surface < COUNT_OF(surfaces) ? under->surface : ARENA_PLAIN];
    ground.one_way = under->one_way;
    return ground;
}

int32_t footing_stopping_mm(footing ground, const arena_mobility *mobility, int32_t speed) {
    int32_t braking =
        greater(mobility->acceleration * ground.grip_percent * BRAKING_PERCENT / PERCENT / PERCENT, 1);
    return covered_mm(magnitude(speed), magnitude(speed) / braking + 1) / 2;
}
