#include "node/shared/edition.h"

#include <string.h>

void edition_publish(edition *self, void *shared, const void *contents, size_t size) {
    atomic_fetch_add(&self->number, 1);
    atomic_thread_fence(memory_order_release);
    atomic_store(&self->size, size);
    memcpy(shared, contents, size);
    atomic_fetch_add(&self->number, 1);
}

uint32_t edition_copy(const edition *self, const void *shared, void *contents) {
    uint32_t number = atomic_load(&self->number);
    memcpy(contents, shared, atomic_load(&self->size));
    atomic_thread_fence(memory_order_acquire);
    return number % 2 == 0 && atomic_load(&self->number) == number ? number : 0;
}
