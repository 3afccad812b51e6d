/* The crouching and air normals, which both stances share. */
#pragma once

#include "poses.h"

/* clang-format off */
/*                                      hips           head           front hand     back hand      front foot     back foot     nod */
static const arena_pose nip_load =     {{  -70,  470}, {  120, 1160}, {  340,  850}, { -340,  570}, {  310,    0}, { -310,    0},  -4};
static const arena_pose nip_out =      {{   50,  465}, {  470, 1050}, { 1080,  720}, { -240,  760}, {  310,    0}, { -310,    0}, -22};
static const arena_pose skim_load =    {{ -110,  460}, {  -40, 1170}, {  380,  890}, { -430,  480}, {  280,  190}, { -310,    0},   5};
static const arena_pose skim_out =     {{  110,  480}, { -400,  980}, {  250,  850}, { -620,  260}, { 1020,   90}, { -310,    0},  35};
static const arena_pose reed_load =    {{  -40,  450}, {  520,  900}, {  640,  150}, {  420,  150}, {  310,    0}, { -310,    0}, -30};
static const arena_pose reed_swing =   {{  150,  480}, {  280, 1190}, {  600,  650}, { -200,  700}, {  310,    0}, {  280,  220},   0};
static const arena_pose reed_out =     {{  400,  330}, { -190,  740}, {  300,  930}, { -330,   50}, {  310,    0}, { 1420,   70},  40};
static const arena_pose reed_spent =   {{  390,  330}, { -220,  700}, {  150, 1020}, { -340,   50}, {  310,    0}, { 1380,  170},  45};
static const arena_pose swat_load =    {{    0,  950}, {  150, 1650}, {  380, 1560}, { -380, 1250}, {  200,  520}, { -160,  480},   5};
static const arena_pose swat_out =     {{   30,  950}, {  400, 1570}, {  880, 1020}, { -330, 1500}, {  130,  500}, { -300,  520},   0};
static const arena_pose split_load =   {{    0,  950}, {  130, 1660}, {  450, 1400}, { -330, 1200}, {  220,  640}, {  -80,  560},  10};
static const arena_pose split_out =    {{    0,  950}, {  -30, 1670}, {  560, 1850}, { -640, 1700}, {  950,  620}, { -950,  720},  10};
static const arena_pose stamp_load =   {{    0, 1050}, {  -90, 1760}, {  380, 2050}, { -480, 1900}, {  400,  900}, {  280,  820},  20};
static const arena_pose stamp_out =    {{  120,  900}, { -430, 1360}, {   60, 1750}, { -850, 1600}, {  860,  310}, {  720,  200},  40};

static const arena_move nip = {
    .name = "Nip", .command = "2L",
    .startup_ticks = 5, .active_ticks = 2, .recovery_ticks = 9,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 30, .on_hit = +3, .on_block = -1, .push_mm = 140}),
    .cancels = ARENA_CANCELS({"Ankle Skim"}, {"Long Palm"}, {"Long Heel"}),
    .poses = ARENA_KEYS({0, &perch}, {2, &nip_load}, {4, &nip_out, ARENA_SPEED_UP}, {7, &nip_out}, {15, &perch}),
};

static const arena_move ankle_skim = {
    .name = "Ankle Skim", .command = "2M",
    .note = "A low that leads into specials.",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 15,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_LOW, .damage = 52, .on_hit = +1, .on_block = -4}),
    .cancels = ARENA_CANCELS({"Low Mist"}),
    .poses = ARENA_KEYS({0, &perch}, {4, &skim_load, ARENA_SLOW_DOWN}, {7, &skim_out, ARENA_SPEED_UP}, {13, &skim_out}, {19, &skim_load}, {25, &perch}),
};

static const arena_move low_mist = {
    .name = "Low Mist", .command = "2H",
    .note = "A sweep that knocks down. Unsafe when blocked.",
    .startup_ticks = 11, .active_ticks = 3, .recovery_ticks = 24,
    .flags = ARENA_NO_FREE_CANCELS,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 82, .on_block = -12,
                        .launch = {1200, 4000}, .flags = ARENA_HARD_KNOCKDOWN}),
    .poses = ARENA_KEYS({0, &perch}, {4, &reed_load, ARENA_SLOW_DOWN}, {7, &reed_swing, ARENA_LINEAR}, {10, &reed_out, ARENA_LINEAR},
                        {21, &reed_spent, ARENA_SLOW_DOWN}, {29, &reed_swing}, {36, &perch, ARENA_LINEAR}),
};

static const arena_move swat = {
    .name = "Swat", .command = "j.L",
    .startup_ticks = 4, .active_ticks = 6, .recovery_ticks = 9, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .level = ARENA_OVERHEAD, .damage = 26, .on_hit = +10, .on_block = +5}),
    .poses = ARENA_KEYS({0, &curl}, {1, &swat_load}, {3, &swat_out, ARENA_SPEED_UP}, {10, &swat_out}, {18, &curl}),
};

static const arena_move moth_wings = {
    .name = "Moth Wings", .command = "j.M",
    .note = "A long split kick, for meeting a jump in the air.",
    .startup_ticks = 7, .active_ticks = 6, .recovery_ticks = 12, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_OVERHEAD,
                        .damage = 46, .on_hit = +13, .on_block = +7}),
    .poses = ARENA_KEYS({0, &curl}, {3, &split_load}, {6, &split_out, ARENA_SPEED_UP}, {14, &split_out}, {24, &curl}),
};

static const arena_move double_stamp = {
    .name = "Double Stamp", .command = "j.H",
    .startup_ticks = 10, .active_ticks = 5, .recovery_ticks = 16, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 72, .on_hit = +16, .on_block = +9, .radius_mm = 135}),
    .poses = ARENA_KEYS({0, &curl}, {6, &stamp_load, ARENA_SLOW_DOWN}, {9, &stamp_out, ARENA_SPEED_UP}, {17, &stamp_out}, {30, &curl}),
};
/* clang-format on */
