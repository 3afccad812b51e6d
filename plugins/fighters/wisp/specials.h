/* The changes of stance, the specials and the super. */
#pragma once

#include "flow.h"
#include "lantern.h"
#include "normals.h"
#include "prowl.h"

/* clang-format off */
/*                                      hips           head           front hand     back hand      front foot     back foot     nod */
static const arena_pose sink_sweep =   {{  -60,  740}, {  230, 1400}, {  760, 1250}, { -450, 1500}, {  310,    0}, { -310,    0}, -10};
static const arena_pose sink_deep =    {{ -170,  520}, {  460,  870}, {  680,  200}, { -200, 1200}, {  310,    0}, { -310,    0}, -50};
static const arena_pose rise_stretch = {{    0,  960}, {  -50, 1680}, {  380, 2000}, { -400, 1050}, {  310,   90}, { -310,   90}, -12};
static const arena_pose rush_load =    {{ -140,  640}, {  200, 1270}, {  130,  680}, { -480,  950}, {  310,    0}, { -310,    0}, -20};
static const arena_pose rush_fly =     {{   60,  700}, {  640, 1130}, {  330,  540}, { -140, 1000}, {  420,  260}, { -600,  200}, -42};
static const arena_pose rush_out =     {{  220,  660}, {  730, 1170}, { 1380, 1060}, { -120, 1130}, {  560,    0}, { -420,    0}, -35};
static const arena_pose knee_load =    {{   40,  700}, {  330, 1360}, {  760, 1200}, {   60,  620}, {  420,  120}, { -380,   90}, -10};
static const arena_pose knee_out =     {{  330, 1020}, {  200, 1730}, {  -30, 1030}, { -260, 1160}, {  180,  110}, {  520,  640},  20};
static const arena_pose blast_load =   {{  100,  950}, { -130, 1630}, {  300, 1400}, { -480, 1250}, {  260,  330}, {  300,  620},  15};
static const arena_pose blast_out =    {{  380,  980}, { -300, 1220}, {  170, 1520}, { -760,  950}, {  130,  420}, { 1420, 1060},  45};
static const arena_pose glass_open =   {{ -170,  720}, { -330, 1420}, {  400, 1520}, {  330,  900}, {  310,    0}, { -310,    0},  18};
static const arena_pose glass_fail =   {{  -30,  740}, {  200, 1420}, {  620, 1000}, {  150,  780}, {  310,    0}, { -310,    0},  15};
static const arena_pose glass_turn =   {{ -200,  700}, { -430, 1380}, {  130, 1620}, { -520,  850}, {  310,    0}, { -310,    0},  20};
static const arena_pose flip_load =    {{  -30,  480}, {  380, 1070}, {  250,  400}, { -250,  620}, {  310,    0}, { -310,    0}, -25};
static const arena_pose flip_kick =    {{  200,  950}, { -270, 1500}, {  250,  900}, { -660,  950}, { 1000, 1620}, {  100,   60},  10};
static const arena_pose flip_arch =    {{  100,  950}, { -250, 1580}, { -330,  850}, { -650, 1050}, {  800, 1580}, { -130,  170}, -25};
static const arena_pose under_out =    {{  150,  230}, { -480,  580}, {  150,  700}, { -640,   60}, { 1160,  100}, {  420,   90},  45};
static const arena_pose under_up =     {{  -40,  330}, { -330,  990}, {  330,  800}, { -620,  200}, {  700,  160}, {  -60,  170},  20};
static const arena_pose fade =         {{  -60,  480}, {  380, 1050}, {  560,  700}, { -280,  520}, {  310,    0}, { -310,    0},  45};
static const arena_pose appear =       {{  -60,  700}, {  200, 1370}, {  700, 1500}, { -540, 1500}, {  310,    0}, { -310,    0}, -15};
static const arena_pose dive_load =    {{    0, 1050}, {   60, 1770}, {  480, 1950}, { -520, 1900}, {  260,  760}, {  -60,  700},  15};
static const arena_pose dive_out =     {{   60,  900}, { -380, 1470}, {   60, 2000}, { -880, 1650}, {  680,  150}, {  130,  520},  40};
static const arena_pose blaze_load =   {{ -130,  640}, {  -80, 1360}, {  480, 1550}, { -700, 1400}, {  310,    0}, { -310,    0},  10};
static const arena_pose blaze_front =  {{  200,  760}, {  600, 1360}, { 1260, 1220}, { -150, 1000}, {  480,  110}, { -480,  170}, -25};
static const arena_pose blaze_back =   {{  220,  740}, {  660, 1310}, {  -60,  900}, { 1330, 1080}, {  420,  170}, { -520,  110}, -28};
static const arena_pose blaze_draw =   {{   90,  790}, {  260, 1490}, {  480, 1050}, {  420,  980}, {  380,  200}, { -330,  130},  -8};
static const arena_pose blaze_heel =   {{  280,  850}, { -250, 1340}, {  280, 1430}, { -700,  850}, { 1300,  930}, { -130,  120},  40};

static const arena_move sink = {
    .name = "Sink", .kind = ARENA_SPECIAL, .command = "5S", .stance = "Lantern",
    .note = "Changes to Prowl, which ducks high jabs. Hits just after it build Flow. Cuts a normal short, unless the stance changed in the last two seconds.",
    .startup_ticks = 4, .recovery_ticks = 9,
    .actions = ARENA_ACTIONS(ARENA_STANCE(3, "Prowl"), ARENA_ADD(3, "Afterglow", AFTERGLOW_TICKS)),
    .poses = ARENA_KEYS({0, &lantern}, {3, &sink_sweep, ARENA_LINEAR}, {7, &sink_deep, ARENA_SLOW_DOWN}, {12, &prowl}),
};

static const arena_move rise = {
    .name = "Rise", .kind = ARENA_SPECIAL, .command = "5S", .stance = "Prowl",
    .note = "Changes to Lantern. Hits just after it build Flow. Cuts a normal short, unless the stance changed in the last two seconds.",
    .startup_ticks = 4, .recovery_ticks = 9,
    .actions = ARENA_ACTIONS(ARENA_STANCE(3, "Lantern"), ARENA_ADD(3, "Afterglow", AFTERGLOW_TICKS)),
    .poses = ARENA_KEYS({0, &prowl}, {3, &sink_sweep, ARENA_LINEAR}, {7, &rise_stretch, ARENA_SLOW_DOWN}, {12, &lantern}),
};

static const arena_move first_spark = {
    .name = "First Spark", .kind = ARENA_SPECIAL, .command = "236L/M/H", .shortcut = "6S", .stance = "Lantern",
    .note = "A rushing palm. When it connects, press again for Second Spark.",
    .startup_ticks = 13, .active_ticks = 3, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_MEDIUM, .damage = 80, .on_hit = 0, .on_block = -4}),
    .cancels = ARENA_CANCELS({"Second Spark", 16}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(5, 10000, 0), ARENA_SPEED(13, 0, 0)),
    .poses = ARENA_KEYS({0, &lantern}, {4, &rush_load, ARENA_SLOW_DOWN}, {7, &rush_fly, ARENA_LINEAR}, {10, &rush_fly},
                        {12, &rush_out, ARENA_LINEAR}, {22, &rush_out}, {29, &knee_load, ARENA_LINEAR}, {34, &lantern, ARENA_LINEAR}),
};

static const arena_move second_spark = {
    .name = "Second Spark", .kind = ARENA_SPECIAL, .command = "L/M/H", .shortcut = "S", .flags = ARENA_ONLY_AS_CANCEL,
    .note = "A flying knee. Press again for Last Spark, or with down for the low Stray Spark.",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_BACK_KNEE, .weight = ARENA_MEDIUM, .damage = 50, .on_hit = -1, .on_block = -8, .radius_mm = 170}),
    .cancels = ARENA_CANCELS({"Last Spark", 16}, {"Stray Spark", 16}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(1, 6000, 0), ARENA_SPEED(9, 0, 0)),
    .poses = ARENA_KEYS({0, &rush_out}, {3, &knee_load}, {7, &knee_out, ARENA_SPEED_UP}, {13, &knee_out}, {22, &alight}, {30, &lantern}),
};

static const arena_move last_spark = {
    .name = "Last Spark", .kind = ARENA_SPECIAL, .command = "L/M/H", .shortcut = "S", .flags = ARENA_ONLY_AS_CANCEL,
    .note = "Ends the rush with a kick that sends them flying. Unsafe when blocked.",
    .startup_ticks = 10, .active_ticks = 3, .recovery_ticks = 26,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .damage = 95, .on_block = -15, .launch = {6000, 5500}}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(1, 2000, 0), ARENA_SPEED(12, 0, 0)),
    .poses = ARENA_KEYS({0, &knee_out}, {5, &blast_load}, {9, &blast_out, ARENA_SPEED_UP}, {16, &blast_out}, {22, &blast_load},
                        {28, &alight, ARENA_SPEED_UP}, {38, &lantern}),
};

static const arena_move stray_spark = {
    .name = "Stray Spark", .kind = ARENA_SPECIAL, .command = "2L/M/H", .shortcut = "2S", .flags = ARENA_ONLY_AS_CANCEL,
    .note = "Ends the rush with a low, and in Prowl. Unsafe when blocked.",
    .startup_ticks = 15, .active_ticks = 3, .recovery_ticks = 24,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 75, .on_block = -14, .launch = {1200, 4000}}),
    .actions = ARENA_ACTIONS(ARENA_STANCE(7, "Prowl")),
    .poses = ARENA_KEYS({0, &knee_out}, {7, &reed_load}, {11, &reed_swing, ARENA_LINEAR}, {14, &reed_out, ARENA_LINEAR},
                        {25, &reed_spent, ARENA_SLOW_DOWN}, {33, &reed_swing}, {40, &prowl, ARENA_LINEAR}),
};

static const arena_move looking_glass = {
    .name = "Looking Glass", .kind = ARENA_SPECIAL, .command = "214L/M/H", .shortcut = "4S", .stance = "Lantern",
    .note = "Parries strikes and projectiles, builds Flow, and answers with Reflection. Loses to lows and throws.",
    .startup_ticks = 3, .active_ticks = 13, .recovery_ticks = 21,
    .windows = ARENA_WINDOWS({ARENA_PARRY, 2, 13, ARENA_GROUND_STRIKES | ARENA_AIR_STRIKES | ARENA_SHOTS, .move = "Reflection"}),
    .poses = ARENA_KEYS({0, &lantern}, {2, &glass_open, ARENA_SLOW_DOWN}, {15, &glass_open}, {24, &glass_fail}, {36, &lantern}),
};

static const arena_move reflection = {
    .name = "Reflection", .kind = ARENA_SPECIAL,
    .note = "The answer to a parry, which also reaches an attacker in the air.",
    .startup_ticks = 8, .active_ticks = 4, .recovery_ticks = 17,
    .hits = ARENA_HITS({.limb = ARENA_AREA, .offset = {500, 1250}, .radius_mm = 800, .weight = ARENA_HEAVY, .damage = 100, .on_block = -6,
                        .launch = {5000, 6000}}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 0, 12, ARENA_EVERYTHING}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(4, 7000, 0), ARENA_SPEED(8, 0, 0)),
    .poses = ARENA_KEYS({0, &glass_turn}, {4, &twin_load}, {7, &twin_out, ARENA_SPEED_UP}, {16, &twin_spent},
                        {22, &step_back, ARENA_LINEAR}, {27, &lantern, ARENA_LINEAR}),
};

static const arena_move undertow = {
    .name = "Undertow", .kind = ARENA_SPECIAL, .command = "236L/M/H", .shortcut = "6S", .stance = "Prowl",
    .note = "A low slide through projectiles that knocks down. Unsafe when blocked.",
    .startup_ticks = 12, .active_ticks = 9, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 100, .on_block = -15, .launch = {1800, 6000}}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 7, 13, ARENA_SHOTS}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(6, 8500, 0), ARENA_SPEED(17, 4000, 0), ARENA_SPEED(23, 0, 0)),
    .poses = ARENA_KEYS({0, &prowl}, {5, &wheel_load, ARENA_SLOW_DOWN}, {8, &skim_load, ARENA_LINEAR}, {11, &under_out, ARENA_LINEAR},
                        {24, &under_out}, {30, &under_up}, {35, &skim_load}, {40, &prowl}),
};

static const arena_move false_light = {
    .name = "False Light", .kind = ARENA_SPECIAL, .command = "214L/M/H", .shortcut = "4S", .stance = "Prowl",
    .note = "Vanishes and comes back 2.6 m ahead, past anybody in between. Open at both ends.",
    .startup_ticks = 12, .active_ticks = 1, .recovery_ticks = 14,
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 7, 8, ARENA_EVERYTHING}),
    .actions = ARENA_ACTIONS(ARENA_TELEPORT(11, 2600, 0)),
    .poses = ARENA_KEYS({0, &prowl}, {8, &fade, ARENA_SLOW_DOWN}, {11, &fade}, {15, &appear, ARENA_SLOW_DOWN}, {26, &prowl}),
};

static const arena_move updraft = {
    .name = "Updraft", .kind = ARENA_SPECIAL, .command = "623L/M/H", .shortcut = "2S",
    .note = "A back-flip kick that air attacks cannot touch. Very unsafe when blocked.",
    .startup_ticks = 7, .active_ticks = 6, .recovery_ticks = 32,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .damage = 120, .on_block = -22, .radius_mm = 170, .launch = {1800, 9500}}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 0, 13, ARENA_AIR_STRIKES}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(4, 2500, 0), ARENA_SPEED(7, 600, 7500)),
    .poses = ARENA_KEYS({0, &ready}, {3, &flip_load, ARENA_SLOW_DOWN}, {6, &flip_kick, ARENA_LINEAR, 10}, {12, &flip_arch, ARENA_LINEAR, -65},
                        {22, &ball, ARENA_LINEAR, -250}, {29, &curl, ARENA_LINEAR, -360}, {33, &alight, ARENA_LINEAR, -360},
                        {37, &alight, ARENA_LINEAR, -360}, {44, &ready, ARENA_SMOOTH, -360}),
};

static const arena_move kingfisher = {
    .name = "Kingfisher", .kind = ARENA_SPECIAL, .command = "j.236L/M/H", .shortcut = "j.S",
    .note = "A dive kick that either guard stops. The lower it strikes, the safer it is.",
    .startup_ticks = 11, .active_ticks = 30, .recovery_ticks = 6, .landing_ticks = 10,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .damage = 70, .on_hit = +2, .on_block = -2}),
    .windows = ARENA_WINDOWS({ARENA_FLOAT, 0, 41}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(0, 0, 900), ARENA_SPEED(10, 7500, -10000)),
    .poses = ARENA_KEYS({0, &curl}, {7, &dive_load, ARENA_SLOW_DOWN}, {10, &dive_out, ARENA_SPEED_UP}, {40, &dive_out}, {46, &glide}),
};

static const arena_move marsh_fire = {
    .name = "Marsh Fire", .kind = ARENA_SUPER, .command = "236236L/M/H", .shortcut = "8S", .meter_cost = 1000,
    .note = "Six blows, invulnerable as it starts. An airborne opponent falls out of it. Very unsafe when blocked.",
    .startup_ticks = 8, .active_ticks = 39, .recovery_ticks = 32,
    .hits = ARENA_HITS(
        {.limb = ARENA_FRONT_HAND, .weight = ARENA_MEDIUM, .damage =  45, .on_block = -40, .delay_ticks =  0, .active_ticks = 4, .radius_mm = 170},
        {.limb = ARENA_BACK_HAND,  .weight = ARENA_LIGHT,  .damage =  45, .on_block = -40, .delay_ticks =  6, .active_ticks = 3, .radius_mm = 170},
        {.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT,  .damage =  45, .on_block = -35, .delay_ticks = 12, .active_ticks = 3, .radius_mm = 170},
        {.limb = ARENA_BACK_KNEE,  .weight = ARENA_MEDIUM, .damage =  55, .on_block = -30, .delay_ticks = 18, .active_ticks = 3, .radius_mm = 200},
        {.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .damage =  60, .on_block = -25, .delay_ticks = 25, .active_ticks = 3, .radius_mm = 170},
        {.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY,  .damage = 170, .on_block = -22, .delay_ticks = 35, .active_ticks = 4, .radius_mm = 220,
         .launch = {3500, 11000}, .flags = ARENA_HARD_KNOCKDOWN}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 0, 10, ARENA_EVERYTHING}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(4, 11000, 0), ARENA_SPEED(10, 3000, 0), ARENA_SPEED(43, 0, 7500)),
    .poses = ARENA_KEYS({0, &blaze_load}, {3, &blaze_load}, {5, &rush_fly, ARENA_LINEAR}, {7, &blaze_front, ARENA_LINEAR}, {9, &blaze_front},
                        {11, &blaze_draw}, {13, &blaze_back}, {15, &blaze_back}, {17, &blaze_draw}, {19, &blaze_front}, {21, &blaze_front},
                        {25, &knee_out}, {27, &knee_out}, {29, &blaze_draw}, {32, &blaze_heel, ARENA_SPEED_UP}, {34, &blaze_heel},
                        {39, &flip_load}, {42, &flip_kick, ARENA_LINEAR, 10}, {48, &flip_arch, ARENA_LINEAR, -65},
                        {58, &ball, ARENA_LINEAR, -250}, {65, &curl, ARENA_LINEAR, -360}, {69, &alight, ARENA_LINEAR, -360},
                        {72, &alight, ARENA_LINEAR, -360}, {78, &ready, ARENA_SMOOTH, -360}),
};
/* clang-format on */
