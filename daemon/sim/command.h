/* Commands such as "j.236L/M", and the motions that they are made of. */
#pragma once

#include <arena/view.h>

enum {
    SIM_CHARGE_TICKS = 45
};

/* What the stick has just done. Each motion toward the right is followed by its mirror image. */
typedef enum sim_motion {
    SIM_QUARTER_CIRCLE_RIGHT,
    SIM_QUARTER_CIRCLE_LEFT,
    SIM_DRAGON_PUNCH_RIGHT,
    SIM_DRAGON_PUNCH_LEFT,
    SIM_HALF_CIRCLE_RIGHT,
    SIM_HALF_CIRCLE_LEFT,
    SIM_DOUBLE_QUARTER_RIGHT,
    SIM_DOUBLE_QUARTER_LEFT,
    SIM_DOUBLE_TAP_RIGHT,
    SIM_DOUBLE_TAP_LEFT,
    SIM_CHARGE_RIGHT,
    SIM_CHARGE_LEFT,
    SIM_CHARGE_UP,
    SIM_DOUBLE_TAP_DOWN,
    SIM_MOTION_COUNT,
    SIM_NO_MOTION = SIM_MOTION_COUNT
} sim_motion;

/* As seen by a fighter who faces right. */
typedef struct sim_command {
    bool in_air;
    sim_motion motion;
    arena_input direction_mask; /* the direction bits that matter, */
    arena_input direction;      /* and what they must be */
    arena_input buttons;        /* any of them */
    int32_t rank;               /* among commands that one press satisfies, the highest wins */
    arena_recipe recipe;
} sim_command;

bool sim_command_parse(sim_command *command, const char *text);

/* `motions` has a bit for each sim_motion; it and `pressed` are as seen on the screen. */
bool sim_command_matches(const sim_command *command, arena_input pressed, uint32_t motions, int32_t facing);

/* Swaps left and right when `facing` is -1. */
arena_input sim_input_facing(arena_input input, int32_t facing);
sim_motion sim_motion_facing(sim_motion motion, int32_t facing);

/* The direction bits of a keypad digit from '1' to '9'. */
arena_input sim_keypad_direction(char digit);
