/* The state seen as an array of named 32-bit words, for deltas and for clients that have no engine. */
#pragma once

#include "sim/state.h"

#include <stddef.h>

enum {
    SIM_STATE_WORDS = sizeof(sim_state) / sizeof(int32_t),
    SIM_FIELD_NAME_BYTES = 48,
    SIM_SPANS = 3,
};

static inline const int32_t *sim_state_words(const sim_state *state) {
    return (const int32_t *)state;
}

typedef struct sim_span {
    int32_t first; /* a word */
    int32_t count;
} sim_span;

/* Runs of words, in order. */
typedef struct sim_spans {
    sim_span items[SIM_SPANS];
} sim_spans;

/* The words that can change in a match of this descriptor: half of them, in a duel. */
sim_spans sim_spans_in_use(const sim_descriptor *descriptor);

/* Writes the name of a word, such as "tick" or "fighters.1.health". */
void sim_field_name(int32_t word, char name[SIM_FIELD_NAME_BYTES]);

/* Writes a pair for each word that differs: the number of unchanged words since the last pair, and the new
 * value less the old. Returns how many numbers it wrote. */
size_t sim_words_delta_make(const int32_t *before, const int32_t *after, int32_t word_count,
                            int64_t *changes);

/* False, with the words unchanged, when the pairs are incomplete or run past the last word. */
bool sim_words_delta_apply(int32_t *words, int32_t word_count, const int64_t *changes, size_t count);

/* The same, for a state of this build. */
bool sim_delta_apply(sim_state *state, const int64_t *changes, size_t count);
