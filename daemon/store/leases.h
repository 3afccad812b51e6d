/* Workers' leases, and the journals of their live matches (docs/store.md). Each call but the two that revoke
 * is made for the store's own worker. */
#pragma once

#include "store/store.h"

/* These are the scripts' numbers. */
typedef enum store_verdict {
    STORE_NO_VERDICT, /* Redis is away or refused: the call may have run, or not */
    STORE_DONE,
    STORE_AGAIN,    /* the worker has no lease; try after renewing it */
    STORE_FENCED,   /* the match has been taken over, or has ended */
    STORE_NO_PLACE, /* no worker has both room and the plugins */
    STORE_ALONE,    /* there is no other worker at all */
} store_verdict;

typedef struct store_bytes {
    const void *data;
    size_t size;
} store_bytes;

/* All that is needed to carry a live match on. */
typedef struct store_resume_data {
    const char *id;
    int64_t fence;
    int64_t slot; /* what its worker's journal calls it; not read back */
    int64_t ticks;
    const char *facts;
    const char *needs; /* words, each of which must be among a worker's offers */
    bool on_the_house;
    store_bytes descriptor;
    const char *terms; /* JSON that only workers read */
    const char *proof; /* likewise: a tick, and the state's hash at it */
    store_bytes log;
} store_resume_data;

/* Zeroed to begin with. store_renew takes the contents. */
typedef struct store_renewal {
    int64_t term;        /* from the last answer. Under another, only the lease is renewed */
    const char *profile; /* JSON: {node, home, sockets, places, offers, draining} */
    bool adopts;         /* it may be given matches that have begun */
    int64_t kept_entries;
    bool is_complete; /* the progress names every match that the worker knows of */

    buffer records;
    uint32_t record_count;
    buffer checkpoints;
    uint32_t checkpoint_count;
    store_command progress;
} store_renewal;

/* The log of a match from `offset` on, which then reaches to `ticks`. */
typedef struct store_tail {
    int64_t slot;
    int32_t ticks;
    size_t offset;
    store_bytes bytes;
} store_tail;

typedef struct store_lease {
    int64_t term;
    int64_t awaited; /* matches in the inbox */
    bool somebody_is_overdue;
    const char *evicted; /* workers' ids, or empty */
    int64_t voided;      /* orphans that nobody could run */
    bool has_namesake;   /* another node has this one's name; only told with a new term */
    bool is_mistaken;    /* the progress named a match that is no longer this worker's */
} store_lease;

typedef struct store_departure {
    bool leaves_node;
    bool may_park;
} store_departure;

typedef void store_verdict_handler(void *context, store_verdict verdict);

/* NULL when the lease has not been renewed, as far as is known. */
typedef void store_lease_handler(void *context, const store_lease *lease);

/* The last two are set with STORE_DONE. */
typedef void store_opening_handler(void *context, store_verdict verdict, const char *socket, bool is_own);

typedef void store_collection_handler(void *context, const store_resume_data *matches, size_t count,
                                      bool has_more);

/* To the worker's journal, in one entry with the others. */
void store_renewal_add_record(store_renewal *renewal, const store_tail *tail);

/* To the match's own log, so that older entries of the journal can go. */
void store_renewal_add_checkpoint(store_renewal *renewal, const char *id, const store_tail *tail,
                                  const char *proof);
void store_renewal_add_progress(store_renewal *renewal, const char *id, int64_t tick, int64_t viewers);
void store_renew(store *self, store_renewal *renewal, store_lease_handler *on_lease, void *context);

/* Makes a new match live, on the least loaded worker that can run it. */
void store_open_match(store *self, const store_resume_data *match, store_opening_handler *on_opened,
                      void *context);

/* Writes it again, and takes it back if it has become an orphan. */
void store_confirm_match(store *self, const store_resume_data *match, store_verdict_handler *on_verdict,
                         void *context);

/* Gives what store_hand_over would, if the match could not be parked. */
void store_find_taker(store *self, const store_resume_data *match, store_departure departure,
                      store_verdict_handler *on_verdict, void *context);
void store_hand_over(store *self, const store_resume_data *match, store_departure departure,
                     store_verdict_handler *on_verdict, void *context);

/* Takes some of the matches that have been placed on this worker. */
void store_collect(store *self, store_collection_handler *on_matches, void *context);

/* Evicts a worker that is known to be dead, which was stepping the match `suspect`, or "" for none.
 * STORE_YES when that was the match's second crash, and it is void. */
void store_revoke_worker(store *self, const char *worker, const char *suspect,
                         store_answer_handler *on_answer, void *context);

/* Evicts every worker whose profile has this home. */
void store_revoke_home(store *self, const char *home);

/* The JSON of the admin port's /nodes. The node at `home` is marked as its own. */
void store_list_nodes(store *self, const char *home, store_bytes_handler *on_json, void *context);
