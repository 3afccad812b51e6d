/* The redis-server that arenad runs for itself when it is given none: no TCP port, a Unix socket in the
 * data folder, and an append-only file. */
#pragma once

#include "base/child.h"
#include "node/shared/data_folder.h"

#define PRIVATE_REDIS_LOG DATA_REDIS "/redis.log"

bool private_redis_address(store_address *address, const char *data_dir, failure *why);
bool private_redis_start(child *process, const char *data_dir, const data_folder *locks, failure *why);

/* One that loads a snapshot, given by its absolute path, and saves nothing. The folder must be empty. */
bool private_redis_start_scratch(child *process, const char *folder, const char *snapshot, failure *why);
