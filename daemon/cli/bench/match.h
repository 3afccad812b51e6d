/* One duel of the load tool, from asking the lobby for it until all of its clients are done. */
#pragma once

#include "cli/bench/run.h"

typedef struct bench_match_handlers {
    void (*seated)(void *owner);
    void (*over)(void *owner, const char *cause); /* always, once; `cause` is NULL unless it failed */
} bench_match_handlers;

/* The match frees itself when it is over. No handler runs before this returns. */
void bench_match_start(bench_run *run, int32_t spectators, const bench_match_handlers *handlers, void *owner);
