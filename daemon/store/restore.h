/* Restoring a backup, from a scratch Redis that has loaded it into the Redis that nodes use. */
#pragma once

#include "store/errand.h"

enum {
    RESTORE_ONLY_DATABASE = -1,
    RESTORE_MAX_DATABASES = 256,
};

typedef struct restore_contents {
    int64_t accounts;
    int64_t replays;
    int64_t live_matches;
} restore_contents;

/* Selects Arena's database in the scratch Redis, upgrades its schema, and frees its live matches from the
 * workers that had them. */
bool restore_prepare(errand *backup, int database, failure *why);

/* Touches no key but Arena's, and counts what it copies. Wherever it is cut short, the next node to start
 * finds either the old data or the backup's, whole (lua/shared/restoring.lua). */
bool restore_copy(errand *backup, errand *target, restore_contents *contents, bool may_replace, failure *why);
