#include "net/gzip.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW_BITS = MAX_WBITS + 16, /* zlib's way to ask for a gzip wrapper */
    MEMORY_LEVEL = 8,
};

bool gzip_is_accepted(const char *accept_encoding) {
    for (const char *item = accept_encoding; *item; item += strcspn(item, ",")) {
        item += strspn(item, ", \t");
        size_t length = strcspn(item, ",; \t");
        if (length == strlen("gzip") && strncasecmp(item, "gzip", length) == 0) {
            const char *weight = item + strcspn(item, ",=");
            return *weight != '=' || strtod(weight + 1, NULL) > 0;
        }
    }
    return false;
}

void gzip_pack(buffer *packed, const void *bytes, size_t size) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size, .avail_out = (uInt)size};
    if (size == 0 || deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS, MEMORY_LEVEL,
                                  Z_DEFAULT_STRATEGY) != Z_OK) {
        return;
    }
    uint8_t *room = memory_new(size);
    stream.next_out = room;
    if (deflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out < size) {
        buffer_append(packed, room, stream.total_out);
    }
    deflateEnd(&stream);
    free(room);
}

const buffer *gzip_cache_pack(gzip_cache *cache, const char *key, const void *bytes, size_t size) {
    if (size > GZIP_CACHE_MAX_BODY_BYTES) {
        return NULL;
    }
    for (size_t i = 0; i < GZIP_CACHE_ENTRIES; i++) {
        if (cache->entries[i].key.data && strcmp((const char *)cache->entries[i].key.data, key) == 0) {
            return &cache->entries[i].packed;
        }
    }
    size_t slot = cache->oldest;
    cache->oldest = (slot + 1) % GZIP_CACHE_ENTRIES;
    buffer_free(&cache->entries[slot].key);
    buffer_free(&cache->entries[slot].packed);
    buffer_printf(&cache->entries[slot].key, "%s", key);
    gzip_pack(&cache->entries[slot].packed, bytes, size);
    return &cache->entries[slot].packed;
}

void gzip_cache_free(gzip_cache *cache) {
    for (size_t i = 0; i < GZIP_CACHE_ENTRIES; i++) {
        buffer_free(&cache->entries[i].key);
        buffer_free(&cache->entries[i].packed);
    }
}
