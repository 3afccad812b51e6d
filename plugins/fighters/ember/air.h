/* Air normals. All are overheads, and their advantage is that of a hit just before landing. */
#pragma once

#include "stance.h"

#include <arena/move.h>

/* clang-format off */
/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose knee_load =     {{ -30,  950}, {  190, 1630}, {  600, 1480}, {  420, 1400}, {   60,  330}, { -200,  330},   0};
static const arena_pose knee_out =      {{ 150,  950}, {   30, 1660}, {  330, 1130}, { -400, 1120}, {  230,  620}, { -420,  210},  18};

static const arena_move flying_knee = {
    .name = "Flying Knee", .command = "j.L", .note = "Short, and stays out for long.",
    .startup_ticks = 5, .active_ticks = 9, .recovery_ticks = 8, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_KNEE, .weight = ARENA_LIGHT, .level = ARENA_OVERHEAD, .damage = 35,
                        .on_hit = +10, .on_block = +6, .radius_mm = 160}),
    .poses = ARENA_KEYS({0, &tuck}, {2, &knee_load}, {4, &knee_out, ARENA_SPEED_UP}, {14, &knee_out}, {21, &tuck}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose dive_load =     {{ -20,  950}, {  -40, 1670}, {  560, 1400}, { -300, 1080}, {  330,  480}, { -200,  400},  12};
static const arena_pose dive_out =      {{-110,  900}, {  390, 1420}, { -130,  850}, {  790,  810}, {  -20,  430}, { -850,  480},  -5};

static const arena_move diving_punch = {
    .name = "Diving Punch", .command = "j.M", .note = "Aims down and ahead.",
    .startup_ticks = 7, .active_ticks = 6, .recovery_ticks = 12, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_MEDIUM, .level = ARENA_OVERHEAD, .damage = 60,
                        .on_hit = +13, .on_block = +8, .radius_mm = 160, .offset = {-60, -80}}),
    .poses = ARENA_KEYS({0, &tuck}, {3, &dive_load, ARENA_SLOW_DOWN}, {6, &dive_out, ARENA_SPEED_UP},
                        {15, &dive_out}, {24, &tuck}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose flying_load =   {{ -40,  980}, {  -60, 1700}, {  380, 1480}, {   60, 1200}, {  230,  800}, { -150,  500},  14};
static const arena_pose flying_out =    {{ 130,  900}, { -260, 1500}, {  400, 1280}, { -640, 1080}, {  980,  470}, {  110,  560},  32};

static const arena_move flying_kick = {
    .name = "Flying Kick", .command = "j.H", .note = "The jump-in that starts the best combos.",
    .startup_ticks = 10, .active_ticks = 6, .recovery_ticks = 16, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 85,
                        .on_hit = +16, .on_block = +10, .push_mm = 200}),
    .poses = ARENA_KEYS({0, &tuck}, {6, &flying_load, ARENA_SLOW_DOWN}, {9, &flying_out, ARENA_SPEED_UP},
                        {19, &flying_out}, {26, &flying_load}, {31, &tuck}),
};
/* clang-format on */
