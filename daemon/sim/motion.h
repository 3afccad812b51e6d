/* Moves every body by its speed, its knock-back and the platform that it rides, and deals with what it meets:
 * ground, edges, springs, hazards, walls and the pit. */
#pragma once

#include "sim/world.h"

void motion_run(sim_world *world);
