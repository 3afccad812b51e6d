/* Whole numbers as people write them in settings: 300, 10,000, 30s, 1.5 hours, 64MB. */
#pragma once

#include "base/failure.h"

#include <stdint.h>

/* What a bare number counts. */
typedef enum quantity_unit {
    UNIT_NONE,
    UNIT_MILLISECONDS,
    UNIT_SECONDS,
    UNIT_DAYS,
    UNIT_BYTES, /* a kB and a KiB are both 1,024, as in Redis's and nginx's settings */
} quantity_unit;

typedef struct quantity_range {
    quantity_unit unit;
    int64_t minimum;
    int64_t maximum;
} quantity_range;

/* Never rounds: 1500ms is refused where seconds are counted. So is 1.500, which may mean two things. */
bool quantity_parse(const char *text, quantity_range range, int64_t *number, failure *why);

/* "seconds", or "" for UNIT_NONE. */
const char *quantity_unit_name(quantity_unit unit);
