#include "sim/varint.h"

enum {
    BITS = 7,
    MORE = 1 << BITS
};

size_t sim_varint_write(uint32_t value, uint8_t bytes[SIM_VARINT_MAX_BYTES]) {
    size_t size = 0;
    for (; value >= MORE; value >>= BITS) {
        bytes[size++] = (uint8_t)(value | MORE);
    }
    bytes[size++] = (uint8_t)value;
    return size;
}

bool sim_varint_read(const uint8_t *bytes, size_t size, size_t *offset, uint32_t *value) {
    uint64_t sum = 0;
    for (int i = 0; i < SIM_VARINT_MAX_BYTES && *offset < size; i++) {
        uint8_t byte = bytes[(*offset)++];
        sum |= (uint64_t)(byte % MORE) << (BITS * i);
        if (byte < MORE) {
            *value = (uint32_t)sum;
            return sum <= UINT32_MAX;
        }
    }
    return false;
}
