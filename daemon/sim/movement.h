/* The conditions and actions of the states in which a fighter moves by choice. They set speeds; motion.h
 * then moves the body. */
#pragma once

#include "sim/world.h"

/* Turns a fighter who is free and on the ground toward the nearest opponent. */
void movement_face(sim_actor *actor);

/* Idle, walk or crouch, as the stick says. */
int32_t movement_pick_grounded(const sim_actor *actor);

bool movement_stick_changed(sim_actor *actor);
bool movement_steers_after_landing(sim_actor *actor);
bool movement_holds_down(sim_actor *actor);
bool movement_wants_run(sim_actor *actor);
bool movement_stops_running(sim_actor *actor);
bool movement_wants_dash(sim_actor *actor);
bool movement_slide_is_over(sim_actor *actor);
bool movement_wants_jump(sim_actor *actor);
bool movement_wants_drop(sim_actor *actor);
bool movement_is_falling(sim_actor *actor);
bool movement_wants_guard(sim_actor *actor);
bool movement_drops_guard(sim_actor *actor);

void movement_use_double_tap(sim_actor *actor);
void movement_announce_dash(sim_actor *actor);
void movement_start_dash(sim_actor *actor);
void movement_jump(sim_actor *actor);
void movement_drop(sim_actor *actor);

void movement_walk(sim_actor *actor);
void movement_run(sim_actor *actor);
void movement_dash(sim_actor *actor);
void movement_slide(sim_actor *actor);
void movement_steer_in_air(sim_actor *actor);

/* Does nothing in the air. */
void movement_brake(sim_actor *actor);
