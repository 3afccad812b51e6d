/* Heron's specials and super. A shortcut needs no charge, so each is tuned to be fair without one. */
#pragma once

#include "poses.h"

/* clang-format off */
/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose quill_load =    {{-110,  880}, {-290, 1575}, { 330, 1330}, {-800, 1760}, { 230,  520}, REAR,          15};
static const arena_pose quill_swing =   {{ 130,  810}, { 220, 1520}, { 450, 1100}, { -60,  760}, { 620,  240}, REAR,           5};
static const arena_pose quill_out =     {{ 440,  660}, { 790, 1280}, { 170,  740}, {1380,  920}, { 880,    0}, REAR,         -15};
static const arena_pose quill_held =    {{ 455,  655}, { 815, 1270}, {  80,  840}, {1430, 1110}, { 880,    0}, REAR,         -15};
static const arena_pose quill_return =  {{  40,  820}, { 160, 1520}, { 380,  880}, {  60,  760}, { 400,  280}, REAR,           5};

static const arena_move quill = {
    .name = "Quill", .kind = ARENA_SPECIAL, .command = "[4]6L/M/H", .shortcut = "S",
    .note = "A slow blade with a quick recovery: walk in behind it",
    .startup_ticks = 13, .active_ticks = 1, .recovery_ticks = 25,
    .actions = ARENA_ACTIONS(ARENA_SPAWN(12, "Quill", 1250, 980)),
    .poses = ARENA_KEYS({0, &stand}, {6, &quill_load, ARENA_SLOW_DOWN}, {10, &quill_swing, ARENA_SPEED_UP},
                        {12, &quill_out, ARENA_LINEAR}, {24, &quill_held, ARENA_SLOW_DOWN},
                        {31, &quill_return, ARENA_LINEAR}, {38, &stand, ARENA_SLOW_DOWN}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose moon_load =     {{ -60,  450}, { 240, 1100}, { 330,  480}, {-380,  700}, LEAD,         REAR,         -10};
static const arena_pose moon_kick =     {{ 120,  800}, {-130, 1470}, { 200,  900}, {-620, 1050}, {1060,  760}, {-120,   60},   0};
static const arena_pose moon_arc =      {{   0,  950}, {-260, 1620}, { 130, 1000}, {-740, 1180}, { 900, 1230}, {-160,   40}, -30};
static const arena_pose moon_tuck =     {{   0,  950}, { 260, 1600}, { 420, 1000}, { 200,  900}, { 240,  520}, {  60,  480},  30};
static const arena_pose moon_open =     {{   0,  930}, {  80, 1640}, { 660, 1560}, {-600, 1600}, { 400,  130}, {-140,   60},  15};
static const arena_pose moon_land =     {{ -70,  430}, { 290, 1050}, { 680,  480}, {-400, 1000}, LEAD,         REAR,          20};

static const arena_move moonrise = {
    .name = "Moonrise", .kind = ARENA_SPECIAL, .command = "[2]8L/M/H", .shortcut = "6S",
    .note = "A somersault kick that no strike can stop as it starts. Very unsafe",
    .startup_ticks = 7, .active_ticks = 9, .recovery_ticks = 45,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .damage = 105, .on_block = -34, .radius_mm = 170,
                        .launch = {2600, 11000}}),
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 0, .ticks = 9, .against = ARENA_STRIKES},
                             {.kind = ARENA_INVULNERABLE, .first_tick = 9, .ticks = 5, .against = ARENA_AIR_STRIKES}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(4, 4000, 0), ARENA_SPEED(7, 600, 8600)),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &crouch}, {3, &moon_load}, {6, &moon_kick, ARENA_LINEAR}, {10, &moon_arc, ARENA_LINEAR, -40},
                        {18, &moon_arc, ARENA_LINEAR, -150}, {29, &moon_tuck, ARENA_LINEAR, -290},
                        {39, &moon_open, ARENA_SLOW_DOWN, -360}, {43, &moon_open, ARENA_LINEAR, -360},
                        {47, &moon_land, ARENA_LINEAR, -360}, {52, &moon_land, ARENA_LINEAR, -360},
                        {60, &stand, ARENA_SMOOTH, -360}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose sow_load =      {{ -60,  780}, { 260, 1420}, {  50,  760}, {-350, 1560}, {  60,  260}, REAR,          15};
static const arena_pose sow_out =       {{  20,  900}, { 640, 1270}, {1020,  760}, { -80, 1550}, {-880, 1130}, REAR,         -25};
static const arena_pose sow_held =      {{  20,  905}, { 620, 1300}, {1180, 1150}, {-110, 1530}, {-880, 1200}, REAR,         -30};
static const arena_pose sow_return =    {{ -20,  870}, { 210, 1550}, { 620, 1350}, {-480, 1420}, {-200,  300}, REAR,          -5};

static const arena_move snare = {
    .name = "Snare", .kind = ARENA_SPECIAL, .command = "214L/M/H", .shortcut = "4S",
    .note = "Tosses a trap that launches and slows. A snare grows back in five seconds",
    .startup_ticks = 16, .active_ticks = 1, .recovery_ticks = 24,
    .spends = "Snares", .spend = 1,
    .actions = ARENA_ACTIONS(ARENA_SPAWN(15, "Snare", 760, 850)),
    .poses = ARENA_KEYS({0, &stand}, {9, &sow_load}, {15, &sow_out, ARENA_SPEED_UP}, {25, &sow_held, ARENA_SLOW_DOWN},
                        {33, &sow_return, ARENA_SPEED_UP}, {40, &stand, ARENA_SLOW_DOWN}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose drop_load =     {{   0,  950}, { 300, 1600}, {  50,  850}, {-330, 1700}, { 260,  560}, {-200,  300},  15};
static const arena_pose drop_swing =    {{   0,  950}, { 280, 1610}, { 620,  880}, {-360, 1650}, { 200,  500}, {-400,  280},  10};
static const arena_pose drop_out =      {{   0,  950}, { 250, 1625}, { 880, 1330}, {-440, 1650}, {  60,  420}, {-620,  330},   0};

static const arena_move air_snare = {
    .name = "Air Snare", .kind = ARENA_SPECIAL, .command = "j.214L/M/H", .shortcut = "j.S",
    .note = "The same trap, which flies further from a height",
    .startup_ticks = 13, .active_ticks = 1, .recovery_ticks = 22, .landing_ticks = 8,
    .spends = "Snares", .spend = 1,
    .actions = ARENA_ACTIONS(ARENA_SPAWN(12, "Snare", 760, 1400)),
    .poses = ARENA_KEYS({0, &soar}, {7, &drop_load}, {10, &drop_swing, ARENA_SPEED_UP}, {12, &drop_out, ARENA_LINEAR},
                        {22, &drop_out}, {35, &descend}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose stamp_load =    {{ -60,  925}, { -90, 1640}, { 480, 1900}, {-640, 1900}, { 300,  720}, REAR,         -10};
static const arena_pose stamp_down =    {{  60,  600}, { 260, 1290}, { 720,  720}, {-380,  760}, LEAD,         REAR,          20};

static const arena_move startle = {
    .name = "Startle", .kind = ARENA_SPECIAL, .command = "236L/M/H", .shortcut = "2S",
    .note = "A stamp that bursts every snare, even in flight",
    .startup_ticks = 11, .active_ticks = 1, .recovery_ticks = 17,
    .actions = ARENA_ACTIONS(ARENA_TRIGGER(10, "Snare")),
    .poses = ARENA_KEYS({0, &stand}, {6, &stamp_load, ARENA_SLOW_DOWN}, {10, &stamp_down, ARENA_SPEED_UP}, {18, &stamp_down},
                        {28, &stand}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose flock_spread =  {{ -80,  925}, {-170, 1640}, { 420, 1960}, {-680, 1920}, { 230,  600}, REAR,         -20};
static const arena_pose flock_front =   {{ 230,  810}, { 470, 1490}, {1100, 1330}, {-240, 1200}, { 640,    0}, REAR,         -10};
static const arena_pose flock_cross =   {{ 180,  770}, { 330, 1470}, { 430,  900}, { 230,  700}, { 640,    0}, REAR,           0};
static const arena_pose flock_back =    {{ 280,  750}, { 550, 1420}, {-110,  950}, {1150, 1030}, { 640,    0}, REAR,         -12};
static const arena_pose flock_gather =  {{  60,  700}, { -80, 1400}, {-300,  760}, {-450,  820}, { 640,    0}, REAR,          10};
static const arena_pose flock_loose =   {{ 400,  700}, { 790, 1300}, {1380, 1350}, {1350,  980}, { 640,    0}, REAR,         -20};

static const arena_move winter_flock = {
    .name = "Winter Flock", .kind = ARENA_SUPER, .command = "236236L/M/H", .shortcut = "8S", .meter_cost = 1000,
    .note = "Four homing blades. Bursts every snare first",
    .startup_ticks = 7, .active_ticks = 1, .recovery_ticks = 60,
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 0, .ticks = 7, .against = ARENA_SHOTS}),
    .actions = ARENA_ACTIONS(ARENA_TRIGGER(1, "Snare"), ARENA_TRIGGER(6, "Quill"),
                             ARENA_SPAWN(6, "Flock Blade", 500, 1150), ARENA_SPAWN(13, "Flock Blade", 450, 800),
                             ARENA_SPAWN(20, "Flock Blade", 400, 1400), ARENA_SPAWN(31, "Last Blade", 500, 1050)),
    .poses = ARENA_KEYS({0, &flock_spread}, {2, &flock_spread}, {6, &flock_front, ARENA_SPEED_UP}, {8, &flock_front},
                        {11, &flock_cross, ARENA_LINEAR}, {13, &flock_back, ARENA_LINEAR}, {15, &flock_back},
                        {18, &flock_cross, ARENA_LINEAR}, {20, &flock_front, ARENA_LINEAR}, {22, &flock_front},
                        {24, &flock_cross, ARENA_LINEAR}, {27, &flock_gather, ARENA_SLOW_DOWN},
                        {29, &flock_cross, ARENA_SPEED_UP}, {31, &flock_loose, ARENA_LINEAR}, {50, &flock_loose},
                        {59, &quill_return, ARENA_LINEAR}, {67, &stand, ARENA_SLOW_DOWN}),
};
/* clang-format on */
