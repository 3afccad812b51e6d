/* From held buttons to buffered presses. A press remembers the direction held and the motions just made, as
 * seen on the screen. It is read against the way that the fighter faces when the move starts, which is the
 * one rule for a side switch in mid-motion. Time here is the fighter's own, which stands still in a freeze.
 */
#pragma once

#include "sim/world.h"

enum {
    /* A press's low bits are an arena_input: the new buttons and the held directions. */
    PRESS_DOUBLE_TAP = 1 << 11, /* of left or right; counts as a button */
    PRESS_MOTION_SHIFT = 12,    /* then a bit for each sim_motion */
    PRESS_ATTACKS = ARENA_BUTTONS & ~(ARENA_BUTTON_JUMP | ARENA_BUTTON_BLOCK),
};

/* Runs on every tick, frozen or not. */
void input_read(sim_actor *actor, arena_input held);

/* The oldest waiting press with any of those buttons, or SIM_NONE. */
int32_t input_find(const sim_fighter *fighter, int32_t buttons);

/* Uses up those buttons in that press and in all older ones. */
void input_consume(sim_fighter *fighter, int32_t press, int32_t buttons);
void input_clear(sim_fighter *fighter);

/* Uses up the charge, if the motion (as seen on the screen) is one that has a charge. */
void input_spend_charge(sim_actor *actor, sim_motion motion);

/* 1 for right, -1 for left, or 0. */
static inline int32_t input_sideways(int32_t input) {
    return (input & ARENA_RIGHT ? 1 : 0) - (input & ARENA_LEFT ? 1 : 0);
}
