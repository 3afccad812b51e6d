/* The rules as one pure function. Nothing in this folder allocates, reads a clock, uses a float or keeps
 * anything outside the sim_state that it is given, so the same inputs give the same states everywhere. */
#pragma once

#include "sim/descriptor.h"
#include "sim/event.h"
#include "sim/state.h"

#include <arena/input.h>

typedef struct sim_kit sim_kit;
typedef struct sim_journal sim_journal;

/* Outside a duel, a seat that holds exactly this leaves the match. No hand can: it is every key at once. */
#define SIM_INPUT_LEAVE ((arena_input)ARENA_ANY_INPUT)

/* What stays fixed through a match. The kits, one for each cast member, must outlive it. */
typedef struct sim_setup {
    sim_descriptor descriptor;
    const sim_kit *kits[SIM_MAX_CAST];
    sim_journal *journal; /* NULL unless a tool is listening: see journal.h */
} sim_setup;

/* Makes the state before tick 0. The descriptor must have passed sim_descriptor_check. */
void sim_start(const sim_setup *setup, sim_state *state);

/* Runs tick `state->tick` with what each seat holds, and replaces `events` with what happened.
 * Once the match is finished it changes nothing. */
void sim_step(const sim_setup *setup, sim_state *state, const arena_input inputs[SIM_MAX_FIGHTERS],
              sim_events *events);

/* For tools and tests: has a fighter begin that move on the next tick, with no command and no cost. It must
 * be free to act or attacking, and the move must not be one that holds a victim. */
void sim_force_move(const sim_setup *setup, sim_state *state, int32_t slot, int32_t move);

/* When it is, `state->winner` is a seat of the team that won, or -1 for a draw or a failed level. */
bool sim_is_finished(const sim_state *state);

/* Whether its last round is over, so that no input can change the result. */
bool sim_is_decided(const sim_descriptor *descriptor, const sim_state *state);

/* No match of this descriptor has more ticks. */
int32_t sim_tick_limit(const sim_descriptor *descriptor);

/* Written as 16 lower-case hex digits wherever it is text. */
uint64_t sim_hash(const sim_state *state);
