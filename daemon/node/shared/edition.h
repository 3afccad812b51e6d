/* Data on the board that the supervisor rewrites while workers may be reading it. Nobody ever waits. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

typedef struct edition {
    _Atomic uint32_t number; /* odd while it is being written */
    _Atomic size_t size;
} edition;

void edition_publish(edition *self, void *shared, const void *contents, size_t size);

/* Gives the number that was copied, or 0 if one was being written; word of that one is on its way then. */
uint32_t edition_copy(const edition *self, const void *shared, void *contents);
