/* A cursor over untrusted msgpack. It allocates nothing, never reads past the end, and accepts every valid
 * encoding of a value. The bytes must outlive the reader, and whatever it returns that points into them.
 *
 * A failure's cause names no place ("expected an integer, found a string"): add that with
 * failure_add_context. After a failure the reader is of no further use. */
#pragma once

#include "base/failure.h"

#include <stddef.h>
#include <stdint.h>

enum {
    READER_MAX_SKIP_DEPTH = 8 /* lists and maps within one another, in a value that is skipped */
};

typedef struct reader {
    const uint8_t *next;
    size_t left; /* 0 once everything has been read */
} reader;

reader reader_of(const uint8_t *bytes, size_t size);

bool reader_boolean(reader *from, bool *value, failure *why);

/* Any width, or a float that is a whole number, as JavaScript may write. */
bool reader_integer(reader *from, int64_t minimum, int64_t maximum, int64_t *value, failure *why);

/* Copies a string and ends it with a zero, which `capacity` includes. Refuses one that is too long, is not
 * UTF-8, or holds a zero. */
bool reader_text(reader *from, char *text, size_t capacity, failure *why);

/* A string as it is, unchecked and with no final zero: for map keys, which may be of any length. */
bool reader_raw_text(reader *from, const char **text, size_t *length, failure *why);

bool reader_binary(reader *from, const uint8_t **bytes, size_t *size, failure *why);

/* The header only; the items, or the keys and values, come next. A count never exceeds the bytes left. */
bool reader_list(reader *from, size_t *count, failure *why);
bool reader_map(reader *from, size_t *count, failure *why);

/* Passes over one whole value of any type. */
bool reader_skip(reader *from, failure *why);
