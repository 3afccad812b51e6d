/* The weighted brain's profiles (docs/ai.md). */
#include "mind.h"

/* clang-format off */
static const temperament easy = {
    .attack = 45, .block = 20, .retreat = 10, .wait = 20, .decision_ticks = 20,
    .reading_percent = 15, .punish_percent = 10, .combo_percent = 15, .special_percent = 30,
    .jump_percent = 12};

static const temperament normal = {
    .attack = 55, .block = 45, .retreat = 10, .wait = 10, .decision_ticks = 12,
    .reading_percent = 50, .punish_percent = 45, .combo_percent = 55, .special_percent = 70,
    .jump_percent = 12, .run_percent = 25};

static const temperament hard = {
    .attack = 80, .block = 200, .retreat = 10, .wait = 8, .decision_ticks = 7,
    .reading_percent = 90, .punish_percent = 90, .combo_percent = 92, .special_percent = 100,
    .jump_percent = 8, .run_percent = 50};

static const temperament grunt = {
    .attack = 55, .block = 15, .retreat = 10, .wait = 20, .decision_ticks = 10,
    .reading_percent = 30, .punish_percent = 30, .combo_percent = 40,
    .jump_percent = 4};

static const temperament skirmisher = {
    .attack = 20, .block = 10, .retreat = 50, .wait = 20, .decision_ticks = 14,
    .reading_percent = 40, .punish_percent = 30, .combo_percent = 20, .special_percent = 30,
    .distance_mm = 3500};

static const temperament boss = {
    .attack = 40, .block = 40, .retreat = 10, .wait = 10, .decision_ticks = 8,
    .reading_percent = 80, .punish_percent = 80, .combo_percent = 95, .special_percent = 100,
    .jump_percent = 15, .run_percent = 60};

static const arena_brain weighted = {
    .profiles = ARENA_PROFILES(
        {"easy",       "Easy",       24, &easy,       ARENA_ASKS_FOR_MOVES},
        {"normal",     "Normal",     14, &normal,     ARENA_ASKS_FOR_MOVES},
        {"hard",       "Hard",        7, &hard,       ARENA_ASKS_FOR_MOVES},
        {"grunt",      "Grunt",      20, &grunt,      ARENA_ASKS_FOR_MOVES | ARENA_FOR_ENEMIES},
        {"skirmisher", "Skirmisher", 16, &skirmisher, ARENA_ASKS_FOR_MOVES | ARENA_FOR_ENEMIES},
        {"boss",       "Boss",       10, &boss,       ARENA_ASKS_FOR_MOVES | ARENA_FOR_ENEMIES}),
    .memory_bytes = sizeof(mind),
    .think = weighted_think,
};
/* clang-format on */

ARENA_EXPORT_BRAIN(weighted);
