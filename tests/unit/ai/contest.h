/* A match between brains, played tick by tick. */
#pragma once

#include "plugin/horde.h"

typedef struct contest {
    lineup cast;
    bot *bots[SIM_MAX_FIGHTERS];
    horde enemies;
    sim_state state;
    sim_events events;
    arena_input held[SIM_MAX_FIGHTERS]; /* the caller sets those of seats with no brain */
} contest;

/* The bundled plugins, stages and levels, and this folder's fixtures. A failure ends the process. */
const plugin_registry *contest_registry(void);

/* `seats` is as in "ember:hard wisp", and the request gives the rest. A failure ends the process. */
void contest_open(contest *game, const char *seats, lineup_request request);
void contest_close(contest *game);

/* Asks every brain, and returns how many there were. */
int32_t contest_think(contest *game);
void contest_step(contest *game);

/* Both, unless it is finished. */
bool contest_tick(contest *game);
