/* One blocking request to a node's admin port. */
#pragma once

#include "base/failure.h"

#include <jansson.h>

#define DEFAULT_ADMIN "127.0.0.1:8081"
#define ADMIN_TOKEN_VARIABLE "ARENA_ADMIN_TOKEN"

/* Two entries of a flag table. The token itself is no flag, since other users of the machine can see flags.
 */
#define ADMIN_FLAG(address)                                                                     \
    {"--admin", "HOST:PORT", "the node's admin port (" DEFAULT_ADMIN ")", .text = (address)}, { \
        "--token-file", "FILE", "holds the node's admin_token ($" ADMIN_TOKEN_VARIABLE ")",     \
            .text = &admin_token_file                                                           \
    }

/* Where admin_ask finds the token that it presents. NULL: in the variable, if that is set. */
extern const char *admin_token_file;

enum {
    ADMIN_TIMEOUT_SECONDS = 10,
    ADMIN_MAX_REPLY_BYTES = 16 << 20,
};

/* The JSON of a 200, which the caller releases. Any other answer is a failure, with the node's own words. */
json_t *admin_ask(const char *address, const char *method, const char *path, failure *why);
