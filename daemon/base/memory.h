/* Allocation that does not return without memory. Every size that a user can influence is bounded before
 * it gets here, so running out is the machine's failure, and the process ends with a message. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Release with free(). */
void *memory_new(size_t bytes) __attribute__((returns_nonnull, malloc));
void *memory_resize(void *memory, size_t bytes) __attribute__((returns_nonnull));
