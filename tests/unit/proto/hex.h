/* Bytes for the tests, written in hex. */
#pragma once

#include <criterion/criterion.h>
#include <sodium.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Allocated at exactly its size, so that the sanitizer sees any read past the end. */
typedef struct exact_bytes {
    uint8_t *data;
    size_t size;
} exact_bytes;

static inline exact_bytes from_hex_prefix(const char *hex, size_t size) {
    exact_bytes bytes = {.data = size > 0 ? malloc(size) : NULL, .size = size};
    cr_assert(size == 0 || sodium_hex2bin(bytes.data, size, hex, 2 * size, NULL, NULL, NULL) == 0);
    return bytes;
}

static inline exact_bytes from_hex(const char *hex) {
    return from_hex_prefix(hex, strlen(hex) / 2);
}
