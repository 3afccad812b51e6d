/* Accounts, queues and rooms in the store. Each change is one atomic step of lua/lobby.lua, which says what
 * a request and its answer hold. Both are JSON. */
#pragma once

#include "store/store.h"

/* The handler may be NULL. */
void store_take_lobby_step(store *self, const char *request, store_bytes_handler *on_answer, void *context);
