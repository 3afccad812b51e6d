/* Moves, and the hits, windows, actions and projectiles that they are made of.
 *
 * Time is in ticks of 1/60 s, and a move's ticks count from 0. Lengths are millimetres and speeds mm/s, with
 * x toward the way that the fighter faces and y up. Tables refer to each other by name. Start reading at
 * arena_move. A whole fighter has at most 256 hits, 256 cancels, 256 actions and 128 windows. */
#pragma once

#include <arena/pose.h>

#include <stdbool.h>

/* Where a hit's box is. It follows that part of the figure through the move's poses. */
typedef enum arena_limb {
    ARENA_FRONT_HAND, /* the line from the neck to it */
    ARENA_BACK_HAND,
    ARENA_FRONT_FOOT, /* the line from the hips to it */
    ARENA_BACK_FOOT,
    ARENA_FRONT_ELBOW, /* with its upper arm */
    ARENA_BACK_ELBOW,
    ARENA_FRONT_KNEE, /* with its thigh */
    ARENA_BACK_KNEE,
    ARENA_HEAD,
    ARENA_TORSO,
    ARENA_AREA,       /* a circle at `offset` from where the fighter stands */
    ARENA_HELD_VICTIM /* in a throw: always lands. One with a launch lets go */
} arena_limb;

/* Decides hit-stop (3, 4 and 6 ticks), knock-back (100, 200 and 320 mm), and the size of the effects. */
typedef enum arena_weight {
    ARENA_LIGHT,
    ARENA_MEDIUM,
    ARENA_HEAVY
} arena_weight;

/* How a hit must be blocked. */
typedef enum arena_level {
    ARENA_HIGH,     /* any guard stops it */
    ARENA_LOW,      /* a standing guard does not */
    ARENA_OVERHEAD, /* a crouching guard does not, except in the first 18 ticks of a jump */
    ARENA_UNBLOCKABLE
} arena_level;

/* A hit's `flags`. */
enum {
    ARENA_HARD_KNOCKDOWN = 1 << 0, /* no quick rise */
    ARENA_WALL_BOUNCE = 1 << 1,    /* each kind of bounce happens once in a combo */
    ARENA_GROUND_BOUNCE = 1 << 2,
    ARENA_ONE_TARGET = 1 << 3,   /* lands on the nearest target only */
    ARENA_BREAKS_ARMOR = 1 << 4, /* ignores an ARENA_ARMOR window */
};

/* A hit lands once on each target, however long it stays active. */
typedef struct arena_hit {
    int32_t limb;   /* arena_limb; a projectile ignores it, unless it is a puppet */
    int32_t weight; /* arena_weight */
    int32_t level;  /* arena_level */
    int32_t damage; /* 0 to 1,000, before a combo scales it */

    /* Frame advantage, from which the engine derives the stun: how many ticks before the victim the attacker
     * can act again, when the hit lands on its first tick. For a move that starts in the air: when it lands
     * on the last tick before the attacker touches the ground. Each is from -120 to 120. */
    int32_t on_hit;
    int32_t on_block;

    /* A projectile's hit gives its stun directly instead: 1 to 120. One that launches needs no stun_ticks,
     * and one that is unblockable no block_stun_ticks. */
    int32_t stun_ticks;
    int32_t block_stun_ticks;

    int32_t delay_ticks;  /* after the move's first active tick, or the start of the projectile's phase */
    int32_t active_ticks; /* 0: until the end of the move's active ticks, or of the phase */
    int32_t radius_mm;    /* 0: a little more than the limb's own */
    arena_point offset;   /* moves the box from the limb */

    int32_t push_mm;    /* knock-back; 0: by weight. Negative pulls */
    arena_point launch; /* not (0, 0): the victim flies off at this speed, and is knocked down */
    uint32_t flags;     /* ARENA_HARD_KNOCKDOWN and the like, joined with | */
    const char *status; /* one of the fighter's `statuses`, which is put on the victim */

    /* Makes this a grab: it catches a grounded target that is not in stun, whatever its guard, and the
     * attacker goes on to the named move, which holds the victim. That move has no command, `victim` keys,
     * and hits with ARENA_HELD_VICTIM, of which the last launches. Unless the grab is a special or a super,
     * that move's start-up is more than the 8 ticks in which the victim can break free. */
    const char *grab;
} arena_hit;

#define ARENA_HITS(...) ARENA_LIST(arena_hit, __VA_ARGS__)

/* What a window works against. */
enum {
    ARENA_GROUND_STRIKES = 1 << 0,
    ARENA_AIR_STRIKES = 1 << 1,
    ARENA_LOW_STRIKES = 1 << 2,
    ARENA_SHOTS = 1 << 3,
    ARENA_GRABS = 1 << 4,
    ARENA_STRIKES = ARENA_GROUND_STRIKES | ARENA_AIR_STRIKES | ARENA_LOW_STRIKES,
    ARENA_EVERYTHING = ARENA_STRIKES | ARENA_SHOTS | ARENA_GRABS,
};

typedef enum arena_window_kind {
    ARENA_INVULNERABLE, /* what it is against passes through */
    ARENA_ARMOR,        /* takes the damage of `hits` hits with no stun. Grabs ignore it */
    ARENA_PARRY,        /* takes no damage, holds the attacker still, and starts `move`. Grabs ignore it */
    ARENA_PASS_THROUGH, /* bodies do not block this one */
    ARENA_FLOAT,        /* no gravity */
} arena_window_kind;

/* Something that is true for a stretch of a move. */
typedef struct arena_window {
    int32_t kind; /* arena_window_kind */
    int32_t first_tick;
    int32_t ticks;    /* at least 1, and within the move */
    uint32_t against; /* ARENA_STRIKES and the like; the first three kinds need it */
    int32_t hits;     /* for ARENA_ARMOR: 1 to 100 */
    const char *move; /* for ARENA_PARRY */
} arena_window;

#define ARENA_WINDOWS(...) ARENA_LIST(arena_window, __VA_ARGS__)

typedef enum arena_action_type {
    ARENA_ACTION_SPEED,
    ARENA_ACTION_TELEPORT,
    ARENA_ACTION_TELEPORT_TO_OPPONENT,
    ARENA_ACTION_TURN,
    ARENA_ACTION_SPAWN,
    ARENA_ACTION_TRIGGER,
    ARENA_ACTION_STANCE,
    ARENA_ACTION_STATUS,
    ARENA_ACTION_HEAL,
    ARENA_ACTION_METER,
    ARENA_ACTION_ADD,
    ARENA_ACTION_START_MOVE,
    ARENA_ACTION_STEER, /* from here, since ABI 1.3 */
    ARENA_ACTION_PLACE,
    ARENA_ACTION_START_PHASE,
    ARENA_ACTION_TYPE_COUNT
} arena_action_type;

/* Something that a fighter does to itself: on a tick of a move, or when a hook asks. Use the macros below. */
typedef struct arena_action {
    int32_t tick;
    int32_t type; /* arena_action_type */
    const char *name;
    arena_point point;
    int32_t amount;
    int32_t reserved; /* zero. A hook builds this struct on its stack, where padding could hold anything */
} arena_action;

#define ARENA_ACTIONS(...) ARENA_LIST(arena_action, __VA_ARGS__)

/* clang-format off */
/* Root motion: the speed holds until the next one, a landing, or the end of the move. Gravity still acts. */
#define ARENA_SPEED(tick, x, y) {tick, ARENA_ACTION_SPEED, NULL, {x, y}, 0}
/* Walls and solid platforms stop a teleport; bodies do not. */
#define ARENA_TELEPORT(tick, x, y) {tick, ARENA_ACTION_TELEPORT, NULL, {x, y}, 0}
/* To x beyond the nearest opponent and y above one's own height, and turns to face them. */
#define ARENA_TELEPORT_TO_OPPONENT(tick, x, y) {tick, ARENA_ACTION_TELEPORT_TO_OPPONENT, NULL, {x, y}, 0}
/* Faces the other way. */
#define ARENA_TURN(tick) {tick, ARENA_ACTION_TURN, NULL, {0, 0}, 0}
/* Makes one of the fighter's `projectiles`, at x and y from where the fighter stands. */
#define ARENA_SPAWN(tick, projectile, x, y) {tick, ARENA_ACTION_SPAWN, projectile, {x, y}, 0}
/* Sends one's own projectiles of that name to their last phase. */
#define ARENA_TRIGGER(tick, projectile) {tick, ARENA_ACTION_TRIGGER, projectile, {0, 0}, 0}
/* Sets the speed of one's own projectiles of that name. It holds until the next one, or the next phase. */
#define ARENA_STEER(tick, projectile, x, y) {tick, ARENA_ACTION_STEER, projectile, {x, y}, 0}
/* Puts them at x and y from where the fighter stands. */
#define ARENA_PLACE(tick, projectile, x, y) {tick, ARENA_ACTION_PLACE, projectile, {x, y}, 0}
/* Starts the phase of that name, in each of one's own projectiles that has it. */
#define ARENA_START_PHASE(tick, phase) {tick, ARENA_ACTION_START_PHASE, phase, {0, 0}, 0}
/* Each takes a name from the fighter's table of that kind. */
#define ARENA_STANCE(tick, stance) {tick, ARENA_ACTION_STANCE, stance, {0, 0}, 0}
#define ARENA_STATUS(tick, status) {tick, ARENA_ACTION_STATUS, status, {0, 0}, 0}
/* A negative amount hurts, but cannot KO. */
#define ARENA_HEAL(tick, health) {tick, ARENA_ACTION_HEAL, NULL, {0, 0}, health}
/* A bar is 1,000, and a fighter holds three. */
#define ARENA_METER(tick, meter) {tick, ARENA_ACTION_METER, NULL, {0, 0}, meter}
/* Adds to one of the fighter's `variables`, by name. */
#define ARENA_ADD(tick, variable, amount) {tick, ARENA_ACTION_ADD, variable, {0, 0}, amount}
/* For hooks; a table uses `then`. Costs nothing, and works while the fighter is free to act or attacking. */
#define ARENA_START_MOVE(move) {0, ARENA_ACTION_START_MOVE, move, {0, 0}, 0}
/* clang-format on */

/* A move whose command may cut this one short, once this one has connected. Besides these, a normal cancels
 * into any special or super, and a special into any super. Nothing cancels into a grab. */
typedef struct arena_cancel {
    const char *move;
    int32_t longest_delay_ticks; /* after the hit or block, up to 36; 0: the usual 12 */
    int32_t minimum_ticks;       /* of this move that must have passed */
    bool on_whiff;               /* needs no contact, and stays open to the end of this move */
} arena_cancel;

#define ARENA_CANCELS(...) ARENA_LIST(arena_cancel, __VA_ARGS__)

/* Specials and supers chip a guard, and their grabs cannot be broken. A super stops the clock as it starts.
 */
typedef enum arena_move_kind {
    ARENA_NORMAL,
    ARENA_THROW,
    ARENA_SPECIAL,
    ARENA_SUPER
} arena_move_kind;

/* A move's `flags`. */
enum {
    ARENA_NO_FREE_CANCELS = 1 << 0, /* cancels only into the moves that it lists */
    ARENA_ONLY_AS_CANCEL = 1 << 1,  /* starts only from a move that lists it */
    ARENA_CROUCHING = 1 << 2,       /* implied for a normal whose command is 1, 2 or 3 and a button */
    ARENA_IN_AIR = 1 << 3,          /* for a move with no command: it starts in the air, as "j." would say */
};

typedef struct arena_move {
    const char *name; /* unique in the fighter; at most 31 bytes */
    int32_t kind;     /* arena_move_kind */

    /* "j." for the air, then a direction or a motion as numeric keypad digits (6 is forward), then a button:
     * L, M, H, S or T, or several with slashes when any will do. For example "L", "2M", "j.H", "236L/M/H".
     * The motions are 236, 214, 623, 421, 41236, 63214, 236236, 214214, [4]6, [2]8, 66, 44 and 22.
     * NULL for a move that only something else starts. */
    const char *command;
    /* A second command, S with or without a direction, that does the move for 80% of the damage. */
    const char *shortcut;
    const char *note; /* for the move list */

    /* The move lasts startup_ticks - 1 + active_ticks + recovery_ticks, since start-up counts the first
     * active tick. With a start-up of 4, that is tick 3. Each is at most 600, and only active_ticks may be 0.
     */
    int32_t startup_ticks;
    int32_t active_ticks;
    int32_t recovery_ticks;
    /* A move that starts in the air ends on landing, and this many ticks of recovery follow: up to 60. */
    int32_t landing_ticks;

    arena_list poses;   /* ARENA_KEYS; required */
    arena_list hits;    /* ARENA_HITS; at most 8 */
    arena_list cancels; /* ARENA_CANCELS */
    arena_list windows; /* ARENA_WINDOWS */
    arena_list actions; /* ARENA_ACTIONS */
    arena_list victim;  /* ARENA_KEYS: in a move that holds a victim, its poses and places. It faces back */
    const char *then;   /* a move that follows this one's last tick */

    uint32_t flags;     /* ARENA_NO_FREE_CANCELS and the like, joined with | */
    const char *stance; /* the only one in which the command works; NULL: any */
    int32_t meter_cost; /* a bar is 1,000 */
    const char *spends; /* a variable, such as ammunition, of which the command needs and takes `spend` */
    int32_t spend;
} arena_move;

/* How a projectile is drawn, unless it is a puppet. Its hit box is a circle. */
typedef enum arena_shape {
    ARENA_ORB,
    ARENA_WAVE,
    ARENA_BLADE,
    ARENA_TRAP,
    ARENA_BURST
} arena_shape;

/* A phase's `flags`. */
enum {
    ARENA_ENDS_ON_GROUND = 1 << 0, /* and walls stop it. Otherwise a platform destroys it */
    ARENA_PIERCES = 1 << 1,        /* its hit does not end the phase */
    /* Since ABI 1.3. */
    ARENA_STAYS_ON_STAGE = 1 << 2, /* walls and platforms only stop it: with gravity, it walks on them */
    ARENA_FACES_OPPONENT = 1 << 3, /* turns to the nearest one on every tick, and keeps its speed */
};

/* One state of a projectile. It goes to the next when its ticks run out or its hit lands, and is gone
 * after the last. */
typedef struct arena_phase {
    int32_t ticks;      /* 1 to 1,800 */
    arena_point speed;  /* as the phase begins */
    int32_t radius_mm;  /* 10 to 3,000; a puppet needs none */
    int32_t shape;      /* arena_shape */
    arena_list hit;     /* ARENA_HITS, with one or none */
    uint32_t flags;     /* ARENA_PIERCES and the like, joined with | */
    int32_t gravity;    /* mm/s^2 */
    int32_t homing;     /* mm/s^2 toward the nearest opponent */
    int32_t trigger_mm; /* not 0: the phase also ends when an opponent's body comes this close */

    /* Since ABI 1.3. */
    const char *name; /* for `then` and ARENA_START_PHASE; optional, and unique in the fighter */
    const char *then; /* the phase that follows instead of the next; it may be an earlier one, or this */
    /* ARENA_KEYS. These make it a puppet: a figure with its owner's body, which stands at the projectile's
     * place. Its hit follows `limb`, as a move's does. Nothing can hit it, and other projectiles pass. */
    arena_list poses;
} arena_phase;

#define ARENA_PHASES(...) ARENA_LIST(arena_phase, __VA_ARGS__)

/* An item of the fighter's `projectiles`. ARENA_SPAWN makes one. */
typedef struct arena_projectile {
    const char *name;
    uint32_t color; /* 0xRRGGBB */
    /* When two with active hits meet, each loses the other's strength, and is destroyed at 0. 1 to 100. */
    int32_t strength;
    int32_t limit;     /* at once, from 1 to 4; at the limit, a move that would make another does not start */
    arena_list phases; /* ARENA_PHASES; 1 to 8 */
} arena_projectile;

#define ARENA_PROJECTILES(...) ARENA_LIST(arena_projectile, __VA_ARGS__)
