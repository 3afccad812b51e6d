/* A short run of inputs, such as the motion and the button of a command, played out a tick at a time. */
#pragma once

#include "sim/command.h"

enum {
    GESTURE_MAX_TICKS = 96
};

/* As for a fighter who faces right. A zeroed one is over. */
typedef struct gesture {
    int32_t count;
    int32_t next;
    arena_input inputs[GESTURE_MAX_TICKS];
} gesture;

void gesture_hold(gesture *made, arena_input input, int32_t ticks);

/* Adds what a person would press. For a command in the air it jumps first, unless `is_in_air`. */
void gesture_type(gesture *made, const sim_command *command, bool is_in_air);

static inline bool gesture_is_over(const gesture *played) {
    return played->next == played->count;
}

/* It must not be over. */
arena_input gesture_next(gesture *played, int32_t facing);
