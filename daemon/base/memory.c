#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void *require(void *memory, size_t bytes) {
    if (!memory) {
        fprintf(stderr, "out of memory: could not allocate %zu bytes\n", bytes);
        abort();
    }
    return memory;
}

void *memory_new(size_t bytes) {
    return require(calloc(1, bytes ? bytes : 1), bytes);
}

void *memory_resize(void *memory, size_t bytes) {
    return require(realloc(memory, bytes ? bytes : 1), bytes);
}
