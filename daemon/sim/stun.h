/* The conditions and actions of the states that a hit puts a fighter in. */
#pragma once

#include "sim/world.h"

void stun_flinch(sim_actor *actor);
void stun_tick(sim_actor *actor);
void stun_drop_presses(sim_actor *actor);
void stun_clear_countdown(sim_actor *actor);
void stun_recover(sim_actor *actor);
void stun_leave_throw(sim_actor *actor);
void stun_lie_down(sim_actor *actor);
bool stun_wants_quick_rise(sim_actor *actor);
void stun_get_up(sim_actor *actor);
void stun_end_combo(sim_actor *actor);
