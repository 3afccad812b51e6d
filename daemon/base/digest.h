/* Content hashes (BLAKE2b-256), which name modules and plugin files. */
#pragma once

#include <stddef.h>

#define DIGEST_ALPHABET "0123456789abcdef"

enum {
    DIGEST_HEX_LENGTH = 64
};

typedef struct digest {
    char hex[DIGEST_HEX_LENGTH + 1];
} digest;

digest digest_of(const void *bytes, size_t size);
