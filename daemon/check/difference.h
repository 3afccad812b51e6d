/* Where two states part. */
#pragma once

#include "sim/fields.h"

#include <string.h>

/* The first word that differs, or SIM_NONE. */
static inline int32_t difference_first(const sim_state *one, const sim_state *other) {
    if (memcmp(one, other, sizeof *one) == 0) {
        return SIM_NONE;
    }
    int32_t word = 0;
    while (sim_state_words(one)[word] == sim_state_words(other)[word]) {
        word++;
    }
    return word;
}
