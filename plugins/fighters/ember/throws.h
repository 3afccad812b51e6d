/* Throws. Each is two moves: a grab, which has the command, and a hold, which the grab starts when it
 * catches.
 *
 * A hold animates both fighters. The victim faces Ember, so a point at x in its pose is at `at.x - x` in
 * Ember's. Both lists have keys on the same ticks, which keeps Ember's hands on the victim's collar. */
#pragma once

#include "stance.h"

#include <arena/move.h>

/* clang-format off */
/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose grab_load =     {{  10,  790}, {  110, 1500}, {  420, 1330}, {  330, 1150}, {  310,    0}, { -310,    0},   0};
static const arena_pose grab_out =      {{  80,  790}, {  260, 1490}, {  790, 1390}, {  760, 1220}, {  310,    0}, { -310,    0},  -8};
static const arena_pose grab_missed =   {{ 110,  760}, {  390, 1420}, {  620, 1090}, {  590, 1030}, {  310,    0}, { -310,    0},  10};
static const arena_pose clinch =        {{  40,  810}, {  170, 1520}, {  650, 1400}, {  620, 1310}, {  310,    0}, { -310,    0},  -3};
static const arena_pose victim_seized = {{   0,  830}, {   60, 1540}, {  300, 1080}, { -120,  900}, {  250,    0}, { -310,    0}, -18};

static const arena_move collar_grab = {
    .name = "Collar Grab", .kind = ARENA_THROW, .command = "T", .note = "Throws forward.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .radius_mm = 40, .grab = "Knee and Kick"}),
    .poses = ARENA_KEYS({0, &stance}, {2, &grab_load}, {4, &grab_out, ARENA_SPEED_UP}, {7, &grab_out},
                        {15, &grab_missed}, {29, &stance}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose haul_down =     {{ -40,  810}, {  -20, 1530}, {  550, 1230}, {  520, 1160}, {  310,    0}, { -310,    0},  12};
static const arena_pose knee_in =       {{ 210,  900}, {   10, 1590}, {  630, 1230}, {  610, 1170}, {  310,    0}, {  430,  520},  18};
static const arena_pose shove_load =    {{ 180,  890}, {   40, 1600}, {  620, 1380}, {  130, 1130}, {  310,    0}, {  240,  620},   8};
static const arena_pose shove_out =     {{ 330,  910}, {  -20, 1540}, {  330, 1330}, { -370,  960}, {  310,    0}, { 1250, 1050},  22};
static const arena_pose victim_bent =   {{-120,  800}, {  400, 1300}, {  330,  640}, {   60,  700}, {  200,    0}, { -310,    0},  10};
static const arena_pose victim_kneed =  {{-190,  880}, {  370, 1290}, {  300,  620}, {  120,  680}, {  140,   70}, { -310,   50},  35};
static const arena_pose victim_dazed =  {{ -40,  820}, {  -60, 1540}, {  170,  800}, { -140,  780}, {  310,    0}, { -200,    0}, -22};

static const arena_move knee_and_kick = {
    .name = "Knee and Kick", .kind = ARENA_THROW,
    .startup_ticks = 14, .active_ticks = 18, .recovery_ticks = 20,
    .hits = ARENA_HITS(
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_MEDIUM, .damage = 45, .active_ticks = 1},
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY,  .damage = 75, .delay_ticks = 17, .launch = {5500, 5500}}),
    .poses = ARENA_KEYS({0, &clinch}, {9, &haul_down}, {13, &knee_in, ARENA_SPEED_UP}, {17, &knee_in},
                        {26, &shove_load}, {30, &shove_out, ARENA_SPEED_UP}, {36, &shove_out}, {42, &shove_load},
                        {46, &back_returns, ARENA_LINEAR}, {51, &stance, ARENA_SLOW_DOWN}),
    .victim = ARENA_KEYS(
        { 0, &victim_seized,                 .at = { 700, 0}},
        { 9, &victim_bent,                   .at = { 820, 0}},
        {13, &victim_kneed,  ARENA_SPEED_UP, .at = { 900, 0}},
        {17, &victim_kneed,                  .at = { 900, 0}},
        {26, &victim_dazed,                  .at = {1050, 0}},
        {30, &victim_dazed,  ARENA_SPEED_UP, .at = {1250, 0}}),
};

static const arena_move sleeve_grab = {
    .name = "Sleeve Grab", .kind = ARENA_THROW, .command = "4T", .note = "Throws backward, to change sides.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .radius_mm = 40, .grab = "Rolling Throw"}),
    .poses = ARENA_KEYS({0, &stance}, {2, &grab_load}, {4, &grab_out, ARENA_SPEED_UP}, {7, &grab_out},
                        {15, &grab_missed}, {29, &stance}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose step_under =    {{  60,  740}, {    0, 1460}, {  500, 1330}, {  470, 1270}, {  310,    0}, {   40,  200},  10};
static const arena_pose sit_back =      {{   0,  380}, { -330, 1020}, {  290, 1300}, {  260, 1240}, {  310,    0}, {  620,  850},  20};
static const arena_pose roll_back =     {{ -60,  130}, { -760,  200}, { -540,  850}, { -580,  850}, {  310,    0}, {   40, 1010},  25};
static const arena_pose kick_over =     {{-100,  210}, { -790,  110}, {-1090,  690}, {-1150,  620}, {  310,    0}, { -520, 1050},  20};
static const arena_pose sit_up =        {{-110,  140}, { -150,  860}, {  380,  600}, { -480,   60}, {  310,    0}, {  430,  160},  20};
static const arena_pose feet_under =    {{ -40,  470}, {  300, 1100}, {  620,  780}, {  130,  500}, {  310,    0}, { -100,  130},  -5};
static const arena_pose victim_pulled = {{ -60,  830}, {  260, 1470}, {  480, 1010}, {  250,  880}, {  250,    0}, { -310,    0}, -10};
static const arena_pose victim_lifted = {{   0,  900}, {   40, 1620}, {  440, 1300}, {  330, 1130}, {  130,   30}, { -200,   80}, -20};
static const arena_pose victim_flying = {{   0,  900}, {    0, 1620}, {  300, 1950}, {  150, 2050}, {  300,  150}, {   60,   60}, -25};

static const arena_move rolling_throw = {
    .name = "Rolling Throw", .kind = ARENA_THROW,
    .startup_ticks = 28, .active_ticks = 1, .recovery_ticks = 30,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 120, .launch = {-5200, 4500}}),
    .poses = ARENA_KEYS({0, &clinch}, {8, &step_under}, {15, &sit_back, ARENA_LINEAR}, {22, &roll_back, ARENA_LINEAR},
                        {27, &kick_over, ARENA_LINEAR}, {33, &kick_over}, {44, &sit_up}, {51, &feet_under},
                        {58, &stance, ARENA_SLOW_DOWN}),
    .victim = ARENA_KEYS(
        { 0, &victim_seized,                                   .at = { 700,   0}},
        { 8, &victim_pulled,                                   .at = { 680,   0}},
        {15, &victim_lifted, ARENA_LINEAR, .spin_degrees = 45, .at = { 690,  30}},
        {22, &victim_lifted, ARENA_LINEAR, .spin_degrees = 95, .at = {  20, 220}},
        {27, &victim_flying, ARENA_LINEAR, .spin_degrees = 70, .at = {-780, 330}}),
};
/* clang-format on */
