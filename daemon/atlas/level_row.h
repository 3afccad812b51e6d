/* One level as its line in a chapter describes it (docs/gauntlet.md). */
#pragma once

#include "atlas/parts.h"

enum {
    LEVEL_MAX_SCREENS = 12,
    LEVEL_ALL_COINS = -1,
    LEVEL_UNSET = -1,
};

typedef enum level_dial {
    DIAL_SKILL,
    DIAL_REACTION, /* ticks */
    DIAL_HEALTH,   /* percent */
    DIAL_COUNT
} level_dial;

typedef struct level_row {
    int line;
    char title[SIM_TITLE_BYTES];
    int32_t screen_count;
    const screen *screens[LEVEL_MAX_SCREENS];
    bool reversed[LEVEL_MAX_SCREENS];
    int32_t enemy_count;
    const enemy_part *enemies[SIM_MAX_ENEMIES];
    int32_t waves[SIM_MAX_ENEMIES];
    bool must_defeat;
    bool has_exit;
    int32_t must_collect; /* or LEVEL_ALL_COINS */
    int32_t par_seconds;
    int32_t seconds; /* 0: from its par */
    int32_t twists;
    bool calm;                 /* without its chapter's twists */
    int32_t dials[DIAL_COUNT]; /* LEVEL_UNSET: its chapter's */
} level_row;

void level_row_read(level_row *row, const parts *known, phrase *value);

/* The value of one dial, in a level's line or a chapter's. */
int32_t level_row_read_dial(level_dial dial, phrase *value);
