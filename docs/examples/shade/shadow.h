/* The shadow: a projectile whose phases have poses, and the hooks that work its strings. */
#pragma once

#include "poses.h"

#include <arena/fighter.h>

/* Indices into the fighter's tables, for the hooks. The tables use them as designators, so they cannot drift.
 */
enum {
    SHADOW,
    DOUBLE
};

enum {
    DUSK
};

enum {
    NEEDLE,
    LOW_NEEDLE,
    HEEL,
    LOW_HEEL,
    CURTAIN,
    CAST_SHADOW,
    TRADE_PLACES,
    PULL_THE_RUG
};

enum {
    RUSHING,
    WAITING,
    WALKING,
    ECHOING_LIGHT,
    ECHOING_MEDIUM,
    ECHOING_HEAVY,
    SLIDING,
    FADING
};

enum {
    FULL_DUSK = 1200,
    DUSK_TO_CAST = 600,
    DUSK_GAINED_A_TICK = 4,
    DUSK_SPENT_A_TICK = 2,
    DUSK_AN_ECHO = 150,
    DUSK_FOR_A_HIT_TAKEN = 300,
    SHADOW_SPEED = 5200,
    AT_THEIR_BACK_MM = 800,
    TRADE_TICK = 9,
};

/* clang-format off */
#define ON_FOOT(more) .gravity = 35600, .flags = ARENA_STAYS_ON_STAGE | (more)

/* An echo's blow comes about 12 ticks after Shade's own, and pierces so that its poses play to their end. */
#define SHADOW_PHASES ARENA_PHASES( \
    [RUSHING] = {.name = "Rush", .ticks = 30, .speed = {8500, 0}, ON_FOOT(0), \
        .hit = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_MEDIUM, .damage = 75, .radius_mm = 220, .offset = {0, -100}, \
                           .stun_ticks = 26, .block_stun_ticks = 19}), \
        .poses = ARENA_KEYS({0, &arms_out}, {26, &arms_out}, {30, &ready})}, \
    [WAITING] = {.name = "Wait", .then = "Wait", .ticks = 48, ON_FOOT(ARENA_FACES_OPPONENT), \
        .poses = ARENA_KEYS({0, &ready}, {24, &stride}, {48, &ready})}, \
    [WALKING] = {.name = "Walk", .then = "Walk", .ticks = 12, ON_FOOT(ARENA_FACES_OPPONENT), \
        .poses = ARENA_KEYS({0, &stride}, {6, &passing}, {12, &stride})}, \
    [ECHOING_LIGHT] = {.name = "Light Echo", .then = "Wait", .ticks = 28, ON_FOOT(ARENA_PIERCES), \
        .hit = ARENA_HITS({.limb = ARENA_FRONT_HAND, .damage = 25, .radius_mm = 150, .offset = {0, -120}, \
                           .stun_ticks = 14, .block_stun_ticks = 10, .delay_ticks = 15, .active_ticks = 3}), \
        .poses = ARENA_KEYS({0, &ready}, {11, &arms_back}, {15, &fingers_out, ARENA_SPEED_UP}, {20, &fingers_out}, \
                            {28, &ready})}, \
    [ECHOING_MEDIUM] = {.name = "Medium Echo", .then = "Wait", .ticks = 36, ON_FOOT(ARENA_PIERCES), \
        .hit = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .damage = 45, .radius_mm = 130, \
                           .stun_ticks = 18, .block_stun_ticks = 13, .delay_ticks = 19, .active_ticks = 3}), \
        .poses = ARENA_KEYS({0, &ready}, {14, &knee_up}, {19, &toe_out, ARENA_SPEED_UP}, {25, &toe_out}, \
                            {31, &knee_up}, {36, &ready})}, \
    [ECHOING_HEAVY] = {.name = "Heavy Echo", .then = "Wait", .ticks = 48, ON_FOOT(ARENA_PIERCES), \
        .hit = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_HEAVY, .damage = 65, .radius_mm = 160, \
                           .block_stun_ticks = 16, .delay_ticks = 25, .active_ticks = 4, .launch = {3000, 7000}}), \
        .poses = ARENA_KEYS({0, &ready}, {19, &arms_back}, {25, &arms_out, ARENA_SPEED_UP}, {36, &arms_out}, \
                            {48, &ready})}, \
    [SLIDING] = {.name = "Slide", .then = "Wait", .ticks = 36, .speed = {3600, 0}, ON_FOOT(ARENA_PIERCES), \
        .hit = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 70, \
                           .block_stun_ticks = 16, .delay_ticks = 13, .active_ticks = 12, .launch = {800, 5000}}), \
        .poses = ARENA_KEYS({0, &ready}, {8, &leg_drawn}, {13, &leg_swept, ARENA_SPEED_UP}, {25, &leg_swept}, \
                            {31, &crouch}, {36, &ready})}, \
    [FADING] = {.name = "Fade", .ticks = 14, ON_FOOT(0), \
        .poses = ARENA_KEYS({0, &ready}, {6, &cloaked}, {13, &puddle, ARENA_SPEED_UP})})
/* clang-format on */

/* NULL when it is not out, or is fading. */
static const arena_shot *shadow_of(const arena_view *view) {
    arena_list own = ARENA_OWN_SHOTS(view);
    for (uint32_t i = 0; i < own.count; i++) {
        const arena_shot *shot = ARENA_AT(arena_shot, own, i);
        if (shot->projectile == SHADOW && shot->phase != FADING) {
            return shot;
        }
    }
    return NULL;
}

static bool is_listening(const arena_shot *shadow) {
    return shadow && (shadow->phase == WAITING || shadow->phase == WALKING);
}

/* The phase with which the shadow answers the move that Shade has just begun, or NULL. */
static const char *echo_of(const arena_figure *self) {
    switch (self->move_tick == 0 ? self->move : -1) {
    case NEEDLE:
    case LOW_NEEDLE:
        return "Light Echo";
    case HEEL:
    case LOW_HEEL:
        return "Medium Echo";
    case CURTAIN:
        return "Heavy Echo";
    default:
        return NULL;
    }
}

/* A view's places are the stage's, but an action's x is forward. Using `facing` makes both sides play alike.
 */
static int32_t ahead_mm(const arena_figure *self, arena_point from, arena_point to) {
    return self->facing * (to.x - from.x);
}

/* In `held`, right is forward. Sent that way, the shadow halts where it can strike the opponent's back. */
static int32_t way_of(const arena_view *view, const arena_shot *shadow) {
    const arena_figure *opponent = view->opponent;
    bool is_posted = opponent && ahead_mm(view->self, opponent->place, shadow->place) >= AT_THEIR_BACK_MM;
    return view->held & ARENA_LEFT ? -1 : (view->held & ARENA_RIGHT) && !is_posted;
}

static void steer(const arena_view *view, arena_intents *intents, const arena_shot *shadow) {
    int32_t way = way_of(view, shadow);
    if (shadow->phase != (way ? WALKING : WAITING)) {
        ARENA_INTEND(intents, ARENA_START_PHASE(0, way ? "Walk" : "Wait"));
    }
    ARENA_INTEND(intents, ARENA_STEER(0, "Shadow", way * SHADOW_SPEED, shadow->speed.y));
}

/* Intents are carried out in order, so the shadow is placed where Shade stands before Shade leaves. */
static void trade(const arena_figure *self, arena_intents *intents, const arena_shot *shadow) {
    int32_t across_mm = ahead_mm(self, self->place, shadow->place);
    ARENA_INTEND(intents, ARENA_PLACE(0, "Shadow", 0, 0));
    ARENA_INTEND(intents, ARENA_TELEPORT(0, across_mm, shadow->place.y - self->place.y));
}

/* The engine keeps Dusk between 0 and its maximum. */
static void shadow_tick(const arena_view *view, arena_intents *intents) {
    const arena_figure *self = view->self;
    const arena_shot *shadow = shadow_of(view);
    int32_t *dusk = &intents->variables[DUSK];
    if (!shadow) {
        *dusk += DUSK_GAINED_A_TICK;
        return;
    }
    bool was_hit = view->happened & ARENA_TOOK_HIT;
    *dusk -= was_hit ? DUSK_FOR_A_HIT_TAKEN : DUSK_SPENT_A_TICK;
    const char *echo = echo_of(self);
    if (self->move == TRADE_PLACES && self->move_tick == TRADE_TICK) {
        trade(self, intents, shadow);
    } else if (was_hit || (*dusk <= 0 && is_listening(shadow))) {
        ARENA_INTEND(intents, ARENA_START_PHASE(0, "Fade"));
    } else if (is_listening(shadow) && echo) {
        ARENA_INTEND(intents, ARENA_START_PHASE(0, echo));
        *dusk -= DUSK_AN_ECHO;
    } else if (is_listening(shadow)) {
        steer(view, intents, shadow);
    }
}

static bool shadow_allows(const arena_view *view, int32_t move) {
    switch (move) {
    case CAST_SHADOW:
        return view->variables[DUSK] >= DUSK_TO_CAST;
    case TRADE_PLACES:
        return shadow_of(view) != NULL;
    case PULL_THE_RUG:
        return is_listening(shadow_of(view));
    default:
        return true;
    }
}
