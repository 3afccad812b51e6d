/* A level of the gauntlet as plain data: what is on its stage, and what clears it (docs/rules.md). */
#pragma once

#include "sim/stage.h"

#include <stdbool.h>

enum {
    SIM_MAX_PLAYERS = 2, /* the other slots are the enemies' */
    SIM_MAX_ENEMY_KINDS = 6,
    SIM_MAX_ENEMIES = 30,
    SIM_MAX_COINS = 48,
    SIM_MAX_WAVES = 16,
    SIM_MAX_ENEMY_HEALTH = 10000,
    SIM_MAX_ENEMY_PRIZE = 1000,
    SIM_MAX_LEVEL = 9999,
    SIM_TITLE_BYTES = 48,
};

#define SIM_TWISTS(X)             \
    X(LOW_GRAVITY, "low_gravity") \
    X(WIND, "wind")               \
    X(DARK, "dark")               \
    X(SURGE, "surge")             \
    X(NO_GUARD, "no_guard")       \
    X(SEALED, "sealed")           \
    X(FRAIL, "frail")             \
    X(DRAIN, "drain")             \
    X(REGROWTH, "regrowth")

typedef enum sim_twist {
#define SIM_TWIST_ENUMERATOR(twist, name) SIM_TWIST_##twist,
    SIM_TWISTS(SIM_TWIST_ENUMERATOR) SIM_TWIST_COUNT
} sim_twist;

/* How clients draw an enemy. How it fights is up to its brain. */
typedef enum sim_role {
    SIM_ROLE_GRUNT,
    SIM_ROLE_SKIRMISHER,
    SIM_ROLE_BOSS,
    SIM_ROLE_COUNT
} sim_role;

typedef struct sim_enemy_kind {
    char name[SIM_TITLE_BYTES]; /* UTF-8 */
    int32_t cast;
    int32_t role;
    int32_t health;
    int32_t prize; /* coins, for defeating one */
    /* For the host, which gives the enemy's buttons. The rules do not read these. */
    char brain[SIM_ID_BYTES];
    int32_t delay_ticks; /* 0: the brain's own */
    int32_t skill;       /* from 0 to 100 */
} sim_enemy_kind;

typedef struct sim_enemy {
    int32_t kind;
    int32_t wave; /* from 0. It stays away until every enemy of an earlier wave is defeated */
    sim_spawn post;
} sim_enemy;

/* It is cleared when all that it asks for holds at once: the enemies, the coins, and a player at the exit. */
typedef struct sim_level {
    int32_t number;
    int32_t chapter;
    char title[SIM_TITLE_BYTES]; /* UTF-8 */
    int32_t twists;              /* a bit for each sim_twist */
    int32_t par_seconds;

    int32_t must_defeat;  /* 1: every enemy */
    int32_t must_collect; /* so many of `coins` */
    int32_t has_exit;
    sim_spawn exit; /* the middle of its sill */

    int32_t kind_count;
    int32_t enemy_count;
    int32_t coin_count;
    sim_enemy_kind kinds[SIM_MAX_ENEMY_KINDS];
    sim_enemy enemies[SIM_MAX_ENEMIES];
    sim_spawn coins[SIM_MAX_COINS]; /* their centres */
} sim_level;

static inline bool sim_level_has_twist(const sim_level *level, sim_twist twist) {
    return level->twists >> twist & 1;
}

const char *sim_twist_name(int32_t twist);
const char *sim_role_name(int32_t role);

/* NULL when the rules can run it on that stage; otherwise the cause, as a static string. */
const char *sim_level_check(const sim_level *level, const sim_stage *stage, int32_t cast_count);
