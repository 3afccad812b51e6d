/* One blocking request to a node's admin port. */
#pragma once

#include "base/failure.h"

#include <jansson.h>

#define DEFAULT_ADMIN "127.0.0.1:8081"
#define ADMIN_FLAG(address) \
    { "--admin", "HOST:PORT", "the node's admin port (" DEFAULT_ADMIN ")", .text = (address) }

enum {
    ADMIN_TIMEOUT_SECONDS = 10,
    ADMIN_MAX_REPLY_BYTES = 16 << 20,
};

/* The JSON of a 200, which the caller releases. Any other answer is a failure, with the node's own words. */
json_t *admin_ask(const char *address, const char *method, const char *path, failure *why);
