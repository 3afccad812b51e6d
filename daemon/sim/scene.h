/* The JSON through which a client that knows no rules sees a match (docs/engine.md). */
#pragma once

#include "sim/kit.h"
#include "sim/text.h"

void scene_write_fighter(sim_text *json, const sim_kit *kit);
void scene_write_match(sim_text *json, const sim_descriptor *descriptor);
void scene_write(sim_text *json, const sim_setup *setup, const sim_state *state);
void scene_write_places(sim_text *json, const sim_state *state);
void scene_write_events(sim_text *json, const sim_events *events);
