/* The fighters and brains that new matches may use. The supervisor writes it on the board, and workers read.
 */
#pragma once

#include "plugin/vet.h"

#include <stdatomic.h>

typedef struct roster_entry {
    digest file; /* names a vetted copy in the data folder */
    vet_offer offer;
} roster_entry;

typedef struct roster {
    size_t count;
    roster_entry entries[PLUGIN_MAX_COUNT]; /* in a registry's order */
} roster;

typedef struct shared_roster {
    _Atomic uint32_t edition; /* odd while it is being written */
    roster contents;
} shared_roster;

void roster_publish(shared_roster *shared, const roster *contents);

/* Gives the edition that was copied, or 0 if one was being written; word of that one is on its way then. */
uint32_t roster_copy(const shared_roster *shared, roster *contents);
