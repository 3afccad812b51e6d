/* One match of `arena sim`, stepped by its brains and its script. */
#pragma once

#include "cli/sim/options.h"
#include "plugin/lineup.h"
#include "replay/script.h"

/* Leaves the last state in `state`, and with --save, the inputs in `record`. False on a plugin's fault. */
bool play_match(const lineup *cast, const script *inputs, const options *given, sim_state *state,
                replay *record, failure *why);
