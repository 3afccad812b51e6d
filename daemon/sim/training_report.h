/* The JSON that training mode shows beyond the scene (docs/engine.md). */
#pragma once

#include "sim/kit.h"
#include "sim/text.h"

/* The state machine, and the moves of each seat. */
void training_write_tables(sim_text *json, const sim_setup *setup);

/* What each fighter is doing, and what the setup's journal holds. */
void training_write_report(sim_text *json, const sim_setup *setup, const sim_state *state);
