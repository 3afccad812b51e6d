/* What a `join` must satisfy, apart from its tokens' opening seats: at a match, and at a relay of it. */
#pragma once

#include "proto/messages.h"

/* `viewers` is how many already watch the match on this worker. A failure gives the `error`'s code too. */
bool join_is_acceptable(const proto_join *join, bool watches_only, int32_t viewers, const char **code,
                        failure *why);
