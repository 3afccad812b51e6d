/* What the files of this folder share. Nothing outside it includes this. */
#pragma once

#include "hall/hall.h"
#include "store/leases.h"

enum {
    HALL_BUCKETS = 1024,
    SEAT_TOKEN_LENGTH = 26, /* 130 random bits */
};

typedef enum entry_state {
    ENTRY_OPENING,   /* the store has yet to say where it runs */
    ENTRY_RESTORING, /* taken over, and its past is being stepped through */
    ENTRY_RUNNING,
    ENTRY_LEAVING, /* stands still, since the store is being asked to hand it over */
} entry_state;

/* A point in a match's input log. */
typedef struct log_mark {
    int32_t ticks;
    size_t size;
} log_mark;

/* How far the store has got with a match's log. */
typedef struct journal_marks {
    log_mark acknowledged;
    log_mark saved;         /* in its own log, without the worker's journal */
    int64_t saved_at_entry; /* how many entries the journal had been sent by then */
    log_mark sent;          /* by the renewal that is under way */
    bool is_sent;
    bool is_checkpoint;
    bool owes_checkpoint; /* from its turn until one has been acknowledged */
    bool is_urgent;       /* a round has ended */
} journal_marks;

typedef struct seat_tokens {
    char of[SIM_MAX_FIGHTERS][SEAT_TOKEN_LENGTH + 1];
} seat_tokens;

typedef struct entry {
    list_link phase_link; /* with the rest of what every beat reads */
    match *match;
    entry_state state;
    bool is_confirmed;  /* the store has it as this worker's, in this term and on this connection */
    bool is_outdated;   /* its facts there are */
    bool is_calling;    /* an entry_call for it is under way */
    match_summary seen; /* after its last beat */
    bool told_paused;
    list_link link;
    list *beat; /* the list of its phase */
    journal_marks journal;
    int64_t slot; /* never used twice by one worker */
    int64_t fence;
    int64_t drain_at_ns; /* when it is next offered; while it is leaving, when it moves again */
    int failed_offers;   /* in this drain, if only bots play it */

    list_link bucket_link;
    list_link restore_link;
    char *last_facts; /* while it is being restored */
    char id[MATCH_ID_LENGTH + 1];
    billing billed;
    seat_tokens tokens;
} entry;

/* The context of a call to the store about one match, which may be gone when the answer comes. */
typedef struct entry_call {
    hall *hall;
    char id[MATCH_ID_LENGTH + 1];
    int64_t slot;
    uint64_t doubts;
    log_mark mark;
    int64_t entries_sent;
} entry_call;

typedef struct lease_state {
    int64_t term; /* 0 until it has had one */
    bool is_held; /* the last renewal succeeded */
    bool is_calling;
    bool is_due;
    bool is_urgent; /* for some entry */
    bool adopts;    /* as last told */
    bool somebody_is_overdue;
    uint64_t doubts; /* times that every match has had to be confirmed again */
    int64_t renewals;
    int64_t entries_sent;
    bool keeps_departed;       /* the journal of matches that have gone, in case the store has not heard */
    bool settles_departed;     /* the renewal under way shows that it has */
    int64_t departed_at_entry; /* the least `saved_at_entry` among them */
    int64_t renewed_ns;
    int64_t reported_ns;
    char *profile; /* NULL when it has to be made again */
} lease_state;

struct hall {
    hall_options options;
    list entries;
    list phases[HALL_PHASES];
    list buckets[HALL_BUCKETS];
    int64_t last_slot;
    int64_t house_matches;
    uint64_t beats;
    lease_state lease;

    list restoring;
    list seekers;
    uint64_t collections_asked;
    uint64_t collections_answered;
    bool must_collect;

    hall_drain drain;
    bool drains_node;
};

static inline void hall_add(const hall *self, hall_count which, int64_t amount) {
    self->options.count(self->options.context, which, amount);
}

static inline log_mark entry_mark(const entry *live) {
    const replay *record = match_replay(live->match);
    return (log_mark){record->ticks, record->inputs.size};
}
