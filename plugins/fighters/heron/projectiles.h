/* What Heron throws. A fighter has four projectiles at most, so one quill and two snares leave room for the
 * super to start, and it clears those three away to make room for its own four. */
#pragma once

#include <arena/fighter.h>

/* clang-format off */
#define QUILL { \
    .name = "Quill", .color = 0x9fd8ff, .strength = 1, .limit = 1, \
    .phases = ARENA_PHASES( \
        {.ticks = 130, .speed = {6000, 0}, .radius_mm = 200, .shape = ARENA_BLADE, \
         .hit = ARENA_HITS({.weight = ARENA_MEDIUM, .damage = 62, .stun_ticks = 23, .block_stun_ticks = 18})}, \
        {.ticks = 2, .radius_mm = 120, .shape = ARENA_BURST})}

/* It flies, arms, waits and bursts. Only the burst hurts. */
#define SNARE { \
    .name = "Snare", .color = 0x58e0c0, .strength = 2, .limit = 2, \
    .phases = ARENA_PHASES( \
        {.ticks = 120, .speed = {3800, 3500}, .gravity = 24000, .radius_mm = 90, .shape = ARENA_ORB, \
         .flags = ARENA_ENDS_ON_GROUND}, \
        {.ticks = 24, .radius_mm = 100, .shape = ARENA_TRAP}, \
        {.ticks = 420, .radius_mm = 190, .shape = ARENA_TRAP, .trigger_mm = 340}, \
        {.ticks = 7, .radius_mm = 750, .shape = ARENA_BURST, .flags = ARENA_PIERCES, \
         .hit = ARENA_HITS({.weight = ARENA_MEDIUM, .damage = 85, .block_stun_ticks = 16, .launch = {600, 10000}, \
                            .flags = ARENA_BREAKS_ARMOR, .status = "Mired"})})}

/* A blade of the super hangs in the air for a moment, then hunts. */
#define HUNTING_PHASES(...) ARENA_PHASES( \
    {.ticks = 3, .speed = {600, 0}, .radius_mm = 150, .shape = ARENA_BLADE}, \
    {.ticks = 48, .speed = {13000, 0}, .homing = 70000, .radius_mm = 240, .shape = ARENA_BLADE, \
     .hit = ARENA_HITS({.block_stun_ticks = 16, __VA_ARGS__})})

#define FLOCK_BLADE { \
    .name = "Flock Blade", .color = 0xe8f4ff, .strength = 1, .limit = 3, \
    .phases = HUNTING_PHASES(.weight = ARENA_LIGHT, .damage = 75, .stun_ticks = 30)}

#define LAST_BLADE { \
    .name = "Last Blade", .color = 0xffd766, .strength = 2, .limit = 1, \
    .phases = HUNTING_PHASES(.weight = ARENA_HEAVY, .damage = 120, .launch = {5500, 7500}, .flags = ARENA_HARD_KNOCKDOWN)}
/* clang-format on */
