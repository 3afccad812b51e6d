#include "node/shared/seqlock.h"

#include <string.h>

void seqlock_publish(seqlock *self, void *shared, const void *contents, size_t size) {
    atomic_fetch_add(&self->edition, 1);
    atomic_thread_fence(memory_order_release);
    atomic_store(&self->size, size);
    memcpy(shared, contents, size);
    atomic_fetch_add(&self->edition, 1);
}

uint32_t seqlock_copy(const seqlock *self, const void *shared, void *contents) {
    uint32_t edition = atomic_load(&self->edition);
    memcpy(contents, shared, atomic_load(&self->size));
    atomic_thread_fence(memory_order_acquire);
    return edition % 2 == 0 && atomic_load(&self->edition) == edition ? edition : 0;
}
