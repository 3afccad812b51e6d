/* Random play that gets somewhere. It closes in, types whole commands, follows cancels, prefers the moves
 * that it has not done yet, and saves meter for them. It uses nothing but inputs, so a script can repeat it.
 */
#pragma once

#include "check/gesture.h"
#include "sim/kit.h"

/* Zeroed but for `chance`, it is ready. */
typedef struct player {
    uint32_t chance;
    uint64_t moves_done; /* a bit for each */
    gesture doing;
} player;

/* What seat 0 or 1 holds on the next tick. It calls no hook. */
arena_input player_choose(player *self, const sim_setup *setup, const sim_state *state, int32_t seat);
