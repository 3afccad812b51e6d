/* The probe: a fighter made for the rule tests, so that tuning a real one breaks none of them. It has a move
 * for each mechanism, and its boxes are circles that do not depend on its poses. */
#pragma once

#include "sim/kit.h"

extern const arena_fighter probe;

enum {
    PROBE_AMMUNITION,
    PROBE_HITS_TAKEN,
    PROBE_LOCK
};

/* Fails the test on a mistake. The kit lasts until the test ends. */
const sim_kit *probe_link(const arena_fighter *fighter);
