/* What Fireball and Wildfire throw. A projectile goes to its next phase when its hit lands, so one that hits
 * five times has five phases. */
#pragma once

#include <arena/move.h>

/* clang-format off */
#define FIREBALL_FLIGHT \
    {.ticks = 120, .speed = {7000, 0}, .radius_mm = 210, .shape = ARENA_ORB, \
     .hit = ARENA_HITS({.weight = ARENA_MEDIUM, .damage = 70, .stun_ticks = 25, .block_stun_ticks = 21})}

#define WILDFIRE_FLIGHT \
    {.ticks = 90, .speed = {10000, 0}, .radius_mm = 460, .shape = ARENA_ORB, \
     .hit = ARENA_HITS({.weight = ARENA_HEAVY, .damage = 80, .stun_ticks = 20, .block_stun_ticks = 14, .push_mm = 60})}

/* Having struck, it slows down and swells, so that its victim stays inside it. */
#define WILDFIRE_BURN \
    {.ticks = 12, .speed = {1500, 0}, .radius_mm = 580, .shape = ARENA_ORB, \
     .hit = ARENA_HITS({.weight = ARENA_LIGHT, .damage = 55, .stun_ticks = 20, .block_stun_ticks = 14, .delay_ticks = 4})}

#define WILDFIRE_BURST \
    {.ticks = 12, .radius_mm = 850, .shape = ARENA_BURST, \
     .hit = ARENA_HITS({.weight = ARENA_HEAVY, .damage = 95, .block_stun_ticks = 14, .delay_ticks = 5, .push_mm = 150, \
                        .launch = {6000, 8000}, .flags = ARENA_HARD_KNOCKDOWN})}

#define EMBER_PROJECTILES ARENA_PROJECTILES( \
    {.name = "Fireball", .color = 0xff8a2a, .strength = 1, .limit = 1, .phases = ARENA_PHASES(FIREBALL_FLIGHT)}, \
    {.name = "Wildfire", .color = 0xffc23a, .strength = 5, .limit = 1, \
     .phases = ARENA_PHASES(WILDFIRE_FLIGHT, WILDFIRE_BURN, WILDFIRE_BURN, WILDFIRE_BURN, WILDFIRE_BURST)})
/* clang-format on */
