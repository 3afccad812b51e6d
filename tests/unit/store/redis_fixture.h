/* A real redis-server in a temporary folder, and a loop, for one test. */
#pragma once

#include "store/leases.h"

extern uv_loop_t fixture_loop;
extern char fixture_folder[];

void fixture_start(void);

/* After every store is closed. Removes the folder. */
void fixture_stop(void);

const store_address *fixture_address(void);

/* Fills in the address and the handlers of readiness, and waits until the store is ready. */
store *fixture_open_store(store_options options);

/* A connection that blocks, once Redis is listening. */
redisContext *fixture_connect(void);

/* Runs the loop until Redis has answered everything that this store has sent. */
void fixture_settle(store *sender);

#define RUN_UNTIL(condition)                \
    while (!(condition)) {                  \
        uv_run(&fixture_loop, UV_RUN_ONCE); \
    }

/* Gives the worker a lease, and has the store list a live match as that worker's, under fence 1. */
store_verdict fixture_confirm_match(store *worker, const char *id, const char *facts);
