#include "replay/envelope.h"

#include "replay/replay.h"

#include <string.h>
#include <zlib.h>

static const char magic[] = {'A', 'R', 'E', 'N', 'A', 'R', 'P', 'L'};

enum {
    VERSION_BYTES = 2,
    SIZE_BYTES = 4,
    CHECKSUM_BYTES = 4,
    HEADER_BYTES = sizeof magic + VERSION_BYTES + SIZE_BYTES,
};

static void append_little_endian(buffer *file, uint32_t number, int size) {
    for (int i = 0; i < size; i++) {
        uint8_t byte = (uint8_t)(number >> (8 * i));
        buffer_append(file, &byte, 1);
    }
}

static uint32_t read_little_endian(const uint8_t *bytes, int size) {
    uint32_t number = 0;
    for (int i = 0; i < size; i++) {
        number |= (uint32_t)bytes[i] << (8 * i);
    }
    return number;
}

void envelope_seal(buffer *file, const buffer *body) {
    size_t start = file->size;
    buffer_append(file, magic, sizeof magic);
    append_little_endian(file, REPLAY_FORMAT_VERSION, VERSION_BYTES);
    append_little_endian(file, (uint32_t)body->size, SIZE_BYTES);
    buffer_append(file, body->data, body->size);
    append_little_endian(file, (uint32_t)crc32_z(0, file->data + start, file->size - start), CHECKSUM_BYTES);
}

bool envelope_open(const uint8_t *bytes, size_t size, const uint8_t **body, size_t *body_size, failure *why) {
    if (size == 0 || memcmp(bytes, magic, size < sizeof magic ? size : sizeof magic) != 0) {
        return FAIL(why, "it is not an Arena replay");
    }
    if (size < HEADER_BYTES) {
        return FAIL(why, "it is cut short: it ends within its header");
    }
    uint32_t version = read_little_endian(bytes + sizeof magic, VERSION_BYTES);
    if (version == 0 || version > REPLAY_FORMAT_VERSION) {
        return FAIL(why, "it has format version %u, and this Arena reads up to %d", version,
                    REPLAY_FORMAT_VERSION);
    }
    *body = bytes + HEADER_BYTES;
    *body_size = read_little_endian(bytes + sizeof magic + VERSION_BYTES, SIZE_BYTES);
    size_t whole = HEADER_BYTES + *body_size + CHECKSUM_BYTES;
    if (size != whole) {
        return FAIL(why, "it is %s: it has %zu bytes, and should have %zu",
                    size < whole ? "cut short" : "damaged", size, whole);
    }
    if (size > REPLAY_MAX_BYTES) {
        return FAIL(why, "it is larger than the limit of %d bytes", REPLAY_MAX_BYTES);
    }
    if (crc32_z(0, bytes, size - CHECKSUM_BYTES) !=
        read_little_endian(bytes + size - CHECKSUM_BYTES, CHECKSUM_BYTES)) {
        return FAIL(why, "it is damaged: its checksum does not match");
    }
    return true;
}
