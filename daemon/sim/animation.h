/* Which clip a fighter shows, and how far into it. The state holds only that; the pose is worked out when
 * something needs it. A clip's number is cast * SIM_MAX_CLIPS + index, since a throw's victim shows one of
 * the thrower's. */
#pragma once

#include "sim/world.h"

enum {
    ANIMATION_BLEND_TICKS = 3
};

/* Counts a tick. */
void animation_advance(sim_actor *actor);

/* Tells a walk or a run how far the fighter went, in units. */
void animation_travel(sim_actor *actor, int32_t distance);

/* Has the next animation_show start its clip from the beginning, even if it is the same one. */
void animation_restart(sim_actor *actor, int32_t blend_ticks);

/* Brings the clip into line with the state. Call it after states change and before poses are read. */
void animation_show(sim_actor *actor);

sim_frame animation_frame(const sim_setup *setup, const sim_fighter *fighter);
