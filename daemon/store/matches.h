/* Matches in the store: announced when they begin, vouched for by their worker while they last, and
 * finished exactly once. */
#pragma once

#include "store/store.h"

enum {
    STORE_MAX_PAGE = 200
};

typedef struct store_match {
    const char *id;
    const char *status; /* "live", "finished" or "void" */
    int64_t tick;
    const char *facts;  /* a JSON object, which the store does not look into */
    const char *socket; /* empty unless it is live */
    bool has_replay;
} store_match;

typedef struct store_page {
    const store_match *matches;
    size_t count;
    int64_t cursor; /* of the next page; 0 after the last */
} store_page;

/* NULL when Redis is away. */
typedef void store_page_handler(void *context, const store_page *page);

typedef struct store_progress {
    const char *id;
    int64_t tick;
} store_progress;

/* Makes a match live on this worker. It may be repeated; STORE_NO once the match has a result. */
void store_announce_match(store *self, const store_match *live, bool listed, store_answer_handler *on_answer,
                          void *context);

/* Renews this worker's lease, with the ticks of all its matches. On STORE_NO the lease had lapsed, and
 * they must be announced again. */
void store_beat(store *self, const store_progress *matches, size_t count, store_answer_handler *on_answer,
                void *context);

/* Stores the result and the replay, and takes the match off the live list, in one step. STORE_NO when that
 * had been done already, and then nothing changes. */
void store_finish_match(store *self, const store_match *result, const void *replay_file, size_t size,
                        store_answer_handler *on_answer, void *context);

/* Voids the live matches of a worker that is known to be dead. A result that it spooled still counts. */
void store_revoke_worker(store *self, const char *worker);

/* A page of one match, or of none. */
void store_read_match(store *self, const char *id, store_page_handler *on_page, void *context);

/* The listed live matches, newest first. The first page's cursor is 0. */
void store_list_matches(store *self, int64_t cursor, int64_t limit, store_page_handler *on_page,
                        void *context);
