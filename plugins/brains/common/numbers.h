/* Integer arithmetic for brains, which may call no library. */
#pragma once

#include <arena/brain.h>

enum {
    NONE = -1,
    PERCENT = 100
};

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline int32_t magnitude(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

static inline int32_t lesser(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t greater(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamped(int32_t value, int32_t lowest, int32_t highest) {
    return greater(lowest, lesser(value, highest));
}

/* Across plus up or down. */
static inline int32_t distance_between(arena_point a, arena_point b) {
    return magnitude(a.x - b.x) + magnitude(a.y - b.y);
}

/* How far that speed goes in so many ticks. */
static inline int32_t covered_mm(int32_t speed, int32_t ticks) {
    return speed * ticks / ARENA_TICKS_PER_SECOND;
}

/* Rounds down. */
static inline int32_t square_root(int64_t value) {
    if (value <= 0) {
        return 0;
    }
    int64_t root = (int64_t)1 << (65 - __builtin_clzll((uint64_t)value)) / 2;
    for (int64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) {
        root = next;
    }
    return (int32_t)root;
}
