/* Random play under the call guard, to shake a crash out of a plugin before anybody meets it. */
#pragma once

#include "plugin/registry.h"

/* Plays one duel against each fighter of `partners`, and a fighter against itself too, for at most `ticks`
 * each. The same seed plays the same duels. The guard must be installed. */
bool trial_play(const plugin *tried, const plugin_registry *partners, uint32_t seed, int32_t ticks,
                failure *why);
