#include "node/roster.h"

void roster_publish(shared_roster *shared, const roster *contents) {
    atomic_fetch_add(&shared->edition, 1);
    atomic_thread_fence(memory_order_release);
    shared->contents = *contents;
    atomic_fetch_add(&shared->edition, 1);
}

uint32_t roster_copy(const shared_roster *shared, roster *contents) {
    uint32_t edition = atomic_load(&shared->edition);
    *contents = shared->contents;
    atomic_thread_fence(memory_order_acquire);
    return edition % 2 == 0 && atomic_load(&shared->edition) == edition ? edition : 0;
}
