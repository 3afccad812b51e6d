/* A brain: a controller that is shown the fight and presses the same buttons as a person.
 *
 * It never sees an opponent's buttons, and sees opponents and their projectiles late. A replay records what
 * it pressed, so it needs no wasm build. It must not block, allocate or keep anything outside its memory.
 * Start reading at arena_brain, near the end. Units are as in view.h. */
#pragma once

#include <arena/lookahead.h>
#include <arena/surroundings.h>

enum {
    ARENA_MIN_DELAY_TICKS = 3,
    ARENA_MAX_DELAY_TICKS = 30,
    ARENA_MAX_BRAIN_MEMORY_BYTES = 65536,
};

/* It lasts for the one call, with all that it points to. Read its lists with ARENA_AT. */
typedef struct arena_observation {
    int32_t tick;             /* of the match */
    bool fighting;            /* false between rounds */
    uint32_t random;          /* new on every call, and made from the match's seed and the seat */
    const arena_figure *self; /* as it is now */
    uint64_t usable_moves;    /* bit i: stance, meter, variables and limits allow self->moves item i */
    int32_t delay_ticks;      /* the age of the two lists */
    arena_list opponents;     /* arena_figure; may be empty */
    arena_list shots;         /* arena_shot: the opponents' projectiles */
    int32_t left_wall_mm;
    int32_t right_wall_mm;

    /* Since ABI 1.2. */
    int32_t mode;                   /* arena_mode */
    bool is_enemy;                  /* of the gauntlet, and in no seat */
    bool must_defeat;               /* false in a level that can be cleared with its enemies standing */
    bool can_guard;                 /* false in a level where the block button does nothing */
    int32_t skill;                  /* how well an enemy is meant to choose, from 0 to 100. A seat has 100 */
    int32_t pit_mm;                 /* whoever falls below this is lost */
    int32_t wind;                   /* the speed at which it carries everyone to the right */
    const arena_mobility *mobility; /* its own */
    arena_list platforms;           /* arena_platform, always in the same order */
    arena_list teammates;           /* arena_figure, as late as `opponents` */
    arena_list pickups;             /* arena_item: health and meter that it could take, as late too */
    /* arena_item: what a level still asks of a player, besides the enemies who are awake. That is the posts
     * of this wave, and the coins while more are needed; and then the exit. */
    arena_list goals;
    bool has_target;
    arena_point target; /* the nearest of `goals` and of the opponents that it must defeat */
    /* Works out `usable_moves`, for a profile with ARENA_ASKS_FOR_MOVES. */
    uint64_t (*ask_usable_moves)(const struct arena_observation *seen);
    arena_lookahead *lookahead; /* NULL unless the brain has asked for `copies` */
} arena_observation;

/* A profile's `flags`. */
enum {
    ARENA_FOR_ENEMIES = 1 << 0,    /* meant for the gauntlet's enemies, so players are not offered it */
    ARENA_ASKS_FOR_MOVES = 1 << 1, /* `usable_moves` is left at 0, which saves the host most of its work */
};

/* One way of playing, offered under an id of its own. */
typedef struct arena_profile {
    const char *id;       /* lower-case letters, digits, '-' and '_'; at most 31 */
    const char *name;     /* shown to players */
    int32_t delay_ticks;  /* how late it sees: from ARENA_MIN_DELAY_TICKS to ARENA_MAX_DELAY_TICKS */
    const void *settings; /* handed to `think` */
    uint32_t flags;       /* since ABI 1.2 */
} arena_profile;

#define ARENA_PROFILES(...) ARENA_LIST(arena_profile, __VA_ARGS__)

typedef struct arena_brain {
    arena_list profiles; /* ARENA_PROFILES; from 1 to 16 */
    /* Of `memory`, for each seat; at most ARENA_MAX_BRAIN_MEMORY_BYTES. It starts zeroed, and may be zeroed
     * again between any two calls. */
    uint32_t memory_bytes;
    /* Called once a tick. Returns what to hold, with directions as on the screen. A button counts as pressed
     * on the tick that it goes down, so let go before pressing again. A motion takes a tick for each digit.
     */
    arena_input (*think)(const arena_observation *seen, const void *settings, void *memory);
    /* Of the match, for looking ahead: see lookahead.h. From 0 to ARENA_MAX_COPIES. Since ABI 1.2. */
    int32_t copies;
} arena_brain;

/* Ends a brain's source: ARENA_EXPORT_BRAIN(my_brain); */
#define ARENA_EXPORT_BRAIN(brain) ARENA_EXPORT(ARENA_BRAIN_PLUGIN, brain, NULL, NULL)
