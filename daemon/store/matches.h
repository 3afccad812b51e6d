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
    const char *facts;  /* a JSON object: the rest of what the API shows */
    const char *socket; /* empty unless it is live */
    bool has_replay;
    int64_t viewers;
    const char *ratings; /* a JSON list of each seat's rating afterwards; empty unless it was rated */
} store_match;

typedef struct store_page {
    const store_match *matches;
    size_t count;
    int64_t cursor; /* of the next page; 0 after the last */
    bool unknown;   /* there is no such player or room */
} store_page;

typedef struct store_range {
    int64_t cursor; /* 0 for the first page */
    int64_t limit;  /* from 1 to STORE_MAX_PAGE */
} store_range;

/* NULL when Redis is away. */
typedef void store_page_handler(void *context, const store_page *page);

typedef struct store_progress {
    const char *id;
    int64_t tick;
    int64_t viewers;
} store_progress;

typedef struct store_retention {
    int64_t replay_age_ms; /* after which a replay goes, and its result stays; 0: never */
    int64_t exhibitions;   /* how many are kept, with their replays */
} store_retention;

/* Makes a match live on this worker. It may be repeated; STORE_NO once the match has a result. */
void store_announce_match(store *self, const store_match *live, bool listed, store_answer_handler *on_answer,
                          void *context);

/* Renews this worker's lease, with the ticks of all its matches. On STORE_NO the lease had lapsed, and
 * they must be announced again. */
void store_beat(store *self, const store_progress *matches, size_t count, store_answer_handler *on_answer,
                void *context);

/* Stores the result and the replay, rates the match, adds it to its players' profiles and progress, and
 * takes it off the live list, in one step. STORE_NO when that had been done already, and then nothing
 * changes. */
void store_finish_match(store *self, const store_match *result, const void *replay_file, size_t size,
                        store_answer_handler *on_answer, void *context);

/* Voids the live matches of a worker that is known to be dead. A result that it spooled still counts. */
void store_revoke_worker(store *self, const char *worker);

/* Removes one batch of what is no longer kept. STORE_YES when there may be more. */
void store_prune(store *self, store_retention retention, store_answer_handler *on_answer, void *context);

/* These give a page of one match, or of none: the one with this id, the TV's, and a room's newest. */
void store_read_match(store *self, const char *id, store_page_handler *on_page, void *context);
void store_read_best_match(store *self, store_page_handler *on_page, void *context);
void store_read_watched_match(store *self, const char *watch, store_page_handler *on_page, void *context);

/* The listed live matches, newest first. */
void store_list_matches(store *self, store_range range, store_page_handler *on_page, void *context);
