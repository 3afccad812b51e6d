/* What a process of the node is using, from /proc. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct process_use {
    int64_t resident_bytes;
    int64_t descriptors;
    int64_t max_descriptors;
    double cpu_seconds;
} process_use;

/* False when the process has gone. */
bool process_use_read(pid_t pid, process_use *use);
