/* What a brain is shown of the stage, of the things on it, and of its own way of moving. Since ABI 1.2.
 * Units are as in view.h. */
#pragma once

#include <arena/view.h>

enum {
    ARENA_MAX_PLATFORMS = 48,
};

typedef enum arena_mode {
    ARENA_DUEL,
    ARENA_BRAWL,
    ARENA_TEAMS,
    ARENA_GAUNTLET
} arena_mode;

typedef enum arena_surface {
    ARENA_PLAIN,
    ARENA_ICE,    /* 70% speed and 12% grip */
    ARENA_MUD,    /* 50% speed */
    ARENA_SPRING, /* `strength` is the launch speed */
    ARENA_HAZARD  /* `strength` is the damage */
} arena_surface;

/* Its edges are where it is now. */
typedef struct arena_platform {
    int32_t left_mm;
    int32_t right_mm;
    int32_t top_mm;
    int32_t bottom_mm;
    bool one_way;    /* only its top stops a fighter, who drops through with down and jump */
    int32_t surface; /* arena_surface */
    int32_t strength;
    int32_t period_ticks; /* in which it goes as far as `travel` and back, at an even speed; 0: it is still */
    arena_point travel;
    arena_point shift; /* the part of `travel` that it is out by now */
} arena_platform;

/* What its `shift` is on that tick of the match. */
static inline arena_point arena_platform_shift(const arena_platform *platform, int32_t tick) {
    int32_t period = platform->period_ticks;
    if (period == 0) {
        return (arena_point){0, 0};
    }
    int32_t twice = 2 * (tick % period);
    int64_t out = twice > period ? 2 * period - twice : twice;
    return (arena_point){(int32_t)(platform->travel.x * out / period),
                         (int32_t)(platform->travel.y * out / period)};
}

/* How a fighter moves on plain ground, with its stance, its statuses and the level's twists applied. */
typedef struct arena_mobility {
    int32_t walk_speed;
    int32_t back_speed;
    int32_t run_speed;
    int32_t acceleration; /* speed gained in a tick on the ground; braking is 1.5 times as strong */
    int32_t jump_speed;   /* upward, at take-off */
    int32_t gravity;      /* speed lost in a tick */
    int32_t air_speed;    /* sideways, at take-off; a running jump keeps its own */
    int32_t air_control;  /* speed gained in a tick of steering in the air */
    int32_t air_jumps;    /* left until it lands */
} arena_mobility;

typedef enum arena_item_kind {
    ARENA_ITEM_HEALTH,
    ARENA_ITEM_METER,
    ARENA_ITEM_COIN,
    ARENA_ITEM_POST, /* where an enemy wakes, once a player is within 10 m */
    ARENA_ITEM_EXIT
} arena_item_kind;

/* Something to go to. A body that comes within 0.3 m of its place has reached it. */
typedef struct arena_item {
    int32_t kind; /* arena_item_kind */
    int32_t amount;
    arena_point place;
} arena_item;
