/* One tick as a line of `arena sim --trace`. */
#pragma once

#include "sim/sim.h"

#include <jansson.h>

typedef struct hash_text {
    char digits[sizeof "0123456789abcdef"];
} hash_text;

hash_text hash_text_of(uint64_t hash);

/* `state` is the one after the tick of `events`. */
json_t *trace_line(const sim_setup *setup, const sim_state *state, const sim_events *events);
