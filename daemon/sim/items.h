/* Pickups and coins. Every seat that touches one on a tick gets it, so no seat is favoured. */
#pragma once

#include "sim/world.h"

enum {
    ITEM_RADIUS_MM = 300,
    ITEM_GONE = -1, /* in pickup_ticks */
};

/* Whether the fighter's body is within that distance of the place. */
bool items_touch(const sim_actor *actor, sim_spawn place, int32_t radius_mm);

static inline bool items_has_pickup(const sim_setup *setup, const sim_state *state, int32_t index) {
    return setup->descriptor.mode != SIM_MODE_DUEL && state->pickup_ticks[index] == 0;
}

static inline bool items_has_coin(const sim_state *state, int32_t index) {
    return !(state->coins_taken[index / SIM_COINS_A_WORD] >> index % SIM_COINS_A_WORD & 1);
}

int32_t items_count_coins_taken(const sim_state *state);

void items_run(sim_world *world);
