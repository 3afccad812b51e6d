/* Restoring a backup, from a scratch Redis that has loaded it into the Redis that nodes use. */
#pragma once

#include "store/errand.h"

enum {
    RESTORE_ONLY_DATABASE = -1,
    RESTORE_MAX_DATABASES = 256,
    RESTORE_VERSION_BYTES = 24,
};

/* Release with buffer_free(&contents->mark). */
typedef struct restore_contents {
    int64_t accounts; /* these three are counted as they are copied */
    int64_t replays;
    int64_t live_matches;
    char version[RESTORE_VERSION_BYTES];
    buffer mark;
} restore_contents;

/* Selects Arena's database in the scratch Redis, upgrades its schema, and frees its live matches from the
 * workers that had them. */
bool restore_prepare(errand *backup, int database, restore_contents *contents, failure *why);

/* Touches no key but Arena's. No node can use the target from the first change until this has succeeded. */
bool restore_copy(errand *backup, errand *target, restore_contents *contents, bool may_replace, failure *why);
