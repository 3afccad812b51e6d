/* Granite's normals: slow, long and heavy. Each follows the poses that it uses. */
#pragma once

#include "poses.h"

/* clang-format off */

/* Standing */

/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose palm_load =      {{ -130,  770}, {   80, 1460}, {  230,  990}, {  380, 1140}, {  380,    0}, { -380,    0},  10};
static const arena_pose palm_out =       {{ -130,  630}, {  250, 1240}, {  760,  740}, { -180,  730}, {  380,    0}, { -380,    0}, -14};

static const arena_move palm = {
    .name = "Slab Palm", .command = "L",
    .startup_ticks = 6, .active_ticks = 3, .recovery_ticks = 11,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 35, .on_hit = +3, .on_block = -1}),
    .cancels = ARENA_CANCELS({"Gut Shovel"}, {"Root Kick"}),
    .poses = ARENA_KEYS({0, &stance}, {2, &palm_load}, {5, &palm_out, ARENA_SPEED_UP}, {9, &palm_out}, {19, &stance}),
};

static const arena_pose shovel_load =    {{ -170,  700}, {  -40, 1410}, {  390, 1200}, { -530,  920}, {  380,    0}, { -380,    0},  18};
static const arena_pose shovel_swing =   {{  -90,  600}, {  250, 1240}, {  480,  880}, {  220,  470}, {  380,    0}, { -380,    0},   0};
static const arena_pose shovel_out =     {{  -10,  560}, {  430, 1130}, {  -90,  620}, {  970,  690}, {  380,    0}, { -380,    0}, -22};
static const arena_pose shovel_after =   {{   30,  600}, {  430, 1200}, {  -30,  650}, {  920, 1060}, {  380,    0}, { -380,    0}, -18};

static const arena_move shovel = {
    .name = "Gut Shovel", .command = "M",
    .startup_ticks = 9, .active_ticks = 3, .recovery_ticks = 16,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_MEDIUM, .damage = 60, .on_hit = +3, .on_block = -3}),
    .cancels = ARENA_CANCELS({"Boulder Fist"}, {"Capstone"}, {"Clear Cut"}),
    .poses = ARENA_KEYS({0, &stance}, {4, &shovel_load, ARENA_SLOW_DOWN}, {6, &shovel_swing, ARENA_SPEED_UP},
                        {8, &shovel_out, ARENA_LINEAR}, {11, &shovel_out}, {16, &shovel_after}, {27, &stance}),
};

static const arena_pose capstone_load =  {{ -110,  790}, { -330, 1470}, {  260, 1140}, {  210, 1370}, {  380,    0}, { -380,    0}, -25};
static const arena_pose capstone_out =   {{   20,  600}, {  620, 1000}, {  140,  490}, {  -20,  670}, {  380,    0}, { -380,    0},  25};
static const arena_pose capstone_after = {{    0,  570}, {  620,  930}, {  270,  330}, {   90,  460}, {  380,    0}, { -380,    0},  35};

static const arena_move capstone = {
    .name = "Capstone", .command = "6M", .note = "A headbutt that leaves him close and first to act, even on block.",
    .startup_ticks = 15, .active_ticks = 3, .recovery_ticks = 15,
    .hits = ARENA_HITS({.limb = ARENA_HEAD, .weight = ARENA_MEDIUM, .damage = 65, .on_hit = +3, .on_block = +1,
                        .radius_mm = 260, .offset = {-40, -40}, .push_mm = 100}),
    .poses = ARENA_KEYS({0, &stance}, {9, &capstone_load, ARENA_SLOW_DOWN}, {14, &capstone_out, ARENA_SPEED_UP},
                        {21, &capstone_after}, {32, &stance}),
};

static const arena_pose boulder_draw =   {{ -150,  780}, { -100, 1500}, {  400, 1340}, { -460,  910}, {  400,  130}, { -380,    0},  12};
static const arena_pose boulder_load =   {{ -230,  790}, { -450, 1470}, {  170, 1370}, {-1120, 1570}, {  330,  340}, { -380,    0},  28};
static const arena_pose boulder_over =   {{    0,  760}, {  170, 1460}, {  480, 1060}, {  300, 2200}, {  560,  260}, { -380,    0},   5};
static const arena_pose boulder_out =    {{   30,  530}, {  510, 1070}, { -120,  650}, { 1130,  550}, {  720,    0}, { -380,    0}, -20};
static const arena_pose boulder_after =  {{  170,  540}, {  750,  960}, {   20,  770}, {  980,  330}, {  720,    0}, { -380,    0}, -20};
static const arena_pose boulder_back =   {{   40,  740}, {  400, 1360}, {  630,  910}, {  590,  730}, {  540,  170}, { -380,    0},   0};

static const arena_move boulder = {
    .name = "Boulder Fist", .command = "H", .note = "Armoured against one hit from tick 7, but not against lows.",
    .startup_ticks = 16, .active_ticks = 4, .recovery_ticks = 23,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_HEAVY, .damage = 92, .on_hit = +1, .on_block = -8}),
    .windows = ARENA_WINDOWS({ARENA_ARMOR, .first_tick = 6, .ticks = 11, .hits = 1,
                              .against = ARENA_GROUND_STRIKES | ARENA_AIR_STRIKES | ARENA_SHOTS}),
    .poses = ARENA_KEYS({0, &stance}, {4, &boulder_draw, ARENA_LINEAR}, {9, &boulder_load, ARENA_SLOW_DOWN},
                        {13, &boulder_over, ARENA_SPEED_UP}, {15, &boulder_out, ARENA_LINEAR}, {19, &boulder_out},
                        {26, &boulder_after}, {35, &boulder_back}, {42, &stance}),
};

static const arena_pose sledge_lift =    {{  -70,  820}, {   10, 1540}, {  560, 1590}, {  550, 1540}, {  380,    0}, { -380,    0},   0};
static const arena_pose sledge_load =    {{  -20,  830}, { -220, 1520}, { -420, 1940}, { -520, 1860}, {  380,    0}, { -380,    0}, -10};
static const arena_pose sledge_over =    {{   60,  810}, {  280, 1490}, {  820, 2000}, {  720, 2080}, {  380,    0}, { -380,    0},   0};
static const arena_pose sledge_out =     {{  -90,  560}, {  430, 1060}, { 1070,  620}, { 1030,  540}, {  380,    0}, { -380,    0}, -15};
static const arena_pose sledge_after =   {{ -100,  520}, {  540,  860}, {  820,  260}, {  750,  210}, {  380,    0}, { -380,    0}, -10};

static const arena_move sledge = {
    .name = "Sledge", .command = "6H", .note = "An overhead that bounces them off the floor.",
    .startup_ticks = 25, .active_ticks = 3, .recovery_ticks = 26,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 80,
                        .on_block = -8, .launch = {700, -9000}, .flags = ARENA_GROUND_BOUNCE}),
    .poses = ARENA_KEYS({0, &stance}, {6, &sledge_lift, ARENA_SPEED_UP}, {15, &sledge_load, ARENA_SLOW_DOWN},
                        {18, &sledge_load}, {22, &sledge_over, ARENA_SPEED_UP}, {24, &sledge_out, ARENA_LINEAR},
                        {27, &sledge_after, ARENA_SLOW_DOWN}, {39, &sledge_after}, {53, &stance}),
};

/* Crouching */

/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose knuckle_load =   {{ -230,  430}, {  230,  980}, {  340,  630}, {  250,  200}, {  380,    0}, { -380,    0}, -14};
static const arena_pose knuckle_out =    {{ -230,  430}, {  320,  890}, {  830,  530}, {  180,  140}, {  380,    0}, { -380,    0}, -28};

static const arena_move knuckle = {
    .name = "Knuckle Rap", .command = "2L",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 12,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 30, .on_hit = +2, .on_block = -2}),
    .cancels = ARENA_CANCELS({"Gut Shovel"}, {"Root Kick"}),
    .poses = ARENA_KEYS({0, &crouch}, {2, &knuckle_load}, {4, &knuckle_out, ARENA_SPEED_UP}, {9, &knuckle_out}, {19, &crouch}),
};

static const arena_pose root_load =      {{ -170,  470}, { -170, 1190}, {  260, 1080}, { -510,  540}, {  330,  260}, { -380,    0},  20};
static const arena_pose root_out =       {{  140,  470}, { -260, 1070}, {  290,  980}, { -480,  330}, { 1060,  120}, { -380,    0},  38};

static const arena_move root_kick = {
    .name = "Root Kick", .command = "2M", .note = "A low.",
    .startup_ticks = 9, .active_ticks = 3, .recovery_ticks = 17,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_LOW, .damage = 55,
                        .on_hit = +1, .on_block = -4}),
    .cancels = ARENA_CANCELS({"Boulder Fist"}, {"Clear Cut"}),
    .poses = ARENA_KEYS({0, &crouch}, {4, &root_load, ARENA_SLOW_DOWN}, {8, &root_out, ARENA_SPEED_UP}, {14, &root_out},
                        {21, &root_load}, {28, &crouch}),
};

static const arena_pose uplift_load =    {{ -230,  420}, {  380,  800}, {  150,  180}, {    0,  230}, {  380,    0}, { -380,    0}, -25};
static const arena_pose uplift_scoop =   {{  -80,  520}, {  340, 1100}, { 1070,  680}, {  990,  550}, {  380,    0}, { -380,    0}, -25};
static const arena_pose uplift_out =     {{  110,  800}, {  190, 1520}, {  580, 2140}, {  380, 2180}, {  380,    0}, { -380,    0}, -30};
static const arena_pose uplift_after =   {{   70,  820}, {  -10, 1540}, {  180, 2030}, { -120, 2030}, {  380,    0}, { -380,    0}, -30};
static const arena_pose uplift_down =    {{ -100,  600}, {  220, 1250}, {  650, 1170}, {  600,  910}, {  380,    0}, { -380,    0}, -10};

static const arena_move uplift = {
    .name = "Uplift", .command = "2H", .note = "An anti-air that launches. Air attacks miss him as he rises.",
    .startup_ticks = 11, .active_ticks = 6, .recovery_ticks = 27,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 85, .on_block = -12,
                        .radius_mm = 180, .launch = {1300, 9000}}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, .first_tick = 6, .ticks = 9, .against = ARENA_AIR_STRIKES}),
    .poses = ARENA_KEYS({0, &crouch}, {6, &uplift_load, ARENA_SLOW_DOWN}, {10, &uplift_scoop, ARENA_SPEED_UP},
                        {14, &uplift_out, ARENA_SLOW_DOWN}, {23, &uplift_after}, {34, &uplift_down, ARENA_SPEED_UP},
                        {43, &crouch, ARENA_SLOW_DOWN}),
};

static const arena_pose cut_load =       {{ -260,  450}, {   30, 1110}, {  390,  800}, { -650, 1010}, {  380,    0}, { -380,    0},  10};
static const arena_pose cut_swing =      {{ -200,  440}, {  350,  900}, {  470,  470}, {  100,  180}, {  380,    0}, { -380,    0}, -20};
static const arena_pose cut_out =        {{ -130,  420}, {  550,  640}, { -120,  560}, {  990,  210}, {  380,    0}, { -380,    0}, -45};
static const arena_pose cut_after =      {{ -110,  440}, {  560,  710}, { -130,  670}, { 1060,  470}, {  380,    0}, { -380,    0}, -45};

static const arena_move clear_cut = {
    .name = "Clear Cut", .command = "3H", .note = "A long low sweep that knocks down.",
    .startup_ticks = 14, .active_ticks = 4, .recovery_ticks = 26,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 95,
                        .on_block = -14, .launch = {900, 4500}, .flags = ARENA_HARD_KNOCKDOWN}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &crouch}, {3, &cut_swing, ARENA_LINEAR}, {8, &cut_load, ARENA_SLOW_DOWN},
                        {11, &cut_swing, ARENA_SPEED_UP}, {13, &cut_out, ARENA_LINEAR}, {17, &cut_out}, {26, &cut_after},
                        {43, &crouch}),
};

/* In the air */

/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose chop_load =      {{    0,  950}, {  150, 1650}, {  440, 1760}, {  330, 1090}, {  380,  480}, { -160,  400},  10};
static const arena_pose chop_out =       {{    0,  950}, {  480, 1490}, {  900,  920}, {   80, 1050}, {  240,  420}, { -380,  400},   0};

static const arena_move chop = {
    .name = "Chisel", .command = "j.L",
    .startup_ticks = 6, .active_ticks = 6, .recovery_ticks = 10, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .level = ARENA_OVERHEAD, .damage = 35,
                        .on_hit = +10, .on_block = +6}),
    .poses = ARENA_KEYS({0, &tuck}, {2, &chop_load}, {5, &chop_out, ARENA_SPEED_UP}, {13, &chop_out}, {21, &drop}),
};

static const arena_pose boots_load =     {{    0,  950}, { -170, 1650}, {  320, 1330}, {  180, 1130}, {  400,  800}, {  300,  680},  25};
static const arena_pose boots_out =      {{  160,  900}, { -480, 1240}, {   10,  890}, { -660,  740}, { 1120,  680}, { 1020,  470},  45};

static const arena_move boots = {
    .name = "Both Boots", .command = "j.M",
    .startup_ticks = 9, .active_ticks = 6, .recovery_ticks = 14, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_OVERHEAD, .damage = 65,
                        .on_hit = +13, .on_block = +8, .radius_mm = 180}),
    .poses = ARENA_KEYS({0, &tuck}, {4, &boots_load, ARENA_SLOW_DOWN}, {8, &boots_out, ARENA_SPEED_UP}, {17, &boots_out},
                        {28, &drop}),
};

static const arena_pose rockfall_load =  {{    0, 1000}, { -170, 1700}, {  110, 2130}, { -270, 2170}, {  200,  380}, { -200,  320}, -15};
static const arena_pose rockfall_out =   {{ -140,  760}, {  570,  890}, { 1070, 1020}, {  920, 1320}, { -980,  820}, { -860, 1100}, -45};

static const arena_move rockfall = {
    .name = "Rockfall", .command = "j.H", .note = "He lands on them with his whole body.",
    .startup_ticks = 12, .active_ticks = 9, .recovery_ticks = 14, .landing_ticks = 4,
    .hits = ARENA_HITS({.limb = ARENA_TORSO, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 95,
                        .on_hit = +15, .on_block = +9, .radius_mm = 260, .push_mm = 180}),
    .poses = ARENA_KEYS({0, &tuck}, {6, &rockfall_load, ARENA_SLOW_DOWN}, {11, &rockfall_out, ARENA_SPEED_UP},
                        {22, &rockfall_out}, {29, &tuck}, {34, &drop}),
};
/* clang-format on */
