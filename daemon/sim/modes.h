/* A mode is a few rules over the one engine: who spawns, and what ends a round. */
#pragma once

#include "sim/world.h"

typedef struct sim_mode_rules {
    /* After the seats have spawned. May be NULL. */
    void (*begin)(const sim_setup *setup, sim_state *state);
    /* Ends each tick of a fight, and may call round_decide. */
    void (*judge)(sim_world *world);
} sim_mode_rules;

extern const sim_mode_rules duel_rules;
extern const sim_mode_rules brawl_rules;
extern const sim_mode_rules gauntlet_rules;

/* Has the seats that hold SIM_INPUT_LEAVE go. Not in a duel. */
void modes_let_leave(sim_world *world, const arena_input inputs[SIM_MAX_FIGHTERS]);

const sim_mode_rules *modes_rules_of(const sim_descriptor *descriptor);
