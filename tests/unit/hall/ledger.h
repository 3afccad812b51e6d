/* What Redis has been told of each match, and what it shows. The ledger sees every call as Redis runs it,
 * keeps its own copy of each acknowledged log, and fails the test on a call that breaks a promise. */
#pragma once

#include "hall/workers.h"

enum {
    MAX_MATCHES = 64,
    ROW_DIGEST_BYTES = 41,
};

/* A match as Redis has it now. */
typedef struct match_row {
    bool exists;
    bool is_stored;
    int64_t fence;
    worker *holder;
    char digest[ROW_DIGEST_BYTES]; /* of its record, charter, log and replay */
} match_row;

typedef struct tracked {
    char id[MATCH_ID_LENGTH + 1];
    match_row row;

    /* What Redis has acknowledged, and from which of a worker's slots. */
    buffer log;
    int64_t ticks;
    const worker *author;
    int64_t slot;
    bool is_log_known; /* false from a loss of data until it is written or read whole */

    bool was_rewound; /* Redis has lost writes in its lifetime */
    bool is_excused;  /* Redis and every worker may have forgotten it */
    bool is_damaged;  /* by the test */
    bool was_stopped;
    const worker *ended_by;
    int64_t ended_fence;
    int crashes;
    int64_t orphaned_at;
} tracked;

extern tracked ledger[MAX_MATCHES];
extern int ledger_count;

void ledger_clear(void);
tracked *ledger_find(const char *id);

/* `caller` is NULL for a supervisor. */
void ledger_note_call(worker *caller, store_script script, const store_command *arguments,
                      const redisReply *reply);

/* Just before the worker hears the answer. */
void ledger_note_handover(const worker *caller, const store_command *arguments, const redisReply *reply);

void ledger_note_end(const worker *ender, const char *id);
void ledger_note_loss(void);

/* Call when a worker has let go of matches without the store's word. */
void ledger_excuse_forgotten(void);

int ledger_count_live(void);
int ledger_count_dead_leases(void);
