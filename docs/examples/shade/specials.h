/* Specials and the super. Three of them cast or command the shadow. */
#pragma once

#include "shadow.h"

/* clang-format off */
static const arena_move cast_shadow = {
    .name = "Cast Shadow", .kind = ARENA_SPECIAL, .command = "236L/M/H", .shortcut = "S",
    .note = "Needs half of Dusk. The shadow rushes out and stays: it walks the way you hold, and echoes your blows. A hit on you ends it.",
    .startup_ticks = 12, .active_ticks = 1, .recovery_ticks = 26,
    .actions = ARENA_ACTIONS(ARENA_SPAWN(11, "Shadow", 0, 0)),
    .poses = ARENA_KEYS({0, &ready}, {7, &beckon, ARENA_SLOW_DOWN}, {11, &point, ARENA_SPEED_UP}, {28, &point},
                        {38, &ready}),
};

/* The tick hook makes the trade, since only it can see where the shadow is. */
static const arena_move trade_places = {
    .name = "Trade Places", .kind = ARENA_SPECIAL, .command = "214L/M/H", .shortcut = "4S",
    .note = "Changes places with the shadow, for a quarter of Dusk. Open at both ends.",
    .startup_ticks = TRADE_TICK + 1, .active_ticks = 1, .recovery_ticks = 12,
    .spends = "Dusk", .spend = FULL_DUSK / 4,
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 5, .ticks = 7, .against = ARENA_EVERYTHING}),
    .poses = ARENA_KEYS({0, &ready}, {7, &cloaked}, {12, &cloaked}, {22, &ready}),
};

static const arena_move pull_the_rug = {
    .name = "Pull the Rug", .kind = ARENA_SPECIAL, .command = "22S", .shortcut = "2S",
    .note = "The shadow slides at their feet, for a quarter of Dusk. A low that knocks down.",
    .startup_ticks = 4, .active_ticks = 1, .recovery_ticks = 28,
    .spends = "Dusk", .spend = FULL_DUSK / 4,
    .actions = ARENA_ACTIONS(ARENA_START_PHASE(3, "Slide")),
    .poses = ARENA_KEYS({0, &ready}, {6, &point_down, ARENA_SLOW_DOWN}, {22, &point_down}, {32, &ready}),
};

static const arena_move high_noon = {
    .name = "High Noon", .kind = ARENA_SPECIAL, .command = "623L/M/H", .shortcut = "6S",
    .note = "A rising hand that air attacks cannot touch. Very unsafe when blocked.",
    .startup_ticks = 8, .active_ticks = 7, .recovery_ticks = 28,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 100, .on_block = -18,
                        .radius_mm = 250, .offset = {40, -100}, .launch = {2500, 10000}}),
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 0, .ticks = 14, .against = ARENA_AIR_STRIKES}),
    .poses = ARENA_KEYS({0, &ready}, {4, &crouch}, {7, &reach_low, ARENA_SPEED_UP}, {12, &reach_high, ARENA_SLOW_DOWN},
                        {26, &reach_high}, {42, &ready}),
};

/* A second puppet, which needs no hook: each blow that lands starts the next phase. */
#define DOUBLE_BLOW(part, from, to, ...) \
    {.ticks = 14, .speed = {3000, 0}, ON_FOOT(0), \
     .hit = ARENA_HITS({.limb = part, .radius_mm = 260, .delay_ticks = 8, .block_stun_ticks = 16, __VA_ARGS__}), \
     .poses = ARENA_KEYS({0, from}, {4, &ready}, {8, to, ARENA_SPEED_UP})}

#define DOUBLE_PHASES ARENA_PHASES( \
    {.ticks = 24, .speed = {11000, 0}, ON_FOOT(0), \
     .hit = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_HEAVY, .damage = 80, .radius_mm = 260, \
                        .stun_ticks = 24, .block_stun_ticks = 16, .push_mm = 100}), \
     .poses = ARENA_KEYS({0, &arms_out})}, \
    DOUBLE_BLOW(ARENA_FRONT_FOOT, &arms_out, &toe_out, .weight = ARENA_MEDIUM, .damage = 70, .stun_ticks = 24), \
    DOUBLE_BLOW(ARENA_FRONT_HAND, &toe_out, &hand_down, .weight = ARENA_MEDIUM, .damage = 70, .stun_ticks = 24), \
    DOUBLE_BLOW(ARENA_FRONT_HAND, &hand_down, &reach_low, .weight = ARENA_HEAVY, .damage = 120, \
                .launch = {3500, 10000}, .flags = ARENA_HARD_KNOCKDOWN), \
    {.ticks = 26, ON_FOOT(0), \
     .poses = ARENA_KEYS({0, &reach_low}, {5, &reach_high, ARENA_SLOW_DOWN}, {17, &bow}, {25, &puddle, ARENA_SPEED_UP})})

static const arena_move shadow_play = {
    .name = "Shadow Play", .kind = ARENA_SUPER, .command = "236236L/M/H", .shortcut = "8S", .meter_cost = 1000,
    .note = "A second shadow rushes out with four blows. Invulnerable as it starts.",
    .startup_ticks = 9, .active_ticks = 1, .recovery_ticks = 62,
    .windows = ARENA_WINDOWS({.kind = ARENA_INVULNERABLE, .first_tick = 0, .ticks = 10, .against = ARENA_EVERYTHING}),
    .actions = ARENA_ACTIONS(ARENA_SPAWN(8, "Double", -200, 0)),
    .poses = ARENA_KEYS({0, &beckon}, {8, &point, ARENA_SPEED_UP}, {22, &hoist}, {34, &point_down}, {46, &beckon},
                        {58, &bow}, {71, &ready}),
};
/* clang-format on */
