/* Granite's striking specials and super, which get him through what keeps him out. */
#pragma once

#include "normals.h"
#include "poses.h"

/* clang-format off */
/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose plough_load =    {{ -240,  640}, { -140, 1350}, {  180,  980}, { -670,  900}, {  380,    0}, { -380,    0},  25};
static const arena_pose plough_push =    {{  -80,  640}, {  380, 1190}, {  550,  940}, { -230,  790}, {  480,  240}, { -380,    0},   0};
static const arena_pose plough_out =     {{  -60,  640}, {  490, 1100}, {  610,  970}, { -250,  840}, {  380,  200}, { -720,    0},  15};
static const arena_pose plough_step =    {{  -40,  660}, {  530, 1100}, {  650,  970}, { -220,  870}, {    0,    0}, { -300,  300},  15};
static const arena_pose plough_drive =   {{  -60,  620}, {  510, 1060}, {  630,  930}, { -240,  800}, { -620,   40}, {  420,  120},  15};
static const arena_pose plough_skid =    {{ -100,  540}, {  400, 1060}, {  630,  810}, { -250,  630}, {  620,    0}, { -380,    0},   0};
static const arena_pose plough_rise =    {{  -40,  720}, {  320, 1340}, {  630, 1040}, {  240,  700}, {  500,  150}, { -380,    0},   0};

static const arena_move plough = {
    .name = "Plough", .kind = ARENA_SPECIAL, .command = "236L/M/H", .shortcut = "6S",
    .note = "A shoulder charge, armoured against one hit from tick 7.",
    .startup_ticks = 16, .active_ticks = 9, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_TORSO, .weight = ARENA_HEAVY, .damage = 95, .on_block = -14, .radius_mm = 250,
                        .offset = {80, -40}, .launch = {5500, 5500}}),
    .windows = ARENA_WINDOWS({ARENA_ARMOR, .first_tick = 6, .ticks = 15, .hits = 1, .against = ARENA_STRIKES | ARENA_SHOTS}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(11, 8400, 0), ARENA_SPEED(24, 2400, 0), ARENA_SPEED(30, 0, 0)),
    .poses = ARENA_KEYS({0, &stance}, {8, &plough_load, ARENA_SLOW_DOWN}, {12, &plough_push, ARENA_SPEED_UP},
                        {15, &plough_out, ARENA_LINEAR}, {19, &plough_step, ARENA_LINEAR},
                        {24, &plough_drive, ARENA_LINEAR}, {29, &plough_skid}, {34, &plough_skid}, {40, &plough_rise},
                        {46, &stance}),
};

/* The hands are placed far out of reach, so that the arms stay straight between the quarter turns. */
static const arena_pose wheel_load =     {{ -170,  640}, {  190, 1260}, {  620, 1260}, { -350,  780}, {  380,    0}, { -380,    0},   0};
static const arena_pose wheel_back_low = {{  -40,  680}, {  180, 1360}, {  510, 2120}, { -240,  300}, {  380,    0}, { -380,    0}, -10};
static const arena_pose wheel_back_out = {{  -60,  560}, {  340, 1160}, { -660, 1400}, { 1160,  650}, {  380,    0}, { -380,    0}, -20};
static const arena_pose wheel_front_low ={{  -40,  720}, {  130, 1420}, { -280,  350}, {  470, 2170}, {  380,    0}, { -380,    0}, -15};
static const arena_pose wheel_front_out ={{  -60,  560}, {  340, 1160}, { 1160,  650}, { -660, 1400}, {  380,    0}, { -380,    0}, -20};
static const arena_pose wheel_finish =   {{   80,  820}, {  110, 1540}, { -360,  760}, {  440, 2280}, {  380,    0}, { -380,    0}, -30};
static const arena_pose wheel_settle =   {{  -60,  720}, {  230, 1380}, {  410,  770}, {  680, 1280}, {  380,    0}, { -380,    0},   5};

static const arena_move millwheel = {
    .name = "Millwheel", .kind = ARENA_SPECIAL, .command = "214L/M/H", .shortcut = "2S",
    .note = "Three rising blows. Projectiles pass through him, and so do air attacks as the first one rises.",
    .startup_ticks = 10, .active_ticks = 20, .recovery_ticks = 24,
    .hits = ARENA_HITS(
        {.limb = ARENA_BACK_HAND,  .weight = ARENA_MEDIUM, .damage = 30, .on_hit = -20, .on_block = -26,
         .delay_ticks = 0,  .active_ticks = 5, .radius_mm = 180, .push_mm = 30},
        {.limb = ARENA_FRONT_HAND, .weight = ARENA_MEDIUM, .damage = 30, .on_hit = -14, .on_block = -20,
         .delay_ticks = 8,  .active_ticks = 5, .radius_mm = 180, .push_mm = 30},
        {.limb = ARENA_BACK_HAND,  .weight = ARENA_HEAVY,  .damage = 60, .on_block = -13,
         .delay_ticks = 16, .active_ticks = 4, .radius_mm = 180, .launch = {3000, 6000}}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, .first_tick = 2, .ticks = 32, .against = ARENA_SHOTS},
                             {ARENA_INVULNERABLE, .first_tick = 4, .ticks = 8, .against = ARENA_AIR_STRIKES}),
    .poses = ARENA_KEYS({0, &stance}, {3, &wheel_load, ARENA_SLOW_DOWN}, {6, &wheel_back_low, ARENA_LINEAR},
                        {9, &wheel_back_out, ARENA_LINEAR}, {13, &wheel_front_low, ARENA_LINEAR},
                        {17, &wheel_front_out, ARENA_LINEAR}, {21, &wheel_back_low, ARENA_LINEAR},
                        {25, &wheel_back_out, ARENA_LINEAR}, {30, &wheel_finish, ARENA_SLOW_DOWN}, {37, &wheel_finish},
                        {46, &wheel_settle}, {53, &stance}),
};

/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose fault_raise =    {{  -60,  800}, { -190, 1510}, { -320, 1970}, { -470, 1880}, {  400,  420}, { -380,    0}, -10};
static const arena_pose fault_over =     {{    0,  780}, {  200, 1470}, {  780, 1940}, {  660, 2040}, {  540,  260}, { -380,    0},   0};
static const arena_pose fault_stamp =    {{    0,  520}, {  480, 1060}, { 1050,  440}, {  960,  350}, {  620,    0}, { -380,    0}, -10};

static const arena_move fault_line = {
    .name = "Fault Line", .kind = ARENA_SUPER, .command = "236236L/M/H", .shortcut = "3S", .meter_cost = 1000,
    .note = "An armoured charge, a heave and a hammer blow. Ends a combo on the ground.",
    .startup_ticks = 10, .active_ticks = 46, .recovery_ticks = 32,
    .hits = ARENA_HITS(
        {.limb = ARENA_TORSO,      .weight = ARENA_HEAVY, .damage = 70,  .on_hit = -52, .on_block = -56,
         .delay_ticks = 0,  .active_ticks = 10, .radius_mm = 320, .offset = {120, 0}, .push_mm = 60},
        {.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 80,  .on_block = -32,
         .delay_ticks = 17, .active_ticks = 8,  .radius_mm = 300, .launch = {500, 9500}, .push_mm = 60},
        {.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 180, .on_block = -22,
         .delay_ticks = 39, .active_ticks = 7,  .radius_mm = 360, .launch = {3000, -12000}, .flags = ARENA_HARD_KNOCKDOWN}),
    .windows = ARENA_WINDOWS({ARENA_ARMOR, .first_tick = 0, .ticks = 14, .hits = 1, .against = ARENA_STRIKES | ARENA_SHOTS}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(5, 9000, 0), ARENA_SPEED(19, 2400, 0), ARENA_SPEED(26, 0, 0)),
    .poses = ARENA_KEYS({0, &plough_load}, {3, &plough_load}, {6, &plough_push, ARENA_SPEED_UP},
                        {9, &plough_out, ARENA_LINEAR}, {13, &plough_step, ARENA_LINEAR},
                        {18, &plough_drive, ARENA_LINEAR}, {23, &uplift_load},
                        {26, &uplift_scoop, ARENA_SPEED_UP}, {31, &uplift_out, ARENA_SLOW_DOWN}, {42, &fault_raise},
                        {48, &fault_over, ARENA_SPEED_UP}, {52, &fault_stamp, ARENA_LINEAR}, {70, &fault_stamp},
                        {79, &plough_rise}, {87, &stance}),
};
/* clang-format on */
