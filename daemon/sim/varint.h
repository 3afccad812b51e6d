/* Unsigned LEB128 numbers of up to 32 bits. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SIM_VARINT_MAX_BYTES = 5
};

/* Returns how many bytes it wrote. */
size_t sim_varint_write(uint32_t value, uint8_t bytes[SIM_VARINT_MAX_BYTES]);

/* Reads at `*offset` and advances it. False when the number is cut short or too large. */
bool sim_varint_read(const uint8_t *bytes, size_t size, size_t *offset, uint32_t *value);
