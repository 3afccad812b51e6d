/* What a seat holds on one tick. The same bits go over the wire, into replays and out of brains. */
#pragma once

#include <stdint.h>

typedef uint16_t arena_input;

enum {
    /* Directions as seen on the screen. Opposites held together cancel. */
    ARENA_UP = 1 << 0,
    ARENA_DOWN = 1 << 1,
    ARENA_LEFT = 1 << 2,
    ARENA_RIGHT = 1 << 3,

    ARENA_BUTTON_LIGHT = 1 << 4,
    ARENA_BUTTON_MEDIUM = 1 << 5,
    ARENA_BUTTON_HEAVY = 1 << 6,
    ARENA_BUTTON_SPECIAL = 1 << 7,
    ARENA_BUTTON_JUMP = 1 << 8,
    ARENA_BUTTON_BLOCK = 1 << 9,
    ARENA_BUTTON_THROW = 1 << 10,

    ARENA_DIRECTIONS = 0x00f,
    ARENA_BUTTONS = 0x7f0,
    ARENA_ANY_INPUT = ARENA_DIRECTIONS | ARENA_BUTTONS,
};
