/* What only tests ask of a sparring bout. */
#pragma once

#include "check/combo_search.h"

/* The first event of that type in the last step, or NULL. */
const sim_event *sparring_event(const sparring *bout, sim_event_type type);

/* combo_explore_from in the corner, with more attempts than `arena plugin check` has time for. */
combo combo_explore(const sim_kit *attacker, const sim_kit *victim);
