/* The conditions and actions of the attacking state: which move a press starts, and its life from then on. */
#pragma once

#include "sim/world.h"

/* Whether stance, meter, variables, projectile limits and the fighter's own hook let a command start it. */
bool moves_is_usable(const sim_setup *setup, const sim_state *state, int32_t slot, int32_t move);

/* Each of these leaves what it finds in the actor's choice. */
bool moves_choose(sim_actor *actor);
bool moves_choose_cancel(sim_actor *actor);
bool moves_choose_sequel(sim_actor *actor);

/* Starts a move with no command and no cost, if the fighter's state allows. `flags` are sim_move_flag. */
void moves_follow_up(sim_actor *actor, int32_t move, int32_t flags);

int32_t moves_phase(const sim_actor *actor);
bool moves_is_active(sim_actor *actor);
bool moves_is_recovering(sim_actor *actor);
bool moves_is_over(sim_actor *actor);
bool moves_ends_on_landing(sim_actor *actor);

void moves_start(sim_actor *actor);
void moves_tick(sim_actor *actor);
void moves_end(sim_actor *actor);
void moves_land(sim_actor *actor);
