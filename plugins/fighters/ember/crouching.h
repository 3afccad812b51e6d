/* Crouching normals: a quick jab, and two lows. */
#pragma once

#include "stance.h"

#include <arena/move.h>

/* clang-format off */
/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose body_load =     {{-110,  450}, {  210, 1060}, {  430,  830}, {  270,  620}, {  310,    0}, { -310,    0}, -12};
static const arena_pose body_out =      {{ -40,  470}, {  380, 1010}, {  990,  820}, {  220,  580}, {  310,    0}, { -310,    0}, -26};

static const arena_move body_jab = {
    .name = "Body Jab", .command = "2L", .note = "Quick. Either guard stops it.",
    .startup_ticks = 5, .active_ticks = 2, .recovery_ticks = 10,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 25, .on_hit = +2, .on_block = -2}),
    .cancels = ARENA_CANCELS({"Cross"}, {"Shin Kick"}),
    .poses = ARENA_KEYS({0, &crouch}, {2, &body_load}, {4, &body_out, ARENA_SPEED_UP}, {8, &body_out}, {16, &crouch}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose shin_chamber =  {{-130,  450}, {  -90, 1170}, {  360,  950}, { -330,  480}, {  250,  210}, { -310,    0},   8};
static const arena_pose shin_out =      {{ 110,  500}, { -330, 1070}, {  240,  950}, { -560,  380}, { 1020,  130}, { -310,    0},  30};

static const arena_move shin_kick = {
    .name = "Shin Kick", .command = "2M", .note = "A low poke. Cancel it into Fireball.",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 15,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_LOW, .damage = 50,
                        .on_hit = +1, .on_block = -3}),
    .cancels = ARENA_CANCELS({"Roundhouse"}, {"Sweep"}),
    .poses = ARENA_KEYS({0, &crouch}, {4, &shin_chamber, ARENA_SLOW_DOWN}, {7, &shin_out, ARENA_SPEED_UP},
                        {13, &shin_out}, {19, &shin_chamber}, {25, &crouch}),
};

/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose sweep_coil =    {{  60,  470}, {  560,  990}, {  620,  300}, { -110,  520}, {  310,    0}, { -760,  130}, -25};
static const arena_pose sweep_pass =    {{ 260,  440}, {  380, 1150}, {  620,  700}, { -100,  480}, {  310,    0}, {  240,   70},   0};
static const arena_pose sweep_out =     {{ 400,  300}, { -100,  820}, {  440,  830}, { -330,   70}, {  310,    0}, { 1330,   90},  35};
static const arena_pose sweep_held =    {{ 390,  290}, { -140,  780}, {  350,  900}, { -330,   70}, {  310,    0}, { 1320,  140},  38};

static const arena_move sweep = {
    .name = "Sweep", .command = "2H", .note = "A low that knocks down. Unsafe when blocked.",
    .startup_ticks = 12, .active_ticks = 3, .recovery_ticks = 26,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 85,
                        .on_block = -12, .push_mm = 200, .launch = {900, 4500}, .flags = ARENA_HARD_KNOCKDOWN}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &crouch}, {5, &sweep_coil, ARENA_SLOW_DOWN}, {9, &sweep_pass, ARENA_SPEED_UP},
                        {11, &sweep_out, ARENA_LINEAR}, {21, &sweep_held}, {32, &sweep_pass},
                        {40, &crouch, ARENA_LINEAR}),
};
/* clang-format on */
