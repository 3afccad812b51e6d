/* The plugins of this build, for tests. */
#pragma once

#include "plugin/lineup.h"

/* Loaded on first use, and kept until the test's process ends. */
const plugin_registry *bundled_registry(void);

/* A duel of two seats, each "FIGHTER" or "FIGHTER:BRAIN". Release it with lineup_release. */
lineup bundled_duel(const char *first, const char *second, uint32_t seed);

const atlas *bundled_atlas(void);
sim_stage bundled_stage(const char *id);
