/* The fighters and brains that new matches may use. The supervisor writes it on the board, and workers read.
 */
#pragma once

#include "plugin/vet.h"

typedef struct roster_entry {
    digest file; /* names a vetted copy in the data folder */
    vet_offer offer;
} roster_entry;

typedef struct roster {
    size_t count;
    roster_entry entries[PLUGIN_MAX_COUNT]; /* in a registry's order */
} roster;
