/* Runs a function in a child process that has the call guard, seccomp, and limits on time and memory. */
#pragma once

#include "base/failure.h"

enum {
    ISOLATE_MEMORY_BYTES = 1 << 30,
    ISOLATE_PATIENCE = 10, /* how many times its processor time it may take by the clock */
};

/* False when `work` did not return. The cause is then a phrase such as "crashed (Segmentation fault)". */
bool isolate_run(void (*work)(void *context), void *context, int cpu_seconds, failure *why);
