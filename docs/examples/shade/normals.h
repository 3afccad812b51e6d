/* Normals and the throw. They are plain tables: shadow.h decides which of them the shadow echoes. */
#pragma once

#include "poses.h"

#include <arena/move.h>

/* clang-format off */
static const arena_move needle = {
    .name = "Needle", .command = "L", .note = "The shadow echoes it.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 9,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .damage = 28, .on_hit = +3, .on_block = -1, .offset = {0, -90}}),
    .cancels = ARENA_CANCELS({"Heel"}, {"Low Heel"}),
    .poses = ARENA_KEYS({0, &ready}, {4, &fingers_out, ARENA_SPEED_UP}, {8, &fingers_out}, {16, &ready}),
};

static const arena_move low_needle = {
    .name = "Low Needle", .command = "2L", .note = "The shadow echoes it.",
    .startup_ticks = 5, .active_ticks = 2, .recovery_ticks = 10,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .damage = 24, .on_hit = +2, .on_block = -2}),
    .cancels = ARENA_CANCELS({"Heel"}, {"Low Heel"}),
    .poses = ARENA_KEYS({0, &crouch}, {4, &fingers_low, ARENA_SPEED_UP}, {8, &fingers_low}, {16, &crouch}),
};

static const arena_move heel = {
    .name = "Heel", .command = "M", .note = "The shadow echoes it.",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 15,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .damage = 55, .on_hit = +2, .on_block = -3}),
    .cancels = ARENA_CANCELS({"Curtain"}, {"Trapdoor"}),
    .poses = ARENA_KEYS({0, &ready}, {4, &knee_up}, {7, &toe_out, ARENA_SPEED_UP}, {13, &toe_out}, {19, &knee_up},
                        {25, &ready}),
};

static const arena_move low_heel = {
    .name = "Low Heel", .command = "2M", .note = "A low. The shadow echoes it.",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 16,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_LOW, .damage = 48,
                        .on_hit = +1, .on_block = -4}),
    .cancels = ARENA_CANCELS({"Curtain"}, {"Trapdoor"}),
    .poses = ARENA_KEYS({0, &crouch}, {7, &toe_low, ARENA_SPEED_UP}, {14, &toe_low}, {26, &crouch}),
};

static const arena_move curtain = {
    .name = "Curtain", .command = "H", .note = "The shadow's echo of it knocks down.",
    .startup_ticks = 12, .active_ticks = 4, .recovery_ticks = 21,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_HEAVY, .damage = 85, .on_hit = +1, .on_block = -7,
                        .radius_mm = 150}),
    .poses = ARENA_KEYS({0, &ready}, {7, &arms_back, ARENA_SLOW_DOWN}, {11, &arms_out, ARENA_SPEED_UP},
                        {22, &arms_out}, {36, &ready}),
};

static const arena_move trapdoor = {
    .name = "Trapdoor", .command = "2H", .note = "A low that knocks down. Unsafe when blocked.",
    .startup_ticks = 12, .active_ticks = 3, .recovery_ticks = 26,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 80,
                        .on_block = -12, .launch = {900, 4500}}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &crouch}, {6, &leg_drawn}, {11, &leg_swept, ARENA_SPEED_UP}, {24, &leg_swept}, {40, &crouch}),
};

static const arena_move cut_string = {
    .name = "Cut String", .command = "6M", .note = "A slow overhead.",
    .startup_ticks = 22, .active_ticks = 3, .recovery_ticks = 17,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 65,
                        .on_hit = +3, .on_block = -5, .radius_mm = 130}),
    .flags = ARENA_NO_FREE_CANCELS,
    .poses = ARENA_KEYS({0, &ready}, {13, &hand_high, ARENA_SLOW_DOWN}, {17, &hand_high},
                        {21, &hand_down, ARENA_SPEED_UP}, {29, &hand_down}, {41, &ready}),
};

static const arena_move air_needle = {
    .name = "Air Needle", .command = "j.L",
    .startup_ticks = 5, .active_ticks = 7, .recovery_ticks = 9, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .level = ARENA_OVERHEAD, .damage = 32, .on_hit = +10, .on_block = +6,
                        .radius_mm = 130}),
    .poses = ARENA_KEYS({0, &tuck}, {4, &air_jab, ARENA_SPEED_UP}, {12, &air_jab}, {20, &tuck}),
};

static const arena_move air_heel = {
    .name = "Air Heel", .command = "j.M/H", .note = "The jump-in.",
    .startup_ticks = 9, .active_ticks = 6, .recovery_ticks = 14, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_OVERHEAD, .damage = 75,
                        .on_hit = +15, .on_block = +9, .push_mm = 200}),
    .poses = ARENA_KEYS({0, &tuck}, {8, &air_kick, ARENA_SPEED_UP}, {18, &air_kick}, {28, &tuck}),
};

static const arena_move string_up = {
    .name = "String Up", .kind = ARENA_THROW, .command = "T", .note = "Lifts them like a marionette, and drops them.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .radius_mm = 40, .grab = "Let Fall"}),
    .poses = ARENA_KEYS({0, &ready}, {4, &seize, ARENA_SPEED_UP}, {14, &seize}, {29, &ready}),
};

static const arena_move let_fall = {
    .name = "Let Fall", .kind = ARENA_THROW,
    .startup_ticks = 30, .active_ticks = 1, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 115, .launch = {5000, 3000}}),
    .poses = ARENA_KEYS({0, &seize}, {14, &hoist}, {24, &hoist}, {29, &point, ARENA_SPEED_UP}, {38, &point}, {50, &ready}),
    .victim = ARENA_KEYS({0, &ready, .at = {750, 0}}, {14, &dangling, .at = {850, 450}}, {24, &dangling, .at = {850, 550}},
                         {29, &dangling, ARENA_SPEED_UP, .at = {1150, 200}}),
};
/* clang-format on */
