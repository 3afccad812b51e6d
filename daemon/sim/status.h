/* Timed effects on a fighter. The state names one by the cast member that defines it and its index there. */
#pragma once

#include "sim/world.h"

/* The status in that slot of the fighter's, or NULL. */
const arena_status *sim_status_of(const sim_setup *setup, const sim_fighter *fighter, int32_t slot);

void status_add(sim_actor *bearer, int32_t cast, int32_t index);
void status_tick(sim_actor *bearer);

/* With that of its stance. */
int32_t status_speed_percent(const sim_setup *setup, const sim_fighter *bearer);
int32_t status_damage_percent(const sim_actor *bearer);
