/* A fighter: constant tables, and optional pure hooks for what tables cannot say.
 *
 * Its one C source is built twice, natively for the server and to wasm for browsers, and the two must agree
 * bit for bit. So: no floats, no `long`, no library calls, and no variable that outlives a call: keep those
 * in `variables`. Start reading at arena_fighter, near the end. Units are as in move.h. */
#pragma once

#include <arena/view.h>

enum {
    ARENA_MAX_VARIABLES = 8
};

/* Proportions. Poses are fitted to them, and the radii are both the look and the hurt boxes. */
typedef struct arena_body {
    int32_t leg_mm;          /* 500 to 1,400: hips to foot */
    int32_t torso_mm;        /* 300 to 900: hips to neck */
    int32_t arm_mm;          /* 400 to 1,200: neck to hand */
    int32_t head_radius_mm;  /* 60 to 260 */
    int32_t torso_radius_mm; /* 40 to 300 */
    int32_t arm_radius_mm;   /* 25 to 160 */
    int32_t leg_radius_mm;   /* 25 to 180 */
    int32_t half_width_mm;   /* 150 to 450: of the box that keeps bodies apart */
    int32_t reserved[4];     /* zero: room to grow, since this struct is held by value */
} arena_body;

#define ARENA_STANDARD_BODY \
    { ARENA_STANDARD_LEG_MM, ARENA_STANDARD_TORSO_MM, ARENA_STANDARD_ARM_MM, 130, 95, 52, 66, 280 }

/* Start from ARENA_STANDARD_MOVEMENT's values, which are in the order of these fields. */
typedef struct arena_movement {
    int32_t walk_speed;   /* 500 to 10,000 mm/s */
    int32_t back_speed;   /* 500 to 10,000: walking backward */
    int32_t run_speed;    /* 1,000 to 15,000: after two taps forward */
    int32_t run_up_ticks; /* 1 to 60: from standing to run_speed; braking is 1.5 times as strong */
    int32_t turn_percent; /* 25 to 400: of that acceleration, against one's own motion */
    int32_t dash_speed;   /* 1,000 to 20,000: backward; it falls evenly to 0 over dash_ticks */
    int32_t dash_ticks;   /* 6 to 60 */
    int32_t jump_mm;      /* 500 to 6,000: the height of a full jump */
    int32_t gravity;      /* 10,000 to 100,000 mm/s^2 */
    int32_t air_speed;    /* 0 to 10,000: across, in a jump */
    int32_t air_control;  /* 0 to 120,000 mm/s^2: of steering in the air */
    int32_t air_jumps;    /* 0 to 8: further jumps before landing */
    int32_t stride_mm;    /* 200 to 900: of one step of the walk */
    int32_t bob_mm;       /* 0 to 150: how far the body dips in it */
    int32_t reserved[8];  /* zero: room to grow, since this struct is held by value */
} arena_movement;

#define ARENA_STANDARD_MOVEMENT \
    { 3000, 2400, 6000, 6, 150, 9000, 16, 2500, 35600, 3000, 6000, 0, 520, 25 }

typedef enum arena_accessory {
    ARENA_NO_ACCESSORY,
    ARENA_HEADBAND,
    ARENA_BELT,
    ARENA_HAT,
    ARENA_SCARF
} arena_accessory;

typedef struct arena_look {
    uint32_t color;           /* 0xRRGGBB */
    uint32_t alternate_color; /* for a second one in the same match */
    uint32_t accent_color;    /* of the accessory */
    int32_t accessory;        /* arena_accessory */
    int32_t reserved[8];      /* zero: room to grow, since this struct is held by value */
} arena_look;

/* What is heard in a fighter's stronger blows, its projectiles and its supers. */
typedef enum arena_timbre {
    ARENA_SOUND_CLOTH, /* the crack of a sleeve */
    ARENA_SOUND_FIRE,
    ARENA_SOUND_STONE,
    ARENA_SOUND_WIND,
    ARENA_SOUND_CHIME
} arena_timbre;

/* Browsers make every sound themselves; this gives a fighter its own voice. It never affects the rules. */
typedef struct arena_sound {
    int32_t timbre;          /* arena_timbre */
    int32_t pitch_semitones; /* -6 to 6: of its steps, swings and blows. Lower sounds heavier */
    int32_t reserved[6];     /* zero: room to grow, since this struct is held by value */
} arena_sound;

/* A way of standing, with its own moves (see a move's `stance`). A round begins in the first, and
 * ARENA_STANCE changes to another. */
typedef struct arena_stance {
    const char *name;
    int32_t speed_change_percent; /* -75 to 100 */
    arena_list animations;        /* ARENA_ANIMATIONS: those that differ from the fighter's */
} arena_stance;

#define ARENA_STANCES(...) ARENA_LIST(arena_stance, __VA_ARGS__)

/* A timed effect: a power-up on oneself, or poison or slowness on a victim. A fighter bears two at most; a
 * third replaces the one nearest its end. ARENA_STATUS gives one to oneself, and a hit's `status` to a
 * victim. */
typedef struct arena_status {
    const char *name;
    uint32_t color;                /* 0xRRGGBB */
    int32_t ticks;                 /* 1 to 3,600 */
    int32_t health_per_second;     /* -600 to 600; negative hurts, but cannot KO */
    int32_t speed_change_percent;  /* -75 to 100 */
    int32_t damage_change_percent; /* -75 to 100: of the damage that the bearer deals */
} arena_status;

#define ARENA_STATUSES(...) ARENA_LIST(arena_status, __VA_ARGS__)

/* A number of the fighter's own in the match state, kept from 0 to `maximum`, and reset for each round.
 * ARENA_ADD, a move's `spends` and the tick hook change it. */
typedef struct arena_variable {
    const char *name;
    int32_t initial;
    int32_t maximum; /* 1 to 1,000,000,000 */
    bool shown;      /* as a gauge */
} arena_variable;

#define ARENA_VARIABLES(...) ARENA_LIST(arena_variable, __VA_ARGS__)

/* What has happened to a fighter since its tick hook last ran. */
enum {
    ARENA_LANDED_HIT = 1 << 0,  /* with a move or a projectile */
    ARENA_WAS_BLOCKED = 1 << 1, /* an opponent's guard stopped its hit */
    ARENA_TOOK_HIT = 1 << 2,
    ARENA_BLOCKED = 1 << 3, /* its own guard stopped a hit */
    ARENA_PARRIED = 1 << 4,
    ARENA_ABSORBED = 1 << 5, /* with armour */
};

typedef struct arena_view {
    const arena_figure *self;
    const arena_figure *opponent; /* the nearest; NULL when there is none, and in `allows` */
    const int32_t *variables;     /* in the order of the fighter's table */
    uint32_t happened;
    arena_input held; /* with ARENA_RIGHT for forward and ARENA_LEFT for back */
    uint32_t random;  /* new on every tick, and the same for every fighter */
    void (*log)(const struct arena_view *view, const char *text, int32_t number); /* since ABI 1.1 */
    arena_list (*shots)(const struct arena_view *view, bool own);                 /* since ABI 1.3 */
} arena_view;

/* The fighter's own projectiles, or its opponents', as a list of arena_shot to read with ARENA_AT. They work
 * in either hook, and a list lasts until the hook returns. */
#define ARENA_OWN_SHOTS(view) (view)->shots(view, true)
#define ARENA_OPPOSING_SHOTS(view) (view)->shots(view, false)

/* Shows a text and a number in training mode and in `arena sim --trace`, from either hook:
 * ARENA_LOG(view, "heat", view->variables[HEAT]). It changes nothing, and in a real match nobody listens. The
 * first 16 of a tick are kept, each with up to 79 bytes of its text. */
#define ARENA_LOG(view, text, number) (view)->log(view, text, number)

/* What a hook asks for. The engine carries it out once every fighter's hook has run. */
typedef struct arena_intents {
    int32_t variables[ARENA_MAX_VARIABLES]; /* filled with the present values; change them freely */
    void (*add)(struct arena_intents *intents, const arena_action *action, uint32_t size);
} arena_intents;

/* Asks for an action, such as ARENA_INTEND(intents, ARENA_HEAL(0, 10)). Its tick is ignored. The first 8 of a
 * call count, and one with an unknown name or a value out of range does nothing; the log says so. The
 * fighter's speed, place and facing can be changed only while it is free to act or attacking. */
#define ARENA_INTEND(intents, ...) \
    (intents)->add(intents, &(const arena_action)__VA_ARGS__, sizeof(arena_action))

/* Takes pointers, so that each move can be a constant with a name: ARENA_MOVES(&jab, &sweep). Here the list's
 * stride is the size of a move. */
#define ARENA_MOVES(...)                                                                   \
    {                                                                                      \
        (const arena_move *const[]){__VA_ARGS__},                                          \
            sizeof((const arena_move *const[]){__VA_ARGS__}) / sizeof(const arena_move *), \
            sizeof(arena_move)                                                             \
    }

typedef struct arena_fighter {
    const char *id;      /* lower-case letters, digits, '-' and '_'; at most 31 */
    const char *name;    /* shown to players */
    const char *summary; /* a sentence, for choosing a fighter */
    int32_t health;      /* 1 to 100,000; usually 1,000 */
    arena_look look;
    arena_body body;         /* ARENA_STANDARD_BODY, or every field */
    arena_movement movement; /* ARENA_STANDARD_MOVEMENT, or every field */

    arena_list moves;       /* ARENA_MOVES; at most 64 */
    arena_list animations;  /* ARENA_ANIMATIONS: those that differ from the defaults */
    arena_list projectiles; /* ARENA_PROJECTILES; at most 8 */
    arena_list stances;     /* ARENA_STANCES; at most 4 */
    arena_list statuses;    /* ARENA_STATUSES; at most 8 */
    arena_list variables;   /* ARENA_VARIABLES; at most 8 */

    /* Hooks, each optional. Their results may depend on the view alone: a tick can be run many times. */

    /* Runs on each tick of a fight on which the fighter is not frozen, after states change and before motion.
     */
    void (*tick)(const arena_view *view, arena_intents *intents);
    /* Whether a command may start the move of that index now. */
    bool (*allows)(const arena_view *view, int32_t move);

    arena_sound sound; /* since ABI 1.2 */
} arena_fighter;

/* Ends a fighter's source: ARENA_EXPORT_FIGHTER(my_fighter); */
#ifdef __wasm__
#define ARENA_EXPORT_FIGHTER(fighter) ARENA_EXPORT(ARENA_FIGHTER_PLUGIN, fighter, NULL, NULL)
#else
#define ARENA_EXPORT_FIGHTER(fighter)                                                      \
    __attribute__((weak, visibility("hidden"))) extern const uint8_t arena_module_start[], \
        arena_module_end[];                                                                \
    ARENA_EXPORT(ARENA_FIGHTER_PLUGIN, fighter, arena_module_start, arena_module_end)
#endif
