/* A worker's live matches: starts them, ticks them, vouches for them in the store, and sends off their
 * results. Its timers run only while it has a match. */
#pragma once

#include "lobby/lobby.h"
#include "node/board.h"
#include "store/outbox.h"
#include "store/retention.h"

typedef struct hall hall;

/* What these point to must outlive the hall. */
typedef struct hall_options {
    board *board;
    int worker;
    store *store;
    outbox *outbox;
    retention *retention;
    const match_host *host;
    digest engine;
} hall_options;

hall *hall_new(uv_loop_t *loop, const hall_options *options, failure *why);

/* Ends every match as void, and starts no more. */
void hall_close(hall *self);

/* After hall_close, and after the store is closed. */
void hall_free(hall *self);

/* A lobby's start_match. The match is in the store by the time that the handler hears of it. */
void hall_start_match(void *starter, lineup *players, const billing *billed, lobby_start_handler *on_start,
                      void *context);

/* A lobby's stop_match. */
void hall_stop_match(void *starter, const char *id);

/* How many of its matches are exhibitions of the server's own, those that are starting included. */
int64_t hall_count_house_matches(const hall *self);

/* The live match with this socket URL, or NULL. */
match *hall_find(const hall *self, const char *socket);
