/* Heron's throws. Both end with the victim far away, where Heron wants them. */
#pragma once

#include "poses.h"

/* clang-format off */
/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose reach_load =    {{ -60,  890}, { -50, 1605}, { 330, 1480}, {-120, 1000}, { 220,  380}, REAR,           5};
static const arena_pose reach_out =     {{  20,  860}, { 200, 1555}, { 720, 1330}, { 680, 1200}, { 260,  260}, REAR,           5};
static const arena_pose reach_empty =   {{  30,  840}, { 290, 1510}, { 560, 1080}, { 480,  980}, { 240,  220}, REAR,          20};
static const arena_pose wing_drop =     {{ -40,  890}, {  50, 1600}, { 450, 1400}, {-220,  900}, { 220,  340}, REAR,           8};

#define GRAB_POSES \
    ARENA_KEYS({0, &stand}, {2, &reach_load}, {4, &reach_out, ARENA_LINEAR}, {7, &reach_out}, {14, &reach_empty}, \
               {21, &wing_drop, ARENA_SPEED_UP}, {27, &stand, ARENA_SLOW_DOWN})
#define GRAB(hold) ARENA_HITS({.limb = ARENA_AREA, .offset = {380, 1000}, .radius_mm = 260, .grab = (hold)})

static const arena_move cast_off = {
    .name = "Cast Off", .kind = ARENA_THROW, .command = "T", .note = "A knee, then a kick across the stage",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 20,
    .hits = GRAB("Cast Off (hold)"),
    .poses = GRAB_POSES,
};

static const arena_move weir_roll = {
    .name = "Weir Roll", .kind = ARENA_THROW, .command = "4T", .note = "Rolls back and changes sides",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 20,
    .hits = GRAB("Weir Roll (hold)"),
    .poses = GRAB_POSES,
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose collar =        {{   0,  860}, {  90, 1575}, { 590, 1270}, { 560, 1210}, { 260,  260}, REAR,          10};
static const arena_pose knee_load =     {{ -70,  860}, {  70, 1565}, { 510, 1230}, { 480, 1170}, {-120,  220}, REAR,          15};
static const arena_pose knee_in =       {{  60,  905}, { -10, 1620}, { 390, 1200}, { 360, 1140}, { 330,  540}, REAR,          25};
static const arena_pose boot_load =     {{ -60,  890}, {-210, 1595}, { 400, 1290}, { 360, 1220}, { 420,  860}, REAR,          20};
static const arena_pose boot_out =      {{ 200,  855}, {-300, 1370}, { 170, 1130}, {-640,  820}, {1110, 1120}, REAR,          30};
static const arena_pose boot_fold =     {{  40,  885}, {-130, 1580}, { 330, 1380}, {-650, 1230}, { 380,  560}, REAR,          15};

/* The victim's. */
static const arena_pose seized =        {{   0,  830}, {  70, 1545}, { 330, 1230}, { 260, 1080}, { 310,    0}, {-310,    0}, -15};
static const arena_pose bowed =         {{ -90,  800}, { 230, 1440}, { 380, 1080}, { 280,  920}, { 310,    0}, {-310,    0},  15};
static const arena_pose winded =        {{-150,  830}, { 380, 1310}, { 330,  720}, { 160,  700}, { 120,   60}, {-280,   30},  35};
static const arena_pose dazed =         {{   0,  820}, { -30, 1540}, { 150,  800}, { -90,  780}, { 310,    0}, {-310,    0}, -25};
static const arena_pose booted =        {{-120,  840}, { 200, 1480}, { 620, 1250}, { 540, 1050}, { 380,  160}, { 100,   80},  40};
static const arena_pose wheeled =       {{   0,  850}, {  40, 1570}, { 480, 1700}, { 420, 1330}, { 120,    0}, {-260,   80}, -25};

static const arena_move cast_off_hold = {
    .name = "Cast Off (hold)", .kind = ARENA_THROW,
    .startup_ticks = 17, .active_ticks = 19, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_MEDIUM, .damage = 45, .active_ticks = 1},
                       {.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 70, .delay_ticks = 18,
                        .launch = {6500, 6500}}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &reach_out}, {4, &collar}, {12, &knee_load}, {16, &knee_in, ARENA_SPEED_UP}, {20, &knee_in},
                        {30, &boot_load}, {34, &boot_out, ARENA_SPEED_UP}, {42, &boot_out}, {49, &boot_fold}, {57, &stand}),
    .victim = ARENA_KEYS({0, &seized, .at = {800, 0}}, {4, &seized, .at = {740, 0}}, {12, &bowed, .at = {740, 0}},
                         {16, &winded, ARENA_SPEED_UP, .at = {680, 110}}, {20, &winded, .at = {680, 90}},
                         {30, &dazed, .at = {520, 0}}, {34, &booted, ARENA_SPEED_UP, .at = {1180, 200}}),
};

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose wheel_sit =     {{-130,  430}, {-330, 1120}, { 280, 1130}, { 250, 1060}, { 470,  720}, REAR,          20};
static const arena_pose wheel_back =    {{-120,  130}, {-800,  350}, {-560,  930}, {-600,  900}, {-100,  900}, { 260,   90},  25};
static const arena_pose wheel_over =    {{-200,  230}, {-900,  130}, {-800,  760}, {-840,  720}, {-430, 1150}, { 260,    0},  30};
static const arena_pose wheel_rise =    {{-180,  150}, {-330,  850}, { 330,  800}, { 280,  700}, { 460,  260}, { 260,    0},  25};
static const arena_pose wheel_stand =   {{-100,  400}, { 240, 1020}, { 560,  640}, { 100,  330}, LEAD,         {-160,   40},   5};

static const arena_move weir_roll_hold = {
    .name = "Weir Roll (hold)", .kind = ARENA_THROW,
    .startup_ticks = 31, .active_ticks = 1, .recovery_ticks = 30,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 120, .launch = {-5500, 5500}}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &reach_out}, {4, &collar}, {9, &collar}, {18, &wheel_sit, ARENA_SPEED_UP},
                        {25, &wheel_back, ARENA_LINEAR}, {30, &wheel_over, ARENA_LINEAR}, {37, &wheel_over},
                        {47, &wheel_rise}, {54, &wheel_stand}, {61, &stand}),
    .victim = ARENA_KEYS({0, &seized, .at = {800, 0}}, {4, &seized, .at = {740, 0}}, {9, &seized, .at = {740, 0}},
                         {18, &wheeled, ARENA_SPEED_UP, 40, {680, 0}}, {25, &wheeled, ARENA_LINEAR, 85, {-60, 240}},
                         {30, &wheeled, ARENA_LINEAR, 75, {-480, 560}}),
};
/* clang-format on */
