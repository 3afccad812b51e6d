/* Integer arithmetic. Everything rounds toward zero, so a mirrored match gives mirrored numbers. */
#pragma once

#include <arena/pose.h>

#include <stdbool.h>

enum {
    SIM_PERCENT = 100
};

#define SIM_COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline int32_t sim_abs(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t sim_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

static inline int32_t sim_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t sim_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t sim_clamp(int32_t value, int32_t lowest, int32_t highest) {
    return sim_max(lowest, sim_min(value, highest));
}

static inline bool sim_within(int32_t value, int32_t lowest, int32_t highest) {
    return value >= lowest && value <= highest;
}

/* value * numerator / denominator, with no overflow on the way. */
static inline int32_t sim_scale(int32_t value, int32_t numerator, int32_t denominator) {
    return (int32_t)((int64_t)value * numerator / denominator);
}

static inline int32_t sim_percent(int32_t value, int32_t percent) {
    return sim_scale(value, percent, SIM_PERCENT);
}

/* Moves `value` toward `target` by at most `step`. */
static inline int32_t sim_approach(int32_t value, int32_t target, int32_t step) {
    return value + sim_clamp(target - value, -step, step);
}

static inline arena_point sim_add(arena_point a, arena_point b) {
    return (arena_point){a.x + b.x, a.y + b.y};
}

static inline arena_point sim_subtract(arena_point a, arena_point b) {
    return (arena_point){a.x - b.x, a.y - b.y};
}

static inline arena_point sim_scale_point(arena_point point, int32_t numerator, int32_t denominator) {
    return (arena_point){sim_scale(point.x, numerator, denominator),
                         sim_scale(point.y, numerator, denominator)};
}

/* Rounds down. */
int32_t sim_square_root(int64_t value);

int32_t sim_length(arena_point vector);

/* The vector with that length instead. A zero vector points up. */
arena_point sim_with_length(arena_point vector, int32_t length);

/* Clockwise, which is a forward roll for a figure that faces right. */
arena_point sim_rotate(arena_point vector, int32_t degrees);

/* Scrambles a number; the source of all chance. */
uint32_t sim_mix(uint32_t value);
