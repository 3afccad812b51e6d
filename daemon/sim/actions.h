/* Carries out actions, whether they come from a move's table or from a hook. */
#pragma once

#include "sim/world.h"

enum {
    SIM_MAX_ACTION_AMOUNT = 1000000
};

/* The table that an action of that type names an item of. */
sim_table sim_action_table(int32_t type);

/* Changes only the actor and what it owns, and sees others where they began the tick. */
void actions_apply(sim_actor *actor, const sim_action *action);

/* Those of the actor's move that are due on this tick. */
void actions_run_move(sim_actor *actor);
