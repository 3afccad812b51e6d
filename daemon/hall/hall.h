/* A worker's live matches, and its part in the cluster (docs/cluster.md): it places new matches, holds the
 * worker's lease, journals inputs, resumes the matches of others, hands its own over, and sends off results.
 * It has no timer and no socket. A worker calls:
 *
 *   - hall_beat 60 times a second for each phase that is in use, spread evenly over the tick;
 *   - hall_restore whenever it has nothing else to do, while hall_is_restoring;
 *   - hall_tend every HALL_TEND_MS, always. */
#pragma once

#include "base/list.h"
#include "hall/record.h"
#include "lobby/lobby.h"
#include "store/outbox.h"

typedef struct hall hall;

enum {
    HALL_TEND_MS = 200,
    HALL_JOURNAL_BEATS = 12,
    HALL_PHASES = 16, /* so that a match waits for a sixteenth of the others at most */
};

/* What the hall counts. The first two go up and down. */
typedef enum hall_count {
    HALL_MATCHES,
    HALL_HOUSE_MATCHES,
    HALL_STARTED,
    HALL_REFUSED,
    HALL_FINISHED,
    HALL_VOID,
    HALL_TAKEOVERS,
    HALL_HANDOVERS,
    HALL_FENCED,
    HALL_JOURNAL_BYTES,
} hall_count;

/* How much the worker wants to be rid of its matches. Each asks for all that the one before does. */
typedef enum hall_drain {
    HALL_OPEN,
    HALL_DRAINING, /* it takes none, hands over what another worker can run, and ends bots' other matches */
    HALL_STOPPING, /* with no other worker there, it parks them in the store for the next one that starts */
    HALL_PARKING,  /* it parks the rest too; and if Redis is away, leaves them to their journals */
} hall_drain;

/* What these point to must outlive the hall. */
typedef struct hall_options {
    store *store;
    outbox *outbox;
    const plugin_registry *registry;
    const match_host *host;
    digest engine;
    const char *node;
    const char *home; /* the same for every worker that ever runs from one data folder */
    int worker;       /* its number on the node */
    int64_t places;   /* for matches, besides those on the house */
    char *stepping;   /* holds the id of a match while it is being stepped, and otherwise "" */
    int64_t (*now_ns)(void);

    void *context;
    void (*count)(void *context, hall_count which, int64_t amount);
    void (*on_end)(void *context, const match *ended, const billing *billed);
    void (*on_change)(void *context); /* in hall_phases_in_use, hall_is_restoring or hall_has_lease */
} hall_options;

/* Somebody who waits to hear whether a match is here. It is the caller's memory. */
typedef struct hall_seeker {
    list_link link;
    char id[MATCH_ID_LENGTH + 1];
    uint64_t collections;                         /* that had been asked for before it came */
    void (*on_found)(void *context, match *live); /* NULL: it is not here */
    void *context;
} hall_seeker;

hall *hall_new(const hall_options *options);

/* After the store is closed. Matches that are left are dropped as a crash would drop them. */
void hall_free(hall *self);

/* Ticks the matches of one phase, and says how many those were. A few dozen matches all have phase 0. */
int64_t hall_beat(hall *self, int phase, int64_t deadline_ns);

/* A bit for each; phase 0 is in use whenever any is. */
unsigned hall_phases_in_use(const hall *self);

/* Steps through a little of the past of a match that has been taken over. */
void hall_restore(hall *self);
void hall_tend(hall *self);

bool hall_has_matches(const hall *self);
bool hall_is_restoring(const hall *self);
bool hall_has_lease(const hall *self);

/* Call each time that the store is ready. */
void hall_reconnect(hall *self);

/* Call when the registry has changed. */
void hall_review_plugins(hall *self);
void hall_set_places(hall *self, int64_t places);

/* With `whole_node`, no match goes to another worker of this node. */
void hall_set_drain(hall *self, hall_drain drain, bool whole_node);

/* Takes what the store's on_mail was given. */
void hall_deliver_mail(hall *self, const char *bytes, size_t size);

/* A lobby's start_match. The match is in the store by the time that the handler hears of it, and may be
 * another worker's. */
void hall_start_match(void *starter, lineup *players, const billing *billed, lobby_start_handler *on_start,
                      void *context);

/* A lobby's stop_match. */
void hall_stop_match(void *starter, const char *id);

/* How many of its matches are exhibitions of the server's own, those that are starting included. */
int64_t hall_count_house_matches(const hall *self);

/* The match of this id if it is running here, or NULL. */
match *hall_find(const hall *self, const char *id);

/* The same, but waits for one that is on its way here. Calls the seeker once, now or later, unless it has
 * been taken back. Its `on_found` and `context` must be set. */
void hall_seek(hall *self, const char *id, hall_seeker *seeker);
void hall_stop_seeking(hall *self, hall_seeker *seeker);
