/* Runs a hiredis context on a libuv loop. The adapter that ships with hiredis 0.14 ignores poll errors,
 * so with it a refused or reset connection hangs for good. */
#pragma once

#include <hiredis/async.h>
#include <uv.h>

/* Lasts until hiredis frees the context. */
void store_adapter_attach(redisAsyncContext *redis, uv_loop_t *loop);
