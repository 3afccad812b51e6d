/* What training learns by stepping a copy of the state: how its dummy guards and reverses, and who can act
 * first. The dummy only ever presses buttons, so a script can repeat what it did.
 *
 * The setup must have a journal, and these leave rubbish in it. `inputs` are those meant for the next tick.
 */
#pragma once

#include "sim/kit.h"

enum {
    FORESIGHT_MAX_TICKS = 600
};

typedef enum reversal_occasion {
    REVERSAL_AFTER_BLOCK = 1 << 0,
    REVERSAL_AFTER_HIT = 1 << 1,
    REVERSAL_AFTER_WAKING = 1 << 2,
} reversal_occasion;

/* The slot's input, with a guard of the right height if a blow is about to land. */
arena_input foresight_guard(const sim_setup *setup, const sim_state *state, int32_t slot,
                            const arena_input inputs[SIM_MAX_FIGHTERS]);

bool foresight_can_reverse_with(const sim_kit *kit, int32_t move);

/* What the slot must hold now for that move to start on its first free tick, or SIM_NONE when there is
 * nothing to do. `occasions` are reversal_occasion. */
int32_t foresight_reversal(const sim_setup *setup, const sim_state *state, int32_t slot,
                           const arena_input inputs[SIM_MAX_FIGHTERS], int32_t move, int32_t occasions);

/* On which tick from now the slot can act, if nobody presses anything: 1 is the next. SIM_NONE when that is
 * beyond FORESIGHT_MAX_TICKS or the round. */
int32_t foresight_ticks_to_act(const sim_setup *setup, const sim_state *state, int32_t slot);
