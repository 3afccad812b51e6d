/* Sideways presses that do what was meant. Two steps the same way in quick succession are a double tap, and
 * a dash that nobody wanted can end in a pit. */
#pragma once

#include "numbers.h"

enum {
    STICK_MEANT = 1 << 15, /* in an input: a double tap is wanted. stick_steady takes it out */
    STICK_SIDEWAYS = ARENA_LEFT | ARENA_RIGHT,
    STICK_TAP_TICKS = 45, /* the rules allow 15, but do not count those of a freeze */
};

/* Starts zeroed. */
typedef struct stick {
    arena_input held;    /* on the last tick */
    arena_input latest;  /* direction, other than none */
    int32_t latest_tick; /* on which that began */
} stick;

static inline arena_input stick_toward(int32_t side) {
    return side > 0 ? ARENA_RIGHT : side < 0 ? ARENA_LEFT : 0;
}

static inline int32_t stick_side(arena_input input) {
    return !!(input & ARENA_RIGHT) - !!(input & ARENA_LEFT);
}

/* Turns that way if need be, taps twice, and then holds. */
static inline arena_input stick_run(const stick *hand, const arena_figure *self, int32_t side) {
    arena_input toward = stick_toward(side);
    if (self->facing != side || self->state == ARENA_STATE_RUN) {
        return toward;
    }
    return (hand->held & toward) ? 0 : toward | STICK_MEANT;
}

/* Pass every tick's input through this. It spoils a double tap by brushing up, which does nothing else. */
static inline arena_input stick_steady(stick *hand, arena_input input, int32_t tick) {
    arena_input direction = input & ARENA_DIRECTIONS;
    arena_input before = hand->held & ARENA_DIRECTIONS;
    bool is_second_tap = (direction == ARENA_LEFT || direction == ARENA_RIGHT) && !before &&
                         direction == hand->latest && tick - hand->latest_tick <= STICK_TAP_TICKS;
    direction |= is_second_tap && !(input & STICK_MEANT) ? ARENA_UP : 0;
    if (direction && direction != before) {
        hand->latest = direction;
        hand->latest_tick = tick;
    }
    hand->held = (input & ARENA_BUTTONS) | direction;
    return hand->held;
}
