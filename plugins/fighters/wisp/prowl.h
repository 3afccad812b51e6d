/* The standing normals of the Prowl stance: slower and longer than Lantern's, and all with the feet. */
#pragma once

#include "poses.h"

/* clang-format off */
/*                                      hips           head           front hand     back hand      front foot     back foot     nod */
static const arena_pose tap_load =     {{ -170,  640}, {  300, 1180}, {  700,  620}, { -380, 1250}, {  250,  260}, { -310,    0}, -35};
static const arena_pose tap_out =      {{   20,  580}, { -130, 1280}, {  380, 1020}, { -700, 1250}, {  990,  200}, { -310,    0},  15};
static const arena_pose heel_load =    {{ -190,  680}, { -130, 1400}, {  300, 1080}, { -560,  950}, {  150,  480}, { -310,    0},  10};
static const arena_pose heel_out =     {{  200,  680}, { -380, 1100}, {  200, 1120}, { -700,  480}, { 1230,  810}, { -310,    0},  45};
static const arena_pose tail_load =    {{   40,  560}, {  700,  850}, {  760,  160}, {  480,  150}, {  310,    0}, { -310,    0}, -45};
static const arena_pose tail_swing =   {{  260,  740}, {  -60, 1390}, {  480,  900}, { -330,  650}, {  310,    0}, {  380,  460},  15};
static const arena_pose tail_out =     {{  440,  850}, { -250,  660}, {  200,  420}, { -190,   40}, {  310,    0}, { 1500, 1070},  35};
static const arena_pose tail_high =    {{  430,  860}, { -230,  580}, {  220,  330}, { -170,   30}, {  310,    0}, { 1280, 1560},  35};
static const arena_pose tail_return =  {{  170,  740}, {  420, 1410}, {  720, 1000}, { -250, 1150}, {  310,    0}, {  -40,  340}, -10};
static const arena_pose wheel_load =   {{  -80,  500}, {  520,  900}, {  640,  250}, { -150, 1100}, {  310,    0}, { -310,    0}, -35};
static const arena_pose wheel_ball =   {{   60, 1200}, {  440, 1750}, {  510, 1180}, {  410, 1130}, {  220,  870}, {  100,  840},  45};
static const arena_pose wheel_open =   {{  150, 1150}, {  150, 1870}, {  600, 1500}, { -350, 1350}, { 1160, 1320}, {  200,  600},  15};
static const arena_pose wheel_down =   {{  200,  680}, { -230, 1260}, {  300, 1250}, { -680,  900}, { 1220,  740}, { -310,    0},  30};
static const arena_pose wheel_spent =  {{   60,  520}, { -130, 1210}, {  380,  950}, { -560,  750}, {  950,  120}, { -310,    0},  20};

static const arena_move shin_tap = {
    .name = "Shin Tap", .command = "L", .stance = "Prowl",
    .note = "A quick low.",
    .startup_ticks = 6, .active_ticks = 2, .recovery_ticks = 11,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_LIGHT, .level = ARENA_LOW, .damage = 30, .on_hit = +2, .on_block = -3, .push_mm = 140}),
    .cancels = ARENA_CANCELS({"Long Heel"}, {"Ankle Skim"}),
    .poses = ARENA_KEYS({0, &prowl}, {3, &tap_load, ARENA_SLOW_DOWN}, {5, &tap_out, ARENA_SPEED_UP}, {9, &tap_out}, {13, &tap_load}, {18, &prowl}),
};

static const arena_move long_heel = {
    .name = "Long Heel", .command = "M", .stance = "Prowl",
    .note = "A poke that keeps the head far back.",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 16,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .damage = 60, .on_hit = +1, .on_block = -4, .radius_mm = 125}),
    .cancels = ARENA_CANCELS({"Fox Tail"}, {"Low Mist"}),
    .poses = ARENA_KEYS({0, &prowl}, {4, &heel_load, ARENA_SLOW_DOWN}, {7, &heel_out, ARENA_SPEED_UP}, {13, &heel_out}, {19, &heel_load}, {26, &prowl}),
};

static const arena_move fox_tail = {
    .name = "Fox Tail", .command = "H", .stance = "Prowl",
    .note = "The longest kick. Cancel into Rise to carry the combo on.",
    .startup_ticks = 13, .active_ticks = 4, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .damage = 92, .on_hit = +1, .on_block = -8, .push_mm = 240}),
    .poses = ARENA_KEYS({0, &prowl}, {5, &tail_load, ARENA_SLOW_DOWN}, {9, &tail_swing, ARENA_LINEAR}, {12, &tail_out, ARENA_LINEAR},
                        {20, &tail_high, ARENA_SLOW_DOWN}, {26, &tail_swing, ARENA_SPEED_UP}, {30, &tail_return, ARENA_LINEAR}, {35, &prowl, ARENA_LINEAR}),
};

static const arena_move firefly = {
    .name = "Firefly", .command = "6M", .stance = "Prowl",
    .note = "A somersault over lows that must be blocked standing.",
    .startup_ticks = 23, .active_ticks = 3, .recovery_ticks = 18,
    .flags = ARENA_NO_FREE_CANCELS,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 70, .on_hit = +2, .on_block = -7}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 7, 13, ARENA_LOW_STRIKES}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(5, 2400, 0), ARENA_SPEED(23, 0, 0)),
    .poses = ARENA_KEYS({0, &prowl}, {4, &wheel_load}, {9, &wheel_ball, ARENA_LINEAR, 60}, {15, &wheel_ball, ARENA_LINEAR, 220},
                        {19, &wheel_open, ARENA_LINEAR, 315}, {22, &wheel_down, ARENA_LINEAR, 360}, {28, &wheel_spent, ARENA_SLOW_DOWN, 360},
                        {36, &tap_load, ARENA_SMOOTH, 360}, {43, &prowl, ARENA_SMOOTH, 360}),
};
/* clang-format on */
