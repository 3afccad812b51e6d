/* Training mode's changes to a duel (docs/training.md). Training runs the ordinary rules; these edit the
 * state between ticks. Slot 0 is the player and slot 1 the dummy. */
#pragma once

#include "sim/kit.h"

enum {
    TRAINING_SEATS = 2
};

/* What an edit changed, so that the inputs alone no longer lead to the state. */
typedef enum training_change {
    TRAINING_HEALTH = 1 << 0,
    TRAINING_METER = 1 << 1,
    TRAINING_CLOCK = 1 << 2,
} training_change;

/* Fills in the descriptor for one linked kit, who then faces itself, or for two. It is the duel that `arena
 * sim` plays with the longest round. NULL, or the cause of failing. */
const char *training_describe(sim_setup *setup, const sim_stage *stage);

/* Starts again from tick 0. `corner` is -1 or 1 for that end of the floor, or 0 for the spawn points. The
 * player is on the left at the spawn points, and the dummy is the one in a corner, unless `swapped`. */
void training_reset(const sim_setup *setup, sim_state *state, int32_t corner, bool swapped);

/* Starts again with the places, health and meter of `old`, which may be from other versions of the kits. */
void training_carry_over(const sim_setup *setup, sim_state *state, const sim_state *old);

/* As sim_step, but the clock never runs out. `refills` may have TRAINING_METER, which keeps it full, and
 * TRAINING_HEALTH, with which a fighter survives any blow and is healed once it has rested. Returns the
 * changes that it made. The setup must have a journal, which is left holding this tick. */
int32_t training_step(const sim_setup *setup, sim_state *state, const arena_input inputs[SIM_MAX_FIGHTERS],
                      int32_t refills, sim_events *events);

bool training_can_force_state(int32_t state);
bool training_can_force_move(const sim_kit *kit, int32_t move);

/* Each returns NULL, or the cause of refusing. */
const char *training_force_state(const sim_setup *setup, sim_state *state, int32_t slot, int32_t wanted);
const char *training_force_move(const sim_setup *setup, sim_state *state, int32_t slot, int32_t move);
