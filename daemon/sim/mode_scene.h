/* The members that the brawl and the gauntlet add to the scene's JSON (docs/engine.md). Each ends with a
 * comma. */
#pragma once

#include "sim/sim.h"
#include "sim/text.h"

/* "level", of the match. */
void mode_scene_write_level(sim_text *json, const sim_descriptor *descriptor);

/* "seats", "pickups" and "level", of the scene. */
void mode_scene_write(sim_text *json, const sim_setup *setup, const sim_state *state);
