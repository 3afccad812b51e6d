/* One tick of a match, under the call guard. */
#pragma once

#include "match/player_feed.h"

/* If a plugin faults, the match gets its `fault`, and its state and replay stay as they were before the tick.
 */
tick_news step_match(match *live);
