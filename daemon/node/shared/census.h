/* How many connections each address has on this node, in memory that its processes share.
 *
 * It is a count-min sketch: an address counts in one cell of each row, and its count is the least of those.
 * So its size is fixed, nobody waits for a lock, and it never counts too few. It counts too many only for an
 * address that shares all of its cells with busy ones, and the secret key keeps anybody from aiming at that.
 */
#pragma once

#include "net/ip.h"
#include "node/settings/options.h"

#include <stdatomic.h>

enum {
    CENSUS_ROWS = 3,
    CENSUS_CELLS = 8192,
    CENSUS_KEY_BYTES = 16,
};

/* Each process has a sheet of its own, numbered as its metrics are, so a dead worker's can be wiped. */
typedef struct census {
    uint8_t key[CENSUS_KEY_BYTES];
    _Atomic int32_t sheets[NODE_MAX_WORKERS + 1][CENSUS_ROWS][CENSUS_CELLS];
} census;

/* For a zeroed one. */
void census_begin(census *self);

void census_add(census *self, int sheet, const net_ip *address, int32_t amount);
int64_t census_count(const census *self, int sheet_count, const net_ip *address);
void census_wipe(census *self, int sheet);
