/* Tells the store of workers that the supervisor has seen die, so that their matches need not wait for a
 * lease to lapse. What Redis does not take is told again. */
#pragma once

#include "node/shared/board.h"

typedef struct revoker revoker;

revoker *revoker_new(uv_loop_t *loop, store *redis);

/* After the store is closed. */
void revoker_free(revoker *self);

void revoker_add(revoker *self, const board_post *dead);
