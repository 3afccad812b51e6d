/* What hooks and brains are shown. The host owns these structs, which last for the one call. Places are
 * millimetres from the centre of the stage's main floor, and speeds mm/s, with x to the right. */
#pragma once

#include <arena/input.h>
#include <arena/move.h>

/* An item of a list that the host made: ARENA_AT(arena_figure, seen->opponents, 0). Keep the index below the
 * list's `count`. Never index `items` yourself, since a later host's items may be larger. */
#define ARENA_AT(type, list, index) \
    ((const type *)((const char *)(list).items + (size_t)(index) * (list).stride))

typedef enum arena_state {
    ARENA_STATE_IDLE,
    ARENA_STATE_WALK,
    ARENA_STATE_RUN,
    ARENA_STATE_DASH,
    ARENA_STATE_SLIDE,
    ARENA_STATE_CROUCH,
    ARENA_STATE_LAND,
    ARENA_STATE_RISE, /* in a jump */
    ARENA_STATE_FALL,
    ARENA_STATE_STARTUP, /* this and the next two: the parts of a move */
    ARENA_STATE_ACTIVE,
    ARENA_STATE_RECOVERY,
    ARENA_STATE_GUARD,
    ARENA_STATE_HIT_STUN,
    ARENA_STATE_BLOCK_STUN,
    ARENA_STATE_THROWN,
    ARENA_STATE_JUGGLED, /* launched, and helpless in the air */
    ARENA_STATE_DOWN,
    ARENA_STATE_RISING, /* getting up */
    ARENA_STATE_KO,
    ARENA_STATE_VICTORY,
    ARENA_STATE_COUNT
} arena_state;

/* How to press a command. */
typedef struct arena_recipe {
    const char *directions; /* keypad digits in order, for a fighter who faces right; NULL: no such command */
    int32_t charge_ticks;   /* for which the first is held */
    arena_input button;
    int32_t reserved[2]; /* zero: room to grow, since this struct is held by value */
} arena_recipe;

/* A move's `traits`. */
enum {
    ARENA_TRAIT_AIR = 1 << 0, /* starts in the air */
    ARENA_TRAIT_STRIKES = 1 << 1,
    ARENA_TRAIT_GRABS = 1 << 2,
    ARENA_TRAIT_SHOOTS = 1 << 3,
    ARENA_TRAIT_INVULNERABLE = 1 << 4, /* to strikes, from its first tick */
    ARENA_TRAIT_ARMORED = 1 << 5,
    ARENA_TRAIT_PARRIES = 1 << 6,
    ARENA_TRAIT_LAUNCHES = 1 << 7,
    /* Since ABI 1.2. */
    ARENA_TRAIT_BEATS_JUMPS = 1 << 8, /* air attacks miss it on its first active tick */
    ARENA_TRAIT_BEATS_SHOTS = 1 << 9, /* projectiles miss it then, or it has armour against them */
    ARENA_TRAIT_CHANGES_STANCE = 1 << 10,
    ARENA_TRAIT_EMPOWERS = 1 << 11, /* gives its user a status, health or meter */
    ARENA_TRAIT_TRIGGERS = 1 << 12, /* sets off its user's projectiles, or starts a phase of theirs */
};

/* What the host works out from a move's tables, so that a brain can play a fighter that it has never met. */
typedef struct arena_move_facts {
    const char *name;
    int32_t kind; /* arena_move_kind */
    uint32_t traits;
    arena_recipe command;
    arena_recipe shortcut;
    int32_t startup_ticks;
    int32_t total_ticks;
    int32_t damage;    /* of all its hits, unscaled; with those of its throw or projectile */
    int32_t level;     /* arena_level, of its first hit */
    int32_t on_block;  /* of its last hit; 0 for a projectile's */
    int32_t reach_mm;  /* how far forward it hits, with its root motion or its projectile's flight */
    int32_t height_mm; /* how high */
    uint64_t cancels;  /* bit i is set when it cancels into move i */

    /* Since ABI 1.2. */
    int32_t active_ticks;
    int32_t meter_cost;
    int32_t stun_ticks;     /* that its last hit gives, unless it launches */
    int32_t first_reach_mm; /* how far forward it hits on the first tick that it can */
    int32_t depth_mm;       /* how low it hits, from the feet up */
    int32_t travel_mm;      /* how far forward its root motion leaves the fighter; negative for backward */
    int32_t shot_speed;     /* of its projectile, forward */
} arena_move_facts;

/* One fighter in the match. */
typedef struct arena_figure {
    int32_t slot;      /* tells the fighters of a match apart: from 0 */
    int32_t team;      /* opponents have another */
    arena_point place; /* where it stands: the point between its feet */
    arena_point speed;
    int32_t facing; /* 1 for right, -1 for left */
    int32_t half_width_mm;
    bool grounded;
    bool crouching;
    bool free;   /* to act */
    bool frozen; /* by the pause of a hit, or of a super */
    int32_t health;
    int32_t max_health;
    int32_t meter;           /* 0 to 3,000; a bar is 1,000 */
    int32_t state;           /* arena_state */
    int32_t state_ticks;     /* 0 on its first tick */
    int32_t countdown_ticks; /* left of a state that ends by itself, such as stun */
    int32_t stance;          /* index into the fighter's `stances` */
    int32_t move;            /* index into `moves`, or -1 */
    int32_t move_tick;       /* of that move, from 0 */
    bool move_connected;     /* it has hit or been blocked */
    int32_t combo_hits;      /* that this fighter is taking */
    arena_list moves;        /* arena_move_facts, in the order of the fighter's table */

    /* Since ABI 1.2. */
    int32_t height_mm;    /* standing */
    int32_t shield_ticks; /* left of being untouchable after coming back */
} arena_figure;

/* A projectile that is on the stage. */
typedef struct arena_shot {
    arena_point place;
    arena_point speed;
    int32_t radius_mm;
    int32_t level; /* arena_level */
    bool active;   /* it can hit now */

    /* Since ABI 1.3. */
    bool is_puppet;     /* its phase has `poses`, so `place` is between its feet */
    int32_t owner;      /* a figure's `slot` */
    int32_t projectile; /* index into its owner's `projectiles` */
    int32_t phase;      /* index into that one's `phases` */
    int32_t phase_tick; /* how many ticks of the phase have run */
    int32_t facing;     /* 1 for right, -1 for left */
} arena_shot;
