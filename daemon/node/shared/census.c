#include "node/shared/census.h"

#include <sodium.h>
#include <string.h>

typedef struct cells {
    uint16_t of_row[crypto_shorthash_BYTES / sizeof(uint16_t)];
} cells;

_Static_assert(CENSUS_KEY_BYTES == crypto_shorthash_KEYBYTES, "the key is SipHash's");
_Static_assert(CENSUS_ROWS * sizeof(uint16_t) <= sizeof(cells), "one hash must give a cell for each row");

static cells cells_of(const census *self, const net_ip *address) {
    net_range site = net_ip_site(address);
    cells found;
    crypto_shorthash((unsigned char *)&found, site.base.bytes, sizeof site.base.bytes, self->key);
    return found;
}

void census_begin(census *self) {
    randombytes_buf(self->key, sizeof self->key);
}

void census_add(census *self, int sheet, const net_ip *address, int32_t amount) {
    cells own = cells_of(self, address);
    for (int row = 0; row < CENSUS_ROWS; row++) {
        atomic_fetch_add(&self->sheets[sheet][row][own.of_row[row] % CENSUS_CELLS], amount);
    }
}

int64_t census_count(const census *self, int sheet_count, const net_ip *address) {
    cells own = cells_of(self, address);
    int64_t least = INT64_MAX;
    for (int row = 0; row < CENSUS_ROWS; row++) {
        int64_t sum = 0;
        for (int sheet = 0; sheet < sheet_count; sheet++) {
            sum += atomic_load(&self->sheets[sheet][row][own.of_row[row] % CENSUS_CELLS]);
        }
        least = sum < least ? sum : least;
    }
    return least;
}

void census_wipe(census *self, int sheet) {
    memset(self->sheets[sheet], 0, sizeof self->sheets[sheet]);
}
