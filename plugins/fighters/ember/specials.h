/* Specials and the super. Each has a motion, and a shortcut on S that needs none. */
#pragma once

#include "stance.h"

#include <arena/fighter.h>

/* clang-format off */
/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose palms_drawn =   {{-130,  740}, { -200, 1450}, { -230,  800}, { -370,  740}, {  380,  120}, { -310,    0},  22};
static const arena_pose palms_out =     {{ 220,  680}, {  520, 1330}, { 1110, 1230}, { 1100,  990}, {  640,    0}, { -310,    0}, -18};
static const arena_pose palms_held =    {{ 190,  690}, {  450, 1360}, { 1060, 1290}, { 1040,  980}, {  640,    0}, { -310,    0}, -14};

/* The ball appears behind the hands, so that it also hits an opponent who stands between them. */
static const arena_move fireball = {
    .name = "Fireball", .kind = ARENA_SPECIAL, .command = "236L/M/H", .shortcut = "S",
    .note = "One at a time. A jump over it can punish.",
    .startup_ticks = 13, .active_ticks = 1, .recovery_ticks = 30,
    .actions = ARENA_ACTIONS(ARENA_SPAWN(12, "Fireball", 1000, 1100)),
    .poses = ARENA_KEYS({0, &stance}, {8, &palms_drawn, ARENA_SLOW_DOWN}, {12, &palms_out, ARENA_SPEED_UP},
                        {32, &palms_held}, {39, &front_returns, ARENA_LINEAR}, {43, &stance, ARENA_LINEAR}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose flare_coil =    {{  30,  540}, {  380, 1170}, {  400,  560}, {   30,  640}, {  310,    0}, { -310,    0}, -18};
static const arena_pose flare_drive =   {{ 150,  640}, {  390, 1320}, {  920, 1020}, {   50,  740}, {  310,    0}, { -310,    0}, -15};
static const arena_pose flare_lift =    {{ 180,  730}, {  350, 1430}, {  900, 1480}, {   60,  830}, {  310,    0}, { -310,    0}, -18};
static const arena_pose flare_top =     {{  80,  960}, {  110, 1680}, {  400, 2170}, {  -60,  930}, {  300,  560}, { -110,   30}, -22};
static const arena_pose flare_spent =   {{   0,  950}, {  -30, 1670}, {  330, 1980}, { -380, 1130}, {  290,  400}, { -200,  170},  -8};
static const arena_pose flare_drop =    {{   0,  880}, {   90, 1590}, {  540, 1330}, { -330, 1030}, {  310,   40}, { -310,   60},  12};

/* Ember leaves the ground on tick 7, just after the second hit begins, and lands on tick 39. The first
 * hit pulls the victim in, and the second has a large box, so that both land on a crouching opponent too. */
static const arena_move rising_flare = {
    .name = "Rising Flare", .kind = ARENA_SPECIAL, .command = "623L/M/H", .shortcut = "6S",
    .note = "An uppercut, invincible from its first tick. Very unsafe.",
    .startup_ticks = 5, .active_ticks = 13, .recovery_ticks = 37,
    .hits = ARENA_HITS(
        {.limb = ARENA_FRONT_HAND, .weight = ARENA_MEDIUM, .damage = 50, .on_hit = -28, .on_block = -34,
         .active_ticks = 2, .radius_mm = 160, .offset = {0, -130}, .push_mm = -120},
        {.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY,  .damage = 80, .on_block = -30,
         .delay_ticks = 2, .radius_mm = 310, .offset = {130, -260}, .push_mm = 120, .launch = {2200, 11500}}),
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 0, .ticks = 11, .against = ARENA_EVERYTHING}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(5, 5000, 0), ARENA_SPEED(7, 3000, 9800), ARENA_SPEED(13, 500, 6200)),
    .poses = ARENA_KEYS({0, &stance}, {2, &flare_coil, ARENA_SLOW_DOWN}, {4, &flare_drive, ARENA_SPEED_UP},
                        {6, &flare_lift, ARENA_LINEAR}, {10, &flare_top, ARENA_SLOW_DOWN}, {21, &flare_top},
                        {29, &flare_spent}, {38, &flare_drop}, {42, &landing, ARENA_SLOW_DOWN}, {46, &landing},
                        {54, &stance}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose wheel_coil =    {{ -60,  640}, {  200, 1310}, {  400,  720}, { -280,  620}, {  310,    0}, { -310,    0}, -12};
static const arena_pose wheel_leap =    {{   0,  930}, {  -60, 1650}, {  480, 1700}, { -520, 1300}, {  520,  800}, { -330,  150},   5};
static const arena_pose wheel_split =   {{   0,  930}, {    0, 1650}, {  560, 1900}, { -560, 1900}, {  940,  900}, { -940,  900},   0};
static const arena_pose wheel_close =   {{   0,  880}, {  140, 1580}, {  600, 1350}, { -440, 1200}, {  420,  130}, { -380,  170},   5};

/* A somersault with the legs split: a heel comes down in front at each half turn. Ember floats from tick 6 to
 * tick 29, and lands on tick 37. */
static const arena_move fire_wheel = {
    .name = "Fire Wheel", .kind = ARENA_SPECIAL, .command = "214L/M/H", .shortcut = "4S",
    .note = "Three spinning kicks that carry toward the corner. Unsafe when blocked.",
    .startup_ticks = 12, .active_ticks = 20, .recovery_ticks = 18,
    .hits = ARENA_HITS(
        {.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .damage = 30, .on_hit = -18, .on_block = -22,
         .delay_ticks =  0, .active_ticks = 4},
        {.limb = ARENA_BACK_FOOT,  .weight = ARENA_MEDIUM, .damage = 30, .on_hit = -10, .on_block = -14,
         .delay_ticks =  8, .active_ticks = 4},
        {.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY,  .damage = 55, .on_block = -8,
         .delay_ticks = 16, .push_mm = 200, .launch = {5000, 6000}}),
    .windows = ARENA_WINDOWS({.kind = ARENA_FLOAT, .first_tick = 6, .ticks = 24}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(6, 5000, 4000), ARENA_SPEED(10, 4200, 0), ARENA_SPEED(30, 1200, 0)),
    .poses = ARENA_KEYS(
        { 0, &stance},
        { 5, &wheel_coil,  ARENA_SLOW_DOWN},
        { 8, &wheel_leap,  ARENA_LINEAR,    .spin_degrees = -20},
        {11, &wheel_split, ARENA_LINEAR,    .spin_degrees = -15},
        {19, &wheel_split, ARENA_LINEAR,    .spin_degrees = 165},
        {27, &wheel_split, ARENA_LINEAR,    .spin_degrees = 345},
        {30, &wheel_split, ARENA_SLOW_DOWN, .spin_degrees = 385},
        {36, &wheel_close,                  .spin_degrees = 360},
        {40, &landing,     ARENA_SLOW_DOWN, .spin_degrees = 360},
        {49, &stance,                       .spin_degrees = 360}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose breathe_in =    {{   0,  887}, {  -40, 1600}, {  420, 1900}, {  330, 1960}, {  310,    0}, { -310,    0}, -18};
static const arena_pose breathe_held =  {{   0,  887}, {  -70, 1600}, {  200, 2080}, {  100, 2100}, {  310,    0}, { -310,    0}, -28, ARENA_FLIP_BACK_KNEE};
static const arena_pose fists_crossed = {{   0,  820}, {  110, 1530}, {  420, 1400}, {  440, 1280}, {  310,    0}, { -310,    0},  25, ARENA_FLIP_BACK_KNEE};
static const arena_pose breathe_out =   {{   0,  620}, {  -20, 1340}, {  470,  780}, { -490,  780}, {  310,    0}, { -310,    0}, -14, ARENA_FLIP_BACK_KNEE};
static const arena_pose stand_tall =    {{   0,  887}, {   30, 1600}, {  500, 1230}, {  -60,  950}, {  310,    0}, { -310,    0},   0, ARENA_FLIP_BACK_KNEE};
static const arena_pose stand_ready =   {{   0,  887}, {   40, 1600}, {  510, 1290}, {  100, 1000}, {  310,    0}, { -310,    0},   0};

#define EMBER_STATUSES ARENA_STATUSES( \
    {.name = "Kindled", .color = 0xffa52e, .ticks = 360, .damage_change_percent = +15, .speed_change_percent = +10})

/* The back knee turns outward for the wide stance. It flips only between keys in which that leg is straight. */
static const arena_move kindle = {
    .name = "Kindle", .kind = ARENA_SPECIAL, .command = "22S", .shortcut = "2S",
    .note = "For six seconds, 15% more damage and 10% more speed.",
    .startup_ticks = 31, .active_ticks = 1, .recovery_ticks = 19,
    .actions = ARENA_ACTIONS(ARENA_STATUS(30, "Kindled")),
    .poses = ARENA_KEYS({0, &stance}, {11, &breathe_in}, {18, &breathe_held}, {26, &fists_crossed},
                        {30, &breathe_out, ARENA_SPEED_UP}, {39, &breathe_out}, {45, &stand_tall},
                        {46, &stand_ready}, {50, &stance}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose blaze_gather =  {{-170,  860}, { -330, 1560}, { -420,  880}, { -600,  860}, {  180,  470}, { -310,    0},  30};
static const arena_pose blaze_drawn =   {{-160,  680}, { -330, 1380}, { -380,  700}, { -560,  660}, {  480,  150}, { -310,    0},  30};
static const arena_pose blaze_out =     {{ 330,  580}, {  760, 1160}, { 1320, 1230}, { 1310,  860}, {  800,    0}, { -310,    0}, -28};
static const arena_pose blaze_recoil =  {{ 240,  610}, {  520, 1270}, { 1090, 1360}, { 1100,  900}, {  800,    0}, { -310,    0}, -16};

static const arena_move wildfire = {
    .name = "Wildfire", .kind = ARENA_SUPER, .command = "236236L/M/H", .shortcut = "8S", .meter_cost = 1000,
    .note = "A great fireball that hits five times and burns through lesser ones.",
    .startup_ticks = 10, .active_ticks = 1, .recovery_ticks = 56,
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 0, .ticks = 10, .against = ARENA_EVERYTHING}),
    .actions = ARENA_ACTIONS(ARENA_SPAWN(9, "Wildfire", 750, 1050)),
    .poses = ARENA_KEYS({0, &blaze_gather}, {6, &blaze_drawn}, {9, &blaze_out, ARENA_SPEED_UP}, {20, &blaze_out},
                        {48, &blaze_recoil}, {60, &front_returns, ARENA_LINEAR}, {66, &stance, ARENA_LINEAR}),
};
/* clang-format on */
