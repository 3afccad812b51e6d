/* The machine's clocks. Modules that are tested with a fake clock take the time as an argument. */
#pragma once

#include <stdint.h>

#define MS_PER_SECOND INT64_C(1000)
#define MS_PER_DAY INT64_C(86400000)
#define NS_PER_US INT64_C(1000)
#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

/* CLOCK_MONOTONIC: the same in every process of a machine, and never set back. */
int64_t clock_monotonic_ns(void);

int64_t clock_unix_ms(void);

/* The processor time that this thread has used. Each reading is a system call. */
int64_t clock_processor_ns(void);
