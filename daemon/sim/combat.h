/* Applies a tick's contacts together: damage, stun, knock-back, hit-stop and meter. */
#pragma once

#include "sim/contacts.h"

enum {
    /* The combo budget. The hit that reaches either limit knocks its victim down, out of reach of any more.
     * Unbroken block-stun has the same limit in ticks, and ends with a shove.
     */
    SIM_COMBO_MAX_HITS = 24,
    SIM_COMBO_MAX_TICKS = 420,
};

/* The hit-stop of a plain hit of that weight. */
int32_t sim_hit_stop_ticks(int32_t weight);

void combat_resolve(contact_list *contacts);
