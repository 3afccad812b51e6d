/* A child process. It has a session of its own, so Ctrl-C reaches only its parent, which stops things in
 * order; and it is signalled if the parent dies. */
#pragma once

#include "base/failure.h"

#include <stdint.h>
#include <sys/types.h>

enum {
    CHILD_MAX_PASSED = 3
};

typedef struct child_plan {
    const char *program; /* looked up in PATH */
    const char *const *arguments;
    const char *folder;           /* NULL: the parent's */
    int output;                   /* becomes standard output and error */
    int passed[CHILD_MAX_PASSED]; /* become descriptors 3 and up; the list ends at a 0 */
    int orphan_signal;
} child_plan;

/* A zeroed one is not running. */
typedef struct child {
    pid_t pid;
    int64_t started_at_ns;
    uint64_t pause_ms;
} child;

typedef struct child_ending {
    bool clean;        /* with status 0, or by SIGTERM */
    int signal_number; /* that ended it, or 0 */
    char text[64];
} child_ending;

bool child_start(child *process, const child_plan *plan, failure *why);

/* Does nothing when it is not running. */
void child_signal(const child *process, int signal_number);

/* Whether it has ended since the last call. Never waits. */
bool child_reap(child *process, child_ending *ending);

/* Blocks until it has ended. False if it was not running. */
bool child_wait(child *process, child_ending *ending);

/* How long to wait before starting it again: longer each time that it dies young. */
uint64_t child_next_pause_ms(child *process);
