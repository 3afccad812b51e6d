/* A worker process: one libuv loop with its own connections, lobby and matches. */
#pragma once

/* Runs with the descriptors that its supervisor passed (channel.h). Returns the exit status. */
int worker_run(const char *number);
