/* The gzip content coding: who accepts it, making it, and keeping what has been made. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

enum {
    GZIP_CACHE_ENTRIES = 64,
    GZIP_CACHE_MAX_BODY_BYTES = 1 << 20,
};

/* A zeroed cache is empty and ready. Once it is full, the oldest entry makes way. */
typedef struct gzip_cache {
    struct {
        buffer key;
        buffer packed;
    } entries[GZIP_CACHE_ENTRIES];
    size_t oldest;
} gzip_cache;

/* Whether an Accept-Encoding header names gzip with a weight above zero. */
bool gzip_is_accepted(const char *accept_encoding);

/* Appends the gzip form of `bytes`, or nothing if that would be no smaller. */
void gzip_pack(buffer *packed, const void *bytes, size_t size);

/* The same, made once for each key, and valid until the next call. A key must always name the same bytes.
 * It is NULL for a body past the limit, which would hold up the loop. */
const buffer *gzip_cache_pack(gzip_cache *cache, const char *key, const void *bytes, size_t size);
void gzip_cache_free(gzip_cache *cache);
