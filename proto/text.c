#include "proto/text.h"

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

typedef struct byte_range {
    uint8_t low;
    uint8_t high;
} byte_range;

/* The well-formed sequences. The narrower second bytes rule out overlong forms, surrogates, and whatever
 * lies past U+10FFFF. */
static const struct sequence {
    size_t length;
    byte_range bytes[4];
} sequences[] = {
    {1, {{0x00, 0x7f}}},
    {2, {{0xc2, 0xdf}, {0x80, 0xbf}}},
    {3, {{0xe0, 0xe0}, {0xa0, 0xbf}, {0x80, 0xbf}}},
    {3, {{0xe1, 0xec}, {0x80, 0xbf}, {0x80, 0xbf}}},
    {3, {{0xed, 0xed}, {0x80, 0x9f}, {0x80, 0xbf}}},
    {3, {{0xee, 0xef}, {0x80, 0xbf}, {0x80, 0xbf}}},
    {4, {{0xf0, 0xf0}, {0x90, 0xbf}, {0x80, 0xbf}, {0x80, 0xbf}}},
    {4, {{0xf1, 0xf3}, {0x80, 0xbf}, {0x80, 0xbf}, {0x80, 0xbf}}},
    {4, {{0xf4, 0xf4}, {0x80, 0x8f}, {0x80, 0xbf}, {0x80, 0xbf}}},
};

static bool starts_with(const char *text, size_t left, const struct sequence *sequence) {
    if (sequence->length > left) {
        return false;
    }
    for (size_t index = 0; index < sequence->length; index++) {
        uint8_t byte = (uint8_t)text[index];
        if (byte < sequence->bytes[index].low || byte > sequence->bytes[index].high) {
            return false;
        }
    }
    return true;
}

/* 0 when the text starts with no valid character. */
static size_t character_length(const char *text, size_t left) {
    for (size_t index = 0; index < COUNT_OF(sequences); index++) {
        if (starts_with(text, left, &sequences[index])) {
            return sequences[index].length;
        }
    }
    return 0;
}

bool proto_text_is_utf8(const char *text, size_t length) {
    for (size_t offset = 0; offset < length;) {
        size_t step = character_length(text + offset, length - offset);
        if (step == 0) {
            return false;
        }
        offset += step;
    }
    return true;
}

void proto_text_copy(char *target, size_t capacity, const char *text) {
    size_t length = text ? strlen(text) : 0;
    size_t offset = 0;
    while (offset < length) {
        size_t valid = character_length(text + offset, length - offset);
        size_t step = valid > 0 ? valid : 1;
        if (offset + step >= capacity) {
            break;
        }
        memcpy(target + offset, valid > 0 ? text + offset : "?", step);
        offset += step;
    }
    target[offset] = '\0';
}
