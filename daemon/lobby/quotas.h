/* What one address may do. Each 0 stands for no limit. Plain data, which may be rewritten while it is read.
 */
#pragma once

#include <stdint.h>

typedef struct address_quotas {
    int64_t connections; /* to one node; with 0, none of the others holds either */
    int64_t live_matches;

    /* That many at once, and then that many an hour. */
    int64_t matches;
    int64_t accounts;
    int64_t rooms;
    int64_t guesses; /* wrong recovery codes and room codes */
} address_quotas;
