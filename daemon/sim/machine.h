/* Runs the table in states.c. */
#pragma once

#include "sim/states.h"
#include "sim/world.h"

/* Counts a tick, takes the transitions that are due, and runs the tick actions. Reads no other fighter's
 * changing fields, so the order of the seats does not matter. */
void machine_advance(sim_actor *actor);

/* Takes the state's transition for that trigger. False when it has none. */
bool machine_fire(sim_actor *actor, sim_trigger trigger);

/* For tools: goes to any state but SIM_STATE_ANY, with the usual exits and entries. */
void machine_force(sim_actor *actor, int32_t state);
