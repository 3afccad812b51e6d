/* Heron's normals: a little slow, and very long. None of the chains needs forward, so a charge can
 * be held all through one. */
#pragma once

#include "poses.h"

/* clang-format off */
/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose peck_load =     {{ -70,  900}, {-110, 1615}, { 200, 1580}, {-620, 1380}, { 230,  440}, REAR,           0};
static const arena_pose peck_out =      {{  40,  860}, { 340, 1510}, { 950, 1250}, {-380, 1560}, { 160,  330}, REAR,          -8};

static const arena_move peck = {
    .name = "Peck", .command = "L", .note = "A long jab. Passes over a crouching opponent",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 10,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 28, .on_hit = +3, .on_block = -1}),
    .cancels = ARENA_CANCELS({"Stilt Kick"}, {"Wading Kick"}),
    .poses = ARENA_KEYS({0, &stand}, {2, &peck_load}, {4, &peck_out, ARENA_SPEED_UP}, {8, &peck_out}, {17, &stand}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose stilt_load =    {{ -70,  880}, {-130, 1595}, { 300, 1400}, {-560, 1150}, { 130,  620}, REAR,          12};
static const arena_pose stilt_out =     {{ 250,  830}, {-230, 1370}, { 260, 1130}, {-760, 1090}, {1200,  810}, REAR,          30};
static const arena_pose stilt_fold =    {{  60,  880}, {-130, 1570}, { 330, 1380}, {-650, 1230}, { 380,  560}, REAR,          15};

static const arena_move stilt_kick = {
    .name = "Stilt Kick", .command = "M", .note = "The main poke",
    .startup_ticks = 9, .active_ticks = 3, .recovery_ticks = 16,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .damage = 56, .on_hit = +2, .on_block = -3}),
    .cancels = ARENA_CANCELS({"Spearfish"}, {"Wing Lift"}, {"Reed Cutter"}),
    .poses = ARENA_KEYS({0, &stand}, {5, &stilt_load, ARENA_SLOW_DOWN}, {8, &stilt_out, ARENA_SPEED_UP}, {13, &stilt_out},
                        {19, &stilt_fold}, {27, &stand}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose spear_load =    {{-150,  830}, {-330, 1520}, { -10, 1200}, {-850, 1560}, { 220,  520}, REAR,          25};
static const arena_pose spear_out =     {{ 100,  470}, { 550,  950}, {1210,  800}, {-200, 1100}, { 620,    0}, {-657,    0}, -28};
static const arena_pose spear_held =    {{ 115,  460}, { 580,  925}, {1230,  770}, {-170, 1130}, { 620,    0}, {-657,    0}, -25};
static const arena_pose spear_back =    {{ -40,  800}, {  90, 1500}, { 520, 1280}, {-540, 1260}, { 400,  260}, REAR,           0};

/* The lunge and its return are root motion, which the rear foot's keys undo so that it stays where it was. */
static const arena_move spearfish = {
    .name = "Spearfish", .command = "H", .note = "A lunge of great reach that returns to where it began",
    .startup_ticks = 14, .active_ticks = 3, .recovery_ticks = 23,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 90, .on_hit = 0, .on_block = -8,
                        .radius_mm = 135, .offset = {0, -40}}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(10, 8400, 0), ARENA_SPEED(14, 0, 0),
                             ARENA_SPEED(24, -3360, 0), ARENA_SPEED(34, 0, 0)),
    .poses = ARENA_KEYS({0, &stand}, {9, &spear_load, ARENA_SLOW_DOWN}, {13, &spear_out, ARENA_LINEAR},
                        {23, &spear_held, ARENA_SLOW_DOWN}, {33, &spear_back, ARENA_LINEAR}, {39, &stand}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose heel_swing =    {{ -40,  900}, {-190, 1600}, { 300, 1300}, {-700, 1250}, {1050, 1050}, REAR,          10};
static const arena_pose heel_high =     {{ -20,  925}, {-330, 1570}, { 200, 1000}, {-860, 1500}, { 240, 2050}, REAR,           5};
static const arena_pose heel_over =     {{ 120,  880}, {-130, 1550}, { 250, 1020}, {-720, 1480}, {1050, 1560}, REAR,          20};
static const arena_pose heel_down =     {{ 230,  800}, { 430, 1490}, { 430,  820}, {-230, 1620}, {1280,  620}, REAR,          20};
static const arena_pose heel_landed =   {{ 260,  700}, { 600, 1330}, { 560,  660}, { -90, 1520}, { 860,    0}, REAR,          15};

static const arena_move falling_reed = {
    .name = "Falling Reed", .command = "6M", .note = "An overhead heel drop",
    .startup_ticks = 22, .active_ticks = 3, .recovery_ticks = 18,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 70,
                        .on_hit = +2, .on_block = -6}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &stand}, {6, &heel_swing, ARENA_SPEED_UP}, {12, &heel_high, ARENA_SLOW_DOWN}, {16, &heel_high},
                        {19, &heel_over, ARENA_SPEED_UP}, {21, &heel_down, ARENA_LINEAR}, {25, &heel_landed, ARENA_LINEAR},
                        {31, &heel_landed}, {42, &stand, ARENA_SLOW_DOWN}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose dabble_load =   {{-100,  370}, {  70, 1060}, { 320,  840}, {-480,  740}, LEAD,         REAR,           0};
static const arena_pose dabble_out =    {{ -40,  390}, { 400,  950}, { 970,  600}, {-270, 1060}, LEAD,         REAR,         -10};

static const arena_move dabble = {
    .name = "Dabble", .command = "2L", .note = "A jab that hits a crouching opponent too",
    .startup_ticks = 5, .active_ticks = 2, .recovery_ticks = 10,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 25, .on_hit = +3, .on_block = -1}),
    .cancels = ARENA_CANCELS({"Stilt Kick"}, {"Wading Kick"}),
    .poses = ARENA_KEYS({0, &crouch}, {2, &dabble_load}, {4, &dabble_out, ARENA_SPEED_UP}, {8, &dabble_out}, {16, &crouch}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose wade_load =     {{-100,  400}, {  40, 1100}, { 420,  920}, {-520,  620}, { 260,  200}, REAR,           5};
static const arena_pose wade_out =      {{ -10,  340}, {-400,  940}, { 200,  760}, {-720,  300}, { 900,   70}, REAR,          35};
static const arena_pose wade_fold =     {{ -60,  380}, { -30, 1090}, { 400,  900}, {-560,  560}, { 470,  130}, REAR,          10};

static const arena_move wading_kick = {
    .name = "Wading Kick", .command = "2M", .note = "A low that glides forward",
    .startup_ticks = 9, .active_ticks = 3, .recovery_ticks = 16,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_LOW, .damage = 55,
                        .on_hit = +1, .on_block = -4}),
    .cancels = ARENA_CANCELS({"Spearfish"}, {"Wing Lift"}, {"Reed Cutter"}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(4, 3600, 0), ARENA_SPEED(9, 0, 0)),
    .poses = ARENA_KEYS({0, &crouch}, {4, &wade_load, ARENA_SLOW_DOWN}, {8, &wade_out, ARENA_SPEED_UP}, {14, &wade_out},
                        {21, &wade_fold}, {27, &crouch}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose lift_load =     {{ -90,  340}, { 290,  950}, { 420,  230}, {-330, 1050}, LEAD,         REAR,           5};
static const arena_pose lift_out =      {{  60,  520}, { 340, 1180}, { 900,  800}, {-330,  760}, LEAD,         REAR,         -15};
static const arena_pose lift_high =     {{ 150,  820}, { 240, 1530}, { 680, 1880}, {-360,  960}, LEAD,         REAR,         -30};
static const arena_pose lift_over =     {{ 140,  840}, { 110, 1560}, { 290, 2060}, {-400,  980}, LEAD,         REAR,         -30};
static const arena_pose lift_settle =   {{ -20,  520}, { 140, 1220}, { 600, 1300}, {-440,  760}, LEAD,         REAR,         -10};

static const arena_move wing_lift = {
    .name = "Wing Lift", .command = "2H", .note = "An anti-air that keeps a charge",
    .startup_ticks = 10, .active_ticks = 6, .recovery_ticks = 21,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 80, .on_hit = 0, .on_block = -10,
                        .radius_mm = 150}),
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 6, .ticks = 7, .against = ARENA_AIR_STRIKES}),
    .poses = ARENA_KEYS({0, &crouch}, {6, &lift_load, ARENA_SLOW_DOWN}, {9, &lift_out, ARENA_SPEED_UP},
                        {12, &lift_high, ARENA_LINEAR}, {16, &lift_over, ARENA_SLOW_DOWN}, {21, &lift_over},
                        {29, &lift_settle, ARENA_SPEED_UP}, {36, &crouch, ARENA_SLOW_DOWN}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose cutter_load =   {{ 170,  540}, { 560, 1140}, { 760,  520}, {   0, 1300}, LEAD,         {-140,  130},   0};
static const arena_pose cutter_pass =   {{ 370,  420}, { 470, 1130}, { 800,  760}, {-140,  760}, LEAD,         { 470,  130},  10};
static const arena_pose cutter_out =    {{ 470,  250}, {  60,  840}, { 620,  900}, {-300,  150}, LEAD,         {1400,   70},  35};
static const arena_pose cutter_held =   {{ 460,  240}, {  20,  810}, { 540,  980}, {-340,  120}, LEAD,         {1380,  110},  35};

static const arena_move reed_cutter = {
    .name = "Reed Cutter", .command = "3H", .note = "A long low sweep that knocks down",
    .startup_ticks = 13, .active_ticks = 3, .recovery_ticks = 26,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 85, .on_block = -13,
                        .launch = {1500, 4200}, .flags = ARENA_HARD_KNOCKDOWN}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &crouch}, {6, &cutter_load, ARENA_SLOW_DOWN}, {10, &cutter_pass, ARENA_SPEED_UP},
                        {12, &cutter_out, ARENA_LINEAR}, {22, &cutter_held}, {29, &cutter_pass, ARENA_SPEED_UP},
                        {35, &cutter_load, ARENA_LINEAR}, {41, &crouch}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose snatch_load =   {{   0,  950}, {  60, 1660}, { 300, 1500}, {-580, 1650}, { 260,  520}, {-120,  160},  10};
static const arena_pose snatch_out =    {{   0,  950}, { 470, 1490}, { 900,  930}, {-170, 1780}, { 120,  480}, {-480,  260},   5};

static const arena_move snatch = {
    .name = "Snatch", .command = "j.L", .note = "A quick downward peck",
    .startup_ticks = 5, .active_ticks = 6, .recovery_ticks = 9, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .level = ARENA_OVERHEAD, .damage = 30,
                        .on_hit = +10, .on_block = +6}),
    .cancels = ARENA_CANCELS({"Wingspan"}),
    .poses = ARENA_KEYS({0, &soar}, {2, &snatch_load}, {4, &snatch_out, ARENA_SPEED_UP}, {11, &snatch_out}, {19, &descend}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose span_load =     {{   0,  950}, { 160, 1650}, { 450, 1250}, {-420, 1200}, { 200,  640}, {-200,  480},  15};
static const arena_pose span_out =      {{  60,  900}, { -40, 1610}, { 620, 1760}, {-640, 1800}, { 990,  700}, {-860,  720},  10};

static const arena_move wingspan = {
    .name = "Wingspan", .command = "j.M", .note = "A split kick for meeting a jump",
    .startup_ticks = 8, .active_ticks = 6, .recovery_ticks = 13, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_OVERHEAD, .damage = 55,
                        .on_hit = +13, .on_block = +8}),
    .poses = ARENA_KEYS({0, &soar}, {4, &span_load}, {7, &span_out, ARENA_SPEED_UP}, {15, &span_out}, {26, &descend}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose plunge_load =   {{   0, 1000}, { 200, 1690}, { 560, 1350}, {-400, 1250}, { 220,  760}, { -40,  560},  25};
static const arena_pose plunge_out =    {{  80,  880}, {-370, 1440}, { 130, 1900}, {-880, 1620}, { 780,  230}, {  60,  520},  40};

static const arena_move plunge = {
    .name = "Plunge", .command = "j.H", .note = "The jump-in",
    .startup_ticks = 12, .active_ticks = 6, .recovery_ticks = 16, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 85,
                        .on_hit = +16, .on_block = +10}),
    .poses = ARENA_KEYS({0, &soar}, {7, &plunge_load, ARENA_SLOW_DOWN}, {11, &plunge_out, ARENA_SPEED_UP}, {20, &plunge_out},
                        {33, &descend}),
};
/* clang-format on */
