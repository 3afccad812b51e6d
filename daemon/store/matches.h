/* Matches in the store, as the API shows them, and their results, each of which is stored exactly once. */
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
    int64_t fence;       /* under which a result's worker had the match */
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

typedef struct store_retention {
    int64_t replay_age_ms;       /* after which a replay goes, and its result stays; 0: never */
    int64_t exhibitions;         /* how many are kept, with their replays */
    int64_t result_age_ms;       /* after which a match with people in it goes whole; 0: never */
    int64_t guest_result_age_ms; /* the same for one in which nobody had an account */
} store_retention;

/* Stores the result and the replay, rates the match, adds it to its players' profiles and progress, and
 * takes it off the live list, in one step. STORE_NO when that had been done already, and STORE_STALE when the
 * match has been taken over; then nothing changes. */
void store_finish_match(store *self, const store_match *result, const void *replay_file, size_t size,
                        store_answer_handler *on_answer, void *context);

/* Has a live match's worker, whichever that is, end it as void. */
void store_stop_match(store *self, const char *id);

/* Removes one batch of what is no longer kept. STORE_YES when there may be more. */
void store_prune(store *self, store_retention retention, store_answer_handler *on_answer, void *context);

/* These give a page of one match, or of none: the one with this id, the TV's, and a room's newest. */
void store_read_match(store *self, const char *id, store_page_handler *on_page, void *context);
void store_read_best_match(store *self, store_page_handler *on_page, void *context);
void store_read_watched_match(store *self, const char *watch, store_page_handler *on_page, void *context);

/* The listed live matches, newest first. */
void store_list_matches(store *self, store_range range, store_page_handler *on_page, void *context);
