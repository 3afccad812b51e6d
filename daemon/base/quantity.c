#include "base/quantity.h"

#include "base/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    GROUP_DIGITS = 3,
    MOST_DECIMALS = 2,
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
};

typedef struct suffix {
    const char *spellings[5];
    int64_t size; /* in milliseconds or bytes */
} suffix;

static const suffix times[] = {
    {{"ms", "msec", "millisecond", "milliseconds"}, 1},
    {{"s", "sec", "secs", "second", "seconds"}, SECOND},
    {{"m", "min", "mins", "minute", "minutes"}, MINUTE},
    {{"h", "hr", "hrs", "hour", "hours"}, HOUR},
    {{"d", "day", "days"}, DAY},
    {{"w", "week", "weeks"}, INT64_C(7) * DAY},
    {{"y", "year", "years"}, INT64_C(365) * DAY},
};

static const suffix sizes[] = {
    {{"b", "byte", "bytes"}, 1},
    {{"k", "kb", "kib"}, 1 << 10},
    {{"m", "mb", "mib"}, 1 << 20},
    {{"g", "gb", "gib"}, 1 << 30},
};

static const struct {
    const char *name;
    const char *advice;
    int64_t size;
    const suffix *suffixes;
    size_t suffix_count;
} units[] = {
    [UNIT_NONE] = {"", "", 1},
    [UNIT_MILLISECONDS] = {"milliseconds", ", such as 250ms or 2s", 1, times, COUNT_OF(times)},
    [UNIT_SECONDS] = {"seconds", ", such as 30s or 5min", SECOND, times, COUNT_OF(times)},
    [UNIT_DAYS] = {"days", ", such as 30d or 2w", DAY, times, COUNT_OF(times)},
    [UNIT_BYTES] = {"bytes", ", such as 16kB or 1MB", 1, sizes, COUNT_OF(sizes)},
};

const char *quantity_unit_name(quantity_unit unit) {
    return units[unit].name;
}

/* 0 for a suffix that the unit does not have. */
static int64_t size_of_suffix(quantity_unit unit, const char *text) {
    for (size_t i = 0; i < units[unit].suffix_count; i++) {
        const suffix *known = &units[unit].suffixes[i];
        for (size_t j = 0; j < COUNT_OF(known->spellings) && known->spellings[j]; j++) {
            if (strcasecmp(text, known->spellings[j]) == 0) {
                return known->size;
            }
        }
    }
    return text[0] ? 0 : units[unit].size;
}

static bool take_digits(const char **at, int64_t *value) {
    for (; isdigit((unsigned char)**at); ++*at) {
        if (__builtin_mul_overflow(*value, 10, value) || __builtin_add_overflow(*value, **at - '0', value)) {
            return false;
        }
    }
    return true;
}

static bool read_number(const char *at, quantity_unit unit, int64_t *number) {
    at += at[0] == '+';
    int64_t value = 0;
    bool valid = isdigit((unsigned char)*at) && take_digits(&at, &value);
    bool has_comma = false;
    while (valid && *at && strchr(",_' ", *at) && strspn(at + 1, DIGITS) == GROUP_DIGITS) {
        has_comma = *at++ == ',' || has_comma;
        valid = take_digits(&at, &value);
    }
    int64_t divisor = units[unit].size;
    if (valid && *at == '.') {
        size_t decimals = strspn(++at, DIGITS);
        valid = decimals > 0 && decimals <= MOST_DECIMALS && take_digits(&at, &value);
        divisor *= decimals == 1 ? 10 : 100;
    }
    at += strspn(at, " \t");
    int64_t size = size_of_suffix(unit, at);
    bool may_be_fraction = has_comma && size > units[unit].size; /* 1,500 min */
    if (!valid || !size || may_be_fraction || __builtin_mul_overflow(value, size, &value)) {
        return false;
    }
    *number = value / divisor;
    return value % divisor == 0;
}

bool quantity_parse(const char *text, quantity_range range, int64_t *number, failure *why) {
    int64_t value = 0;
    if (!read_number(text, range.unit, &value) || value < range.minimum || value > range.maximum) {
        return FAIL(why, "\"%.100s\" is not a whole number%s%s from %" PRId64 " to %" PRId64 "%s", text,
                    range.unit == UNIT_NONE ? "" : " of ", units[range.unit].name, range.minimum,
                    range.maximum, units[range.unit].advice);
    }
    *number = value;
    return true;
}
