/* The stage as ledges: stretches that one fighter can walk from end to end, and springs. Platforms that
 * adjoin make one ledge, a block on a floor cuts it in two, and a hazard is none. */
#pragma once

#include "numbers.h"

enum {
    LEDGES_MAX = 64 /* any more are unknown ground */
};

/* Its ends are the furthest that the middle of a body should go. */
typedef struct ledge {
    int32_t left_mm;
    int32_t right_mm;
    int32_t top_mm;
    bool left_is_open; /* a drop, a hazard or a spring, and not a wall */
    bool right_is_open;
    bool springs;
    int8_t platform; /* the first that it is made of */
    bool moves;
} ledge;

typedef struct ledges {
    int32_t count;
    ledge items[LEDGES_MAX]; /* a moving one as at the start of its travel */
} ledges;

typedef struct footing {
    int32_t speed_percent;
    int32_t grip_percent;
    bool one_way;
} footing;

static inline const arena_platform *platform_of(const arena_observation *seen, int32_t index) {
    return ARENA_AT(arena_platform, seen->platforms, index);
}

static inline int32_t ledge_end(const ledge *span, int32_t side) {
    return side > 0 ? span->right_mm : span->left_mm;
}

static inline bool ledge_is_open(const ledge *span, int32_t side) {
    return side > 0 ? span->right_is_open : span->left_is_open;
}

/* The nearest x to that one which is so far inside its open ends, or else its middle. */
int32_t ledge_within(const ledge *span, int32_t x_mm, int32_t margin_mm);

void ledges_survey(ledges *found, const arena_observation *seen);

/* That ledge as it is on that tick. */
ledge ledges_at(const ledges *found, const arena_observation *seen, int32_t index, int32_t tick);

/* The highest that a body at that place on that tick stands on or would fall to, or NONE. */
int32_t ledges_beneath(const ledges *found, const arena_observation *seen, arena_point place, int32_t tick);

/* What that ledge is like at that x. */
footing ledges_footing(const ledges *found, const arena_observation *seen, int32_t index, int32_t x_mm);

/* How far it slides from that speed once the stick is let go. */
int32_t footing_stopping_mm(footing ground, const arena_mobility *mobility, int32_t speed);
