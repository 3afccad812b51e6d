/* Gets the log's lines to standard error without waiting for its reader. A line that it will not take at
 * once goes to a backlog, which a thread writes out. Each line is one write, so processes do not mix theirs.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    LOG_BACKLOG_BYTES = 1 << 20,
    LOG_EXIT_WAIT_MS = 1000, /* for the backlog, when the process exits */
};

/* False when the backlog is full, and the line is lost. */
bool log_sink_write(const void *line, size_t size);
