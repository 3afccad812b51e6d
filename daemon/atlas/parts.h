/* What the gauntlet's levels are made of: screens and kinds of enemy, as its files define them. */
#pragma once

#include "atlas/keys.h"
#include "atlas/layout.h"

enum {
    PARTS_MAX_SCREENS = 256,
    PARTS_MAX_ENEMIES = 128,
    SCREEN_MAX_POSTS = 8,
};

typedef struct part_name {
    char id[SIM_ID_BYTES];
    const char *path;
    int line;
} part_name;

/* A stretch of a level. Its x runs from 0 to its width, and its floor from 0 to its rise. */
typedef struct screen {
    part_name name;
    key_lines seen;
    layout shape;
    int32_t width_mm;
    int32_t rise_mm;
    bool has_start;
    sim_spawn start;
    int32_t post_count;
    int32_t coin_count;
    sim_spawn posts[SCREEN_MAX_POSTS];
    int post_lines[SCREEN_MAX_POSTS];
    sim_spawn coins[SIM_MAX_COINS];
} screen;

typedef struct enemy_part {
    part_name name;
    sim_enemy_kind kind; /* its skill is added to a level's */
    char fighter[SIM_ID_BYTES];
} enemy_part;

/* Starts as zeros. It points to the paths of the entries that it was given. */
typedef struct parts {
    int32_t screen_count;
    int32_t enemy_count;
    enemy_part enemies[PARTS_MAX_ENEMIES];
    screen screens[PARTS_MAX_SCREENS];
} parts;

/* An entry of the section [screen NAME]. `name` is at NAME. */
bool parts_read_screen(parts *self, phrase *name, const ini_entry *entry, failure *why);

/* An entry of the section [enemies]. */
bool parts_read_enemy(parts *self, const ini_entry *entry, failure *why);

/* Once all are read. The cause begins "PATH:LINE:". */
bool parts_check(const parts *self, failure *why);

/* NULL when there is none. */
const screen *parts_find_screen(const parts *self, const char *id);
const enemy_part *parts_find_enemy(const parts *self, const char *id);
