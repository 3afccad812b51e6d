/* Outside a duel, people go one by one and the rest play on: who is out, and whether anybody is left to play
 * for. */
#pragma once

#include "match/presence.h"

/* Call on every beat, before the step. A finished ruling has the winner if the rules have yet to name one. */
presence_ruling departures_rule(match *live, int64_t now_ns);

/* The same for a tick of the log, which says who left on it. */
void departures_recall(match *live, const arena_input inputs[SIM_MAX_FIGHTERS]);
