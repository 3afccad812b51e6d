/* The host's side of <arena/lookahead.h>, for one bot. Only lookahead_new allocates, so the rest may run
 * inside the call guard. */
#pragma once

#include "sim/sim.h"

#include <arena/lookahead.h>

typedef struct lookahead lookahead;

/* The setup's kits must outlive it. Release it with free. */
lookahead *lookahead_new(const sim_setup *setup, int32_t seat, int32_t delay_ticks, int32_t copy_count);

/* Takes note of the state, to be recalled after the delay, and gives the service for this tick's `think`. */
arena_lookahead *lookahead_open(lookahead *self, const sim_state *state);
