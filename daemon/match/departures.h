/* Outside a duel, people go one by one and the rest play on: who is out, and whether anybody is left to play
 * for. */
#pragma once

#include "match/presence.h"

/* Call on every beat, before the step. A finished ruling has the winner if the rules have yet to name one. */
presence_ruling departures_rule(match *live, int64_t now_ns);
