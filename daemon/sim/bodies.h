/* Keeps fighters' bodies apart. */
#pragma once

#include "sim/world.h"

void bodies_separate(sim_world *world);
