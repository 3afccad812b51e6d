#include "base/clock.h"

#include <time.h>

static int64_t read_ns(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t clock_monotonic_ns(void) {
    return read_ns(CLOCK_MONOTONIC);
}

int64_t clock_unix_ms(void) {
    return read_ns(CLOCK_REALTIME) / NS_PER_MS;
}

int64_t clock_processor_ns(void) {
    return read_ns(CLOCK_THREAD_CPUTIME_ID);
}
