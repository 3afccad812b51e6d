/* The two throws. Wisp is too slight to lift anybody, so both use the victim's own weight. */
#pragma once

#include "poses.h"

/* clang-format off */
/*                                      hips           head           front hand     back hand      front foot     back foot     nod */
static const arena_pose grab_load =    {{  -40,  780}, {   60, 1490}, {  380, 1350}, {  300, 1130}, {  310,    0}, { -310,    0},   0};
static const arena_pose grab_out =     {{  120,  790}, {  400, 1450}, { 1040, 1380}, { 1020, 1200}, {  310,    0}, { -310,    0}, -15};
static const arena_pose grab_miss =    {{  140,  740}, {  540, 1340}, {  800,  920}, {  740,  860}, {  310,    0}, { -310,    0},   5};
static const arena_pose collar =       {{  -60,  790}, {  -60, 1510}, {  570, 1400}, {  540, 1330}, {  310,    0}, { -310,    0},   5};
static const arena_pose climb =        {{   20, 1040}, {  -60, 1750}, {  610, 1500}, {  590, 1420}, {  640,  760}, {   60,  220},  15};
static const arena_pose crouch_on =    {{    0, 1230}, { -200, 1920}, {  560, 1560}, {  540, 1490}, {  620, 1130}, {  600, 1000},  25};
static const arena_pose kick_off =     {{  -60, 1330}, { -710, 1630}, { -310, 2080}, { -960, 2030}, {  900, 1270}, {  890, 1140},  10};
static const arena_pose flip_away =    {{  -80, 1400}, {  300, 1950}, {  370, 1380}, { -420, 1500}, {   80, 1070}, {  -40, 1040},  45};
static const arena_pose sit_back =     {{  -40,  330}, { -430,  930}, {  280, 1060}, {  250,  990}, {  560,  700}, {  200,    0},  30};
static const arena_pose roll_under =   {{    0,  140}, { -710,  230}, { -330,  800}, { -380,  790}, {  190,  950}, {  330,    0},  30};
static const arena_pose heave =        {{  -20,  240}, { -720,  130}, { -900,  800}, { -960,  740}, { -330, 1200}, {  330,    0},  35};
static const arena_pose roll_up =      {{  -60,  280}, {  160,  960}, {  620,  640}, { -330,  300}, {  400,  130}, { -100,  130},  10};

/* The victim. */
static const arena_pose caught =       {{    0,  830}, {   40, 1550}, {  300, 1050}, { -150,  900}, {  310,    0}, { -310,    0}, -15};
static const arena_pose stooped =      {{ -100,  800}, {  400, 1250}, {  430,  650}, {  130,  620}, {  310,    0}, { -310,    0},  10};
static const arena_pose propping =     {{  -80,  830}, {  200, 1490}, {  420,  950}, { -200,  900}, {  310,    0}, { -310,    0}, -20};
static const arena_pose kicked =       {{  -60,  830}, { -380, 1470}, {  330, 1350}, {  130, 1050}, {  310,   60}, { -310,    0}, -35};
static const arena_pose vaulting =     {{    0,  900}, {  120, 1610}, {  430, 1750}, {  420, 1600}, {  -60,   20}, { -330,  150}, -30};

static const arena_move springboard = {
    .name = "Springboard", .kind = ARENA_THROW, .command = "T",
    .note = "Climbs the victim and kicks off with both feet.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_AREA, .offset = {480, 800}, .radius_mm = 340, .grab = "Springboard Kick"}),
    .poses = ARENA_KEYS({0, &ready}, {2, &grab_load}, {4, &grab_out, ARENA_SPEED_UP}, {8, &grab_out}, {16, &grab_miss}, {29, &ready}),
};

static const arena_move springboard_kick = {
    .name = "Springboard Kick", .kind = ARENA_THROW,
    .startup_ticks = 27, .active_ticks = 1, .recovery_ticks = 25,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 100, .launch = {5000, 5000}}),
    .poses = ARENA_KEYS({0, &grab_out}, {8, &collar}, {15, &climb}, {22, &crouch_on}, {26, &kick_off, ARENA_SPEED_UP}, {29, &kick_off, ARENA_LINEAR, -15},
                        {37, &flip_away, ARENA_LINEAR, -260}, {42, &curl, ARENA_LINEAR, -360}, {46, &alight, ARENA_LINEAR, -360}, {52, &ready, ARENA_SMOOTH, -360}),
    .victim = ARENA_KEYS({0, &caught, .at = {820, 0}}, {8, &stooped, .at = {800, 0}}, {15, &propping, .at = {740, 0}},
                         {22, &propping, .at = {720, 0}}, {26, &kicked, ARENA_SPEED_UP, .at = {720, 0}}),
};

static const arena_move tumble = {
    .name = "Tumble", .kind = ARENA_THROW, .command = "4T",
    .note = "Rolls under the victim and sends them over, to the other side.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_AREA, .offset = {480, 800}, .radius_mm = 340, .grab = "Tumble Over"}),
    .poses = ARENA_KEYS({0, &ready}, {2, &grab_load}, {4, &grab_out, ARENA_SPEED_UP}, {8, &grab_out}, {16, &grab_miss}, {29, &ready}),
};

static const arena_move tumble_over = {
    .name = "Tumble Over", .kind = ARENA_THROW,
    .startup_ticks = 28, .active_ticks = 1, .recovery_ticks = 24,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 110, .launch = {-5500, 4500}}),
    .poses = ARENA_KEYS({0, &grab_out}, {8, &collar}, {16, &sit_back, ARENA_SPEED_UP}, {22, &roll_under, ARENA_LINEAR}, {27, &heave, ARENA_LINEAR},
                        {33, &heave}, {41, &roll_up}, {46, &perch}, {52, &ready}),
    .victim = ARENA_KEYS({0, &caught, .at = {820, 0}}, {8, &stooped, .at = {800, 0}}, {16, &vaulting, ARENA_SPEED_UP, 55, {800, 0}},
                         {22, &vaulting, ARENA_LINEAR, 80, {150, 130}}, {27, &vaulting, ARENA_LINEAR, 75, {-430, 380}}),
};
/* clang-format on */
