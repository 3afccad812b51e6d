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
    ADDRESS_COUNTS_ROWS = 3,
    ADDRESS_COUNTS_CELLS = 8192,
    ADDRESS_COUNTS_KEY_BYTES = 16,
};

/* Each process has a sheet of its own, numbered as its metrics are, so a dead worker's can be wiped. */
typedef struct address_counts {
    uint8_t key[ADDRESS_COUNTS_KEY_BYTES];
    _Atomic int32_t sheets[NODE_MAX_WORKERS + 1][ADDRESS_COUNTS_ROWS][ADDRESS_COUNTS_CELLS];
} address_counts;

/* For a zeroed one. */
void address_counts_begin(address_counts *self);

void address_counts_add(address_counts *self, int sheet, const net_ip *address, int32_t amount);
int64_t address_counts_count(const address_counts *self, int sheet_count, const net_ip *address);
void address_counts_wipe(address_counts *self, int sheet);
