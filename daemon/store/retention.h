/* Removes the replays and results that are no longer kept: once a minute, and a batch at a time, so that
 * Redis is never held up. */
#pragma once

#include "store/matches.h"

typedef struct retention retention;

retention *retention_new(uv_loop_t *loop, store *pruned, store_retention kept);

/* Applies it at once, if it is another. */
void retention_change(retention *self, store_retention kept);

/* Now, rather than within the minute. */
void retention_apply(retention *self);

/* After the store is closed. */
void retention_free(retention *self);
