/* Matches that the store has placed on this worker: collecting them, stepping through their pasts, and
 * answering the sockets that are waiting for them. */
#pragma once

#include "hall/internal.h"

/* Now, or after the collection that is under way. */
void adoption_collect(hall *self);

bool adoption_is_collecting(const hall *self);

/* Call when a match has started running here, or has stopped being on its way. */
void adoption_answer_seekers(hall *self);
