/* Granite's two plain throws. Each is a grab, and the hold that it starts. */
#pragma once

#include "grips.h"

/* clang-format off */
static const arena_move quarry_toss = {
    .name = "Quarry Toss", .kind = ARENA_THROW, .command = "T", .note = "Lifts them overhead and hurls them down.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_AREA, .offset = {560, 1100}, .radius_mm = 260, .grab = "Quarry Toss (hold)"}),
    .poses = ARENA_KEYS({0, &stance}, {2, &arms_open}, {4, &reach, ARENA_SPEED_UP}, {7, &reach}, {14, &clutch_air}, {29, &stance}),
};

static const arena_move quarry_toss_hold = {
    .name = "Quarry Toss (hold)", .kind = ARENA_THROW,
    .startup_ticks = 39, .active_ticks = 1, .recovery_ticks = 24,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 130, .launch = {5000, -9000},
                        .flags = ARENA_HARD_KNOCKDOWN}),
    .poses = ARENA_KEYS({0, &grip}, {10, &dig_in}, {18, &heave, ARENA_SPEED_UP}, {26, &press, ARENA_SLOW_DOWN}, {33, &press},
                        {38, &swing_down, ARENA_SPEED_UP}, {42, &slam, ARENA_SLOW_DOWN}, {50, &slam}, {63, &stance}),
    .victim = ARENA_KEYS({ 0, &seized,   ARENA_SMOOTH,      0, { 760,    0}},
                         {10, &doubled,  ARENA_SMOOTH,      0, { 760,    0}},
                         {18, &dangling, ARENA_SPEED_UP,  -25, { 600, 1480}},
                         {26, &arched,   ARENA_SLOW_DOWN, -85, {-140, 2500}},
                         {33, &arched,   ARENA_SMOOTH,    -90, {-160, 2500}},
                         {38, &let_go,   ARENA_SPEED_UP,  -20, { 960,  800}}),
};

/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose hug =            {{ -130,  700}, {   20, 1400}, {  550,  850}, {  530,  970}, {  380,    0}, { -380,    0}, -20};
static const arena_pose hug_lift =       {{   60,  800}, { -160, 1480}, {  330, 1630}, {  380, 1480}, {  380,    0}, { -380,    0}, -30};
static const arena_pose hug_over =       {{  120,  700}, { -420, 1180}, { -380, 1710}, { -230, 1740}, {  380,    0}, { -380,    0}, -35};
static const arena_pose hug_after =      {{  120,  640}, { -500, 1000}, { -940, 1260}, { -790, 1430}, {  380,    0}, { -380,    0}, -35};
static const arena_pose hug_rise =       {{  -40,  760}, { -120, 1480}, {  250, 1780}, {  360, 1530}, {  380,    0}, { -380,    0}, -10};

static const arena_move overturn = {
    .name = "Overturn", .kind = ARENA_THROW, .command = "4T", .note = "Heaves them over his head, and so changes sides.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_AREA, .offset = {560, 1100}, .radius_mm = 260, .grab = "Overturn (hold)"}),
    .poses = ARENA_KEYS({0, &stance}, {2, &arms_open}, {4, &reach, ARENA_SPEED_UP}, {7, &reach}, {14, &clutch_air}, {29, &stance}),
};

static const arena_move overturn_hold = {
    .name = "Overturn (hold)", .kind = ARENA_THROW,
    .startup_ticks = 28, .active_ticks = 1, .recovery_ticks = 30,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 125, .launch = {-4200, 1500},
                        .flags = ARENA_HARD_KNOCKDOWN}),
    .poses = ARENA_KEYS({0, &grip}, {8, &hug}, {15, &dig_in}, {23, &hug_lift, ARENA_SPEED_UP}, {27, &hug_over, ARENA_LINEAR},
                        {33, &hug_after, ARENA_SLOW_DOWN}, {39, &hug_after}, {49, &hug_rise, ARENA_SPEED_UP},
                        {58, &stance, ARENA_SLOW_DOWN}),
    .victim = ARENA_KEYS({ 0, &seized,   ARENA_SMOOTH,     0, { 760,    0}},
                         { 8, &seized,   ARENA_SMOOTH,     0, { 640,    0}},
                         {15, &doubled,  ARENA_SMOOTH,     0, { 680,    0}},
                         {23, &dangling, ARENA_SPEED_UP,  25, { 400, 1680}},
                         {27, &seized,   ARENA_LINEAR,    65, {-420, 1230}}),
};
/* clang-format on */
