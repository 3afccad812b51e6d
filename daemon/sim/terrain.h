/* Bodies against the stage. Every move is swept, so nothing passes through a thin floor at any speed.
 * A platform's place depends only on the tick: a step takes it from that of `state->tick` to the next. */
#pragma once

#include "sim/world.h"

enum {
    TERRAIN_CEILING_MM = 600000,
    /* The same for every fighter, so that a slim one cannot slip behind a broad one at a wall. */
    TERRAIN_WALL_GAP_MM = 450,
};

/* The span of time over which a sweep sees the platforms move. */
typedef struct terrain_time {
    int32_t from_tick;
    int32_t to_tick;
} terrain_time;

sim_box terrain_platform_box(const sim_platform *platform, int32_t tick);

/* Moves sideways as far as walls and solid platforms allow. Returns the part of `dx` that they stopped. */
int32_t terrain_slide(sim_actor *actor, int32_t dx, terrain_time time);

/* Moves up or down. Returns the platform that it came to rest on, or SIM_NONE. A ceiling ends a rise. */
int32_t terrain_fall(sim_actor *actor, int32_t dy, terrain_time time);

/* Both, among platforms held still at that tick, and without landing. Returns what stopped the slide. */
int32_t terrain_shift(sim_actor *actor, arena_point by, int32_t tick);

/* Puts a body that a moving platform has closed on outside it again, by the shortest way. */
void terrain_eject(sim_actor *actor, int32_t tick);

/* Whether a point going from `from` to `to` meets a platform; if so, moves `to` back to where it does. */
bool terrain_stops_point(const sim_stage *stage, int32_t tick, arena_point from, arena_point *to);
