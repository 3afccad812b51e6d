/* A connection to Redis for a command-line tool, which may block. It keeps its first failure. */
#pragma once

#include "base/child.h"
#include "store/link.h"

typedef struct errand errand;

/* Waits while Redis reads its data. Given the `server` that has just been started for this address, it also
 * waits for that to listen, unless it ends. */
errand *errand_open(const store_address *address, child *server, failure *why);

/* Takes NULL. */
void errand_close(errand *self);

/* Queues the command, and takes it. The handler may be NULL; it gets neither NULL nor an error. */
void errand_send(errand *self, store_command command, store_reply_handler *on_reply, void *context);

/* Waits for every reply. False if any command so far has failed. */
bool errand_finish(errand *self, failure *why);

/* Forgets that failure, so that its maker can tidy up. */
void errand_forgive(errand *self);

/* Sends one command and waits. `text` becomes its reply, which is empty if that is no string. */
bool errand_ask(errand *self, store_command command, buffer *text, failure *why);
