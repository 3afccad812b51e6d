/* The brains of a level's enemies: a fresh bot for each enemy that takes a slot. */
#pragma once

#include "plugin/bot.h"
#include "plugin/lineup.h"

/* Start with only `players` set, which must outlive it. In other modes it does nothing. */
typedef struct horde {
    const lineup *players;
    bot *bots[SIM_MAX_FIGHTERS];
} horde;

/* Call before every step, and outside the call guard, since it allocates. */
void horde_muster(horde *self, const sim_state *state);

/* Sets the inputs of the slots that are no seat's. */
void horde_think(horde *self, const sim_state *state, arena_input inputs[SIM_MAX_FIGHTERS]);

void horde_free(horde *self);
