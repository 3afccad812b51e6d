/* Poses and animations. A fighter is a stick figure whose limbs are its hurt boxes, so what is drawn is
 * exactly what can be hit.
 *
 * A pose places six points of the standard figure, which faces right and stands at (0, 0): x is forward and
 * y is up, in millimetres. The engine finds the neck, elbows and knees, keeps every limb its length, and fits
 * the pose to the fighter's own proportions, so any pose suits any body. */
#pragma once

#include <arena/plugin.h>

/* The standard figure. Upright, its hips are at 940, its neck at 1500 and the centre of its head at 1660. */
enum {
    ARENA_STANDARD_LEG_MM = 940,   /* hips to foot; the knee is half-way */
    ARENA_STANDARD_TORSO_MM = 560, /* hips to neck */
    ARENA_STANDARD_ARM_MM = 680,   /* neck to hand; the elbow is half-way */
};

typedef struct arena_point {
    int32_t x;
    int32_t y;
} arena_point;

/* Knees bend forward and elbows down, unless flipped. */
enum {
    ARENA_FLIP_FRONT_ELBOW = 1 << 0,
    ARENA_FLIP_BACK_ELBOW = 1 << 1,
    ARENA_FLIP_FRONT_KNEE = 1 << 2,
    ARENA_FLIP_BACK_KNEE = 1 << 3,
};

/* This struct never grows. A hand or foot placed out of reach points at its place with a straight limb.
 * A foot at y = 0 is on the floor. No place is more than 4,000 away on either axis. */
typedef struct arena_pose {
    arena_point hips;
    arena_point head; /* only its direction from the hips counts: it is the lean of the spine */
    arena_point front_hand;
    arena_point back_hand;
    arena_point front_foot;
    arena_point back_foot;
    int32_t nod_degrees; /* the head's tilt from the spine, up to 90; positive is forward */
    uint32_t flips;      /* ARENA_FLIP_FRONT_ELBOW and the like, joined with | */
} arena_pose;

/* How the figure travels to a key from the one before. */
typedef enum arena_ease {
    ARENA_SMOOTH,   /* slow at both ends */
    ARENA_LINEAR,   /* even; matches root motion, which keeps a foot planted */
    ARENA_SPEED_UP, /* into a strike */
    ARENA_SLOW_DOWN /* into a wind-up or a follow-through */
} arena_ease;

/* A pose at one tick of a move or an animation; the engine fills in the ticks between. A whole fighter has at
 * most 1,024, with those of the default animations. */
typedef struct arena_key {
    int32_t tick; /* the first key is at 0, and each is later than the one before */
    const arena_pose *pose;
    int32_t ease;         /* arena_ease */
    int32_t spin_degrees; /* turns the whole figure about its hips; positive is a forward roll */
    arena_point at;       /* a throw's victim only: where it stands, seen from the thrower */
} arena_key;

#define ARENA_KEYS(...) ARENA_LIST(arena_key, __VA_ARGS__)

/* What a figure shows when it is in no move. These are not states: those are ARENA_STATE_IDLE and the like.
 * Every one has a default. Those marked as loops start again at their last key; the others hold it. */
typedef enum arena_animation_id {
    ARENA_CLIP_IDLE,   /* loops */
    ARENA_CLIP_WALK,   /* one key, by default the first of ARENA_CLIP_IDLE. The engine moves the feet */
    ARENA_CLIP_RUN,    /* two keys, between which the body swings. The engine moves the feet */
    ARENA_CLIP_CROUCH, /* loops */
    ARENA_CLIP_DASH,
    ARENA_CLIP_SLIDE,
    ARENA_CLIP_RISE,
    ARENA_CLIP_AIR_JUMP,
    ARENA_CLIP_FALL,
    ARENA_CLIP_LAND,
    ARENA_CLIP_GUARD,
    ARENA_CLIP_CROUCH_GUARD,
    ARENA_CLIP_AIR_GUARD,
    ARENA_CLIP_HURT_HIGH,
    ARENA_CLIP_HURT_LOW,
    ARENA_CLIP_HURT_CROUCHING,
    ARENA_CLIP_JUGGLED,
    ARENA_CLIP_LYING,
    ARENA_CLIP_GETTING_UP, /* lasts 20 ticks */
    ARENA_CLIP_VICTORY,
    ARENA_ANIMATION_COUNT
} arena_animation_id;

/* Replaces a default: ARENA_ANIMATIONS({ARENA_CLIP_VICTORY, ARENA_KEYS({0, &guard}, {20, &cheer})}). */
typedef struct arena_animation {
    int32_t id; /* arena_animation_id */
    arena_list keys;
} arena_animation;

#define ARENA_ANIMATIONS(...) ARENA_LIST(arena_animation, __VA_ARGS__)
