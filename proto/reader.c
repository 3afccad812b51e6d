#include "proto/reader.h"

#include "proto/text.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

typedef enum family {
    FAMILY_INVALID,
    FAMILY_NIL,
    FAMILY_BOOLEAN,
    FAMILY_UNSIGNED,
    FAMILY_SIGNED,
    FAMILY_FLOAT,
    FAMILY_STRING,
    FAMILY_BINARY,
    FAMILY_EXTENSION,
    FAMILY_LIST,
    FAMILY_MAP,
} family;

static const char *const family_names[] = {
    [FAMILY_NIL] = "nil",
    [FAMILY_BOOLEAN] = "a boolean",
    [FAMILY_UNSIGNED] = "an integer",
    [FAMILY_SIGNED] = "an integer",
    [FAMILY_FLOAT] = "a float",
    [FAMILY_STRING] = "a string",
    [FAMILY_BINARY] = "binary data",
    [FAMILY_EXTENSION] = "an extension",
    [FAMILY_LIST] = "a list",
    [FAMILY_MAP] = "a map",
};

/* What a value's first byte says. Its number (a value, a length or a count) is `fixed` plus the `width`
 * big-endian bytes that follow. */
typedef struct format {
    family family;
    uint8_t width;
    uint8_t fixed;
} format;

enum {
    FIRST_FIXED_MAP = 0x80,
    FIRST_FIXED_LIST = 0x90,
    FIRST_FIXED_STRING = 0xa0,
    FIRST_TAGGED = 0xc0,
    FIRST_NEGATIVE = 0xe0,
};

/* An extension's length leaves out its type byte, so each has one more. */
static const format tagged_formats[FIRST_NEGATIVE - FIRST_TAGGED] = {
    {FAMILY_NIL, 0, 0},        {FAMILY_INVALID, 0, 0},   {FAMILY_BOOLEAN, 0, 0},   {FAMILY_BOOLEAN, 0, 1},
    {FAMILY_BINARY, 1, 0},     {FAMILY_BINARY, 2, 0},    {FAMILY_BINARY, 4, 0},    {FAMILY_EXTENSION, 1, 1},
    {FAMILY_EXTENSION, 2, 1},  {FAMILY_EXTENSION, 4, 1}, {FAMILY_FLOAT, 4, 0},     {FAMILY_FLOAT, 8, 0},
    {FAMILY_UNSIGNED, 1, 0},   {FAMILY_UNSIGNED, 2, 0},  {FAMILY_UNSIGNED, 4, 0},  {FAMILY_UNSIGNED, 8, 0},
    {FAMILY_SIGNED, 1, 0},     {FAMILY_SIGNED, 2, 0},    {FAMILY_SIGNED, 4, 0},    {FAMILY_SIGNED, 8, 0},
    {FAMILY_EXTENSION, 0, 2},  {FAMILY_EXTENSION, 0, 3}, {FAMILY_EXTENSION, 0, 5}, {FAMILY_EXTENSION, 0, 9},
    {FAMILY_EXTENSION, 0, 17}, {FAMILY_STRING, 1, 0},    {FAMILY_STRING, 2, 0},    {FAMILY_STRING, 4, 0},
    {FAMILY_LIST, 2, 0},       {FAMILY_LIST, 4, 0},      {FAMILY_MAP, 2, 0},       {FAMILY_MAP, 4, 0},
};

/* A value up to its contents. */
typedef struct header {
    format format;
    uint64_t number;
} header;

static format format_of(uint8_t first) {
    if (first < FIRST_FIXED_MAP) {
        return (format){FAMILY_UNSIGNED, 0, first};
    }
    if (first < FIRST_FIXED_LIST) {
        return (format){FAMILY_MAP, 0, first - FIRST_FIXED_MAP};
    }
    if (first < FIRST_FIXED_STRING) {
        return (format){FAMILY_LIST, 0, first - FIRST_FIXED_LIST};
    }
    if (first < FIRST_TAGGED) {
        return (format){FAMILY_STRING, 0, first - FIRST_FIXED_STRING};
    }
    if (first < FIRST_NEGATIVE) {
        return tagged_formats[first - FIRST_TAGGED];
    }
    return (format){FAMILY_SIGNED, 0, first};
}

static bool take(reader *from, uint64_t size, const uint8_t **bytes, failure *why) {
    if (size > from->left) {
        return FAIL(why, "the data ends too soon");
    }
    *bytes = from->next;
    from->next += size;
    from->left -= size;
    return true;
}

static bool read_header(reader *from, header *found, failure *why) {
    const uint8_t *bytes;
    if (!take(from, 1, &bytes, why)) {
        return false;
    }
    found->format = format_of(bytes[0]);
    if (found->format.family == FAMILY_INVALID) {
        return FAIL(why, "the byte 0x%02x starts no msgpack value", bytes[0]);
    }
    if (!take(from, found->format.width, &bytes, why)) {
        return false;
    }
    uint64_t number = 0;
    for (int index = 0; index < found->format.width; index++) {
        number = number << CHAR_BIT | bytes[index];
    }
    found->number = number + found->format.fixed;
    return true;
}

static bool refuse_family(family expected, family found, failure *why) {
    return FAIL(why, "expected %s, found %s", family_names[expected], family_names[found]);
}

static bool read_expected(reader *from, family expected, uint64_t *number, failure *why) {
    header found;
    if (!read_header(from, &found, why)) {
        return false;
    }
    if (found.format.family != expected) {
        return refuse_family(expected, found.format.family, why);
    }
    *number = found.number;
    return true;
}

reader reader_of(const uint8_t *bytes, size_t size) {
    return (reader){.next = bytes, .left = size};
}

bool reader_boolean(reader *from, bool *value, failure *why) {
    uint64_t number;
    if (!read_expected(from, FAMILY_BOOLEAN, &number, why)) {
        return false;
    }
    *value = number != 0;
    return true;
}

static int64_t signed_value(const header *found) {
    int width = found->format.width > 0 ? found->format.width : 1;
    uint64_t sign = UINT64_C(1) << (width * CHAR_BIT - 1);
    return (int64_t)((found->number ^ sign) - sign);
}

static double float_value(const header *found) {
    if (found->format.width == sizeof(float)) {
        uint32_t bits = (uint32_t)found->number;
        float narrow;
        memcpy(&narrow, &bits, sizeof narrow);
        return narrow;
    }
    double wide;
    memcpy(&wide, &found->number, sizeof wide);
    return wide;
}

static bool whole_value(double number, int64_t *value, failure *why) {
    /* Written so that NaN does not fit. */
    bool fits = number >= (double)INT64_MIN && number < -(double)INT64_MIN;
    if (!fits || (double)(int64_t)number != number) {
        return FAIL(why, "expected an integer, found %g", number);
    }
    *value = (int64_t)number;
    return true;
}

static bool integer_value(const header *found, int64_t *value, failure *why) {
    switch (found->format.family) {
    case FAMILY_UNSIGNED:
        if (found->number > INT64_MAX) {
            return FAIL(why, "%" PRIu64 " is too large", found->number);
        }
        *value = (int64_t)found->number;
        return true;
    case FAMILY_SIGNED:
        *value = signed_value(found);
        return true;
    case FAMILY_FLOAT:
        return whole_value(float_value(found), value, why);
    default:
        return refuse_family(FAMILY_SIGNED, found->format.family, why);
    }
}

bool reader_integer(reader *from, int64_t minimum, int64_t maximum, int64_t *value, failure *why) {
    header found;
    if (!read_header(from, &found, why) || !integer_value(&found, value, why)) {
        return false;
    }
    if (*value < minimum || *value > maximum) {
        return FAIL(why, "%" PRId64 " is not between %" PRId64 " and %" PRId64, *value, minimum, maximum);
    }
    return true;
}

static bool read_run(reader *from, family expected, const uint8_t **bytes, size_t *size, failure *why) {
    uint64_t claimed;
    if (!read_expected(from, expected, &claimed, why) || !take(from, claimed, bytes, why)) {
        return false;
    }
    *size = claimed;
    return true;
}

bool reader_raw_text(reader *from, const char **text, size_t *length, failure *why) {
    const uint8_t *bytes;
    if (!read_run(from, FAMILY_STRING, &bytes, length, why)) {
        return false;
    }
    *text = (const char *)bytes;
    return true;
}

bool reader_text(reader *from, char *text, size_t capacity, failure *why) {
    const char *found;
    size_t length;
    if (!reader_raw_text(from, &found, &length, why)) {
        return false;
    }
    if (length >= capacity) {
        return FAIL(why, "%zu bytes is more than the limit of %zu", length, capacity - 1);
    }
    if (memchr(found, '\0', length)) {
        return FAIL(why, "the string holds a zero byte");
    }
    if (!proto_text_is_utf8(found, length)) {
        return FAIL(why, "the string is not UTF-8");
    }
    memcpy(text, found, length);
    text[length] = '\0';
    return true;
}

bool reader_binary(reader *from, const uint8_t **bytes, size_t *size, failure *why) {
    return read_run(from, FAMILY_BINARY, bytes, size, why);
}

static bool read_count(reader *from, family expected, size_t *count, failure *why) {
    uint64_t claimed;
    if (!read_expected(from, expected, &claimed, why)) {
        return false;
    }
    if (claimed > from->left) {
        return FAIL(why, "the data ends too soon for %s of %" PRIu64, family_names[expected], claimed);
    }
    *count = claimed;
    return true;
}

bool reader_list(reader *from, size_t *count, failure *why) {
    return read_count(from, FAMILY_LIST, count, why);
}

bool reader_map(reader *from, size_t *count, failure *why) {
    return read_count(from, FAMILY_MAP, count, why);
}

static bool skip_value(reader *from, int depth, failure *why);

static bool skip_contents(reader *from, uint64_t count, int depth, failure *why) {
    if (depth > READER_MAX_SKIP_DEPTH) {
        return FAIL(why, "lists and maps are nested more than %d deep", READER_MAX_SKIP_DEPTH);
    }
    for (uint64_t index = 0; index < count; index++) {
        if (!skip_value(from, depth, why)) {
            return false;
        }
    }
    return true;
}

static bool skip_value(reader *from, int depth, failure *why) {
    header found;
    if (!read_header(from, &found, why)) {
        return false;
    }
    const uint8_t *ignored;
    switch (found.format.family) {
    case FAMILY_STRING:
    case FAMILY_BINARY:
    case FAMILY_EXTENSION:
        return take(from, found.number, &ignored, why);
    case FAMILY_LIST:
        return skip_contents(from, found.number, depth + 1, why);
    case FAMILY_MAP:
        return skip_contents(from, 2 * found.number, depth + 1, why);
    default:
        return true;
    }
}

bool reader_skip(reader *from, failure *why) {
    return skip_value(from, 0, why);
}
