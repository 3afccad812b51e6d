/* A brain in a seat. The bot keeps the brain's memory, and shows it its opponents late. */
#pragma once

#include "plugin/registry.h"

typedef struct bot bot;

/* The brain and the setup must outlive the bot. */
bot *bot_new(const plugin *brain, const sim_setup *setup, int32_t seat);

/* For an enemy of the gauntlet, whose kind sets its delay and skill. */
bot *bot_new_enemy(const plugin *brain, const sim_setup *setup, int32_t slot, const sim_enemy_kind *kind);

void bot_free(bot *freed);

const uint8_t *bot_memory(const bot *thinker);

/* What the brain holds on tick `state->tick`. Call it once before every step. */
arena_input bot_think(bot *thinker, const sim_state *state);
