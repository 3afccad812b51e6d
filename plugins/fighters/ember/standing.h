/* Standing normals. The combo tree runs from light to medium to heavy, standing or crouching at each step.
 *
 * A strike's keys follow one pattern: the stance, a wind-up, full extension on the first active tick (which
 * is startup_ticks - 1), a follow-through, and the stance again as the move ends. */
#pragma once

#include "stance.h"

#include <arena/move.h>

/* clang-format off */
/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose jab_load =      {{ -10,  800}, {   40, 1520}, {  360, 1270}, {  200, 1050}, {  310,    0}, { -310,    0},   4};
static const arena_pose jab_out =       {{  70,  810}, {  270, 1500}, {  920, 1360}, {  190,  980}, {  310,    0}, { -310,    0},  -8};

static const arena_move jab = {
    .name = "Jab", .command = "L", .note = "Quick, but passes over a crouching opponent.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 9,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 30, .on_hit = +3, .on_block = -1}),
    .cancels = ARENA_CANCELS({"Cross"}, {"Shin Kick"}),
    .poses = ARENA_KEYS({0, &stance}, {2, &jab_load}, {4, &jab_out, ARENA_SPEED_UP}, {8, &jab_out}, {16, &stance}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose cross_load =    {{ -60,  790}, {  -60, 1510}, {  580, 1270}, { -110,  860}, {  400,  110}, { -310,    0},   8};
static const arena_pose cross_out =     {{ 200,  660}, {  430, 1340}, {  130,  770}, { 1100, 1030}, {  620,    0}, { -310,    0}, -12};
static const arena_pose cross_held =    {{ 190,  670}, {  400, 1360}, {  110,  790}, { 1070, 1050}, {  620,    0}, { -310,    0}, -10};

static const arena_move cross = {
    .name = "Cross", .command = "M", .note = "A long punch to the body.",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 14,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_MEDIUM, .damage = 60, .on_hit = +3, .on_block = -2,
                        .radius_mm = 150, .offset = {-40, -100}}),
    .cancels = ARENA_CANCELS({"Roundhouse"}, {"Sweep"}),
    .poses = ARENA_KEYS({0, &stance}, {4, &cross_load, ARENA_SLOW_DOWN}, {7, &cross_out, ARENA_SPEED_UP},
                        {14, &cross_held}, {20, &front_returns, ARENA_LINEAR}, {24, &stance, ARENA_LINEAR}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose kick_coil =     {{  90,  780}, {  260, 1480}, {  580, 1230}, {   30,  830}, {  310,    0}, { -310,    0},  -5};
static const arena_pose kick_chamber =  {{ 240,  890}, {  100, 1600}, {  500, 1440}, { -100,  900}, {  310,    0}, {  330,  560},   8};
static const arena_pose kick_out =      {{ 380,  915}, {  -70, 1480}, {  330, 1380}, { -430,  900}, {  310,    0}, { 1320, 1090},  28};
static const arena_pose kick_held =     {{ 370,  910}, { -110, 1450}, {  290, 1330}, { -470,  900}, {  310,    0}, { 1310, 1030},  30};

static const arena_move roundhouse = {
    .name = "Roundhouse", .command = "H", .note = "Long reach. Cancel it into a special.",
    .startup_ticks = 12, .active_ticks = 4, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .damage = 90, .on_hit = +2, .on_block = -6}),
    .poses = ARENA_KEYS({0, &stance}, {3, &kick_coil}, {8, &kick_chamber}, {11, &kick_out, ARENA_SPEED_UP},
                        {18, &kick_held}, {25, &kick_chamber}, {30, &back_returns, ARENA_LINEAR},
                        {35, &stance, ARENA_SLOW_DOWN}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose heel_chamber =  {{-170,  870}, { -190, 1590}, {  280, 1400}, { -270,  960}, {  290,  620}, { -310,    0},   5};
static const arena_pose heel_swing =    {{-170,  900}, { -330, 1600}, {  150, 1250}, { -620, 1080}, {  700, 1230}, { -310,    0},   8};
static const arena_pose heel_top =      {{-150,  915}, { -480, 1550}, {  130, 1060}, { -900, 1000}, {  220, 1800}, { -310,    0},  10};
static const arena_pose heel_falling =  {{ -40,  895}, { -180, 1600}, {  160, 1100}, { -600, 1040}, {  730, 1460}, { -310,    0},  10};
static const arena_pose heel_strike =   {{ 110,  830}, {  170, 1550}, {  480, 1060}, { -350,  900}, { 1050,  830}, { -310,    0},  12};
static const arena_pose heel_down =     {{ 190,  680}, {  500, 1330}, {  640,  700}, {  -60,  720}, {  820,    0}, { -310,    0},   5};

static const arena_move falling_heel = {
    .name = "Falling Heel", .command = "6M", .note = "A slow overhead. Body Jab can follow it.",
    .startup_ticks = 22, .active_ticks = 3, .recovery_ticks = 16,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 65,
                        .on_hit = +6, .on_block = -5, .push_mm = 120}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &stance}, {6, &heel_chamber}, {9, &heel_swing, ARENA_LINEAR},
                        {14, &heel_top, ARENA_SLOW_DOWN}, {17, &heel_top}, {20, &heel_falling, ARENA_SPEED_UP},
                        {21, &heel_strike}, {25, &heel_down, ARENA_LINEAR}, {30, &heel_down},
                        {36, &front_returns, ARENA_LINEAR}, {40, &stance, ARENA_LINEAR}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose high_chamber =  {{-130,  820}, { -260, 1530}, {  230, 1370}, { -200,  950}, {  260,  600}, { -310,    0},  -5};
static const arena_pose high_out =      {{ -60,  890}, { -560, 1410}, {  -60, 1330}, { -800,  740}, {  570, 1600}, { -310,    0},  10};
static const arena_pose high_held =     {{ -70,  895}, { -590, 1390}, { -100, 1290}, { -830,  730}, {  480, 1670}, { -310,    0},  12};

static const arena_move high_kick = {
    .name = "High Kick", .command = "4H", .note = "Beats jump attacks. Misses a crouching opponent unless close.",
    .startup_ticks = 10, .active_ticks = 5, .recovery_ticks = 21,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .damage = 80, .on_hit = -1, .on_block = -9,
                        .radius_mm = 160}),
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 4, .ticks = 10, .against = ARENA_AIR_STRIKES}),
    .poses = ARENA_KEYS({0, &stance}, {6, &high_chamber}, {9, &high_out, ARENA_SPEED_UP}, {18, &high_held},
                        {26, &high_chamber}, {35, &stance}),
};
/* clang-format on */
