/* Guards data on the board that the supervisor rewrites while workers may be reading it. Each writing makes
 * a new edition, and nobody ever waits. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

typedef struct seqlock {
    _Atomic uint32_t edition; /* odd while it is being written */
    _Atomic size_t size;
} seqlock;

void seqlock_publish(seqlock *self, void *shared, const void *contents, size_t size);

/* Gives the edition that was copied, or 0 if one was being written; word of that one is on its way then. */
uint32_t seqlock_copy(const seqlock *self, const void *shared, void *contents);
