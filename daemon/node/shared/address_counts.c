#include "node/shared/address_counts.h"

#include <sodium.h>
#include <string.h>

typedef struct cells {
    uint16_t of_row[crypto_shorthash_BYTES / sizeof(uint16_t)];
} cells;

_Static_assert(ADDRESS_COUNTS_KEY_BYTES == crypto_shorthash_KEYBYTES, "the key is SipHash's");
_Static_assert(ADDRESS_COUNTS_ROWS * sizeof(uint16_t) <= sizeof(cells),
               "one hash must give a cell for each row");

static cells cells_of(const address_counts *self, const net_ip *address) {
    net_range site = net_ip_site(address);
    cells found;
    crypto_shorthash((unsigned char *)&found, site.base.bytes, sizeof site.base.bytes, self->key);
    return found;
}

void address_counts_begin(address_counts *self) {
    randombytes_buf(self->key, sizeof self->key);
}

void address_counts_add(address_counts *self, int sheet, const net_ip *address, int32_t amount) {
    cells own = cells_of(self, address);
    for (int row = 0; row < ADDRESS_COUNTS_ROWS; row++) {
        atomic_fetch_add(&self->sheets[sheet][row][own.of_row[row] % ADDRESS_COUNTS_CELLS], amount);
    }
}

int64_t address_counts_count(const address_counts *self, int sheet_count, const net_ip *address) {
    cells own = cells_of(self, address);
    int64_t least = INT64_MAX;
    for (int row = 0; row < ADDRESS_COUNTS_ROWS; row++) {
        int64_t sum = 0;
        for (int sheet = 0; sheet < sheet_count; sheet++) {
            sum += atomic_load(&self->sheets[sheet][row][own.of_row[row] % ADDRESS_COUNTS_CELLS]);
        }
        least = sum < least ? sum : least;
    }
    return least;
}

void address_counts_wipe(address_counts *self, int sheet) {
    memset(self->sheets[sheet], 0, sizeof self->sheets[sheet]);
}
