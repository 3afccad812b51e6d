/* One live match: its seats, input queues, bots, clock epochs, feeds and replay (docs/protocol.md).
 * It knows no socket, no store and no clock. A worker drives it like this:
 *
 *   1. match_new, with a lineup and a fresh random token for each person's seat.
 *   2. match_tick 60 times a second, on the worker's own grid, from then on: also while nobody has joined.
 *   3. For each WebSocket on the match's URL: match_attach when it opens, match_receive with each whole
 *      binary message, and match_detach when it closes. The match decodes and answers everything, `join`
 *      and malformed messages included.
 *   4. When match_tick returns false, or after match_stop, the match is over: every viewer has had `end` and
 *      been dismissed. Store match_replay, then call match_free.
 *
 * A match that another worker began is made in the same way, and given its past with match_recall. Once
 * match_restore has stepped through that, it waits for its people as a new one does.
 *
 * Times are nanoseconds on one monotonic clock. Everything is on one thread. */
#pragma once

#include "plugin/lineup.h"
#include "replay/replay.h"

typedef struct match match;
typedef struct match_viewer match_viewer;

enum {
    MATCH_MAX_VIEWERS = 10000,   /* without a seat, on one worker; a token always gets in */
    MATCH_JOIN_MS = 10000,       /* from attaching to sending `join` */
    MATCH_ARRIVAL_MS = 30000,    /* for every person to join; otherwise the match is void */
    MATCH_LATE_MS = 10000,       /* then a duel's absentee is to blame, and other modes start without them */
    MATCH_RETURN_MS = 5000,      /* once one person is back in a resumed match, for the others */
    MATCH_PAUSES_MS = 900000,    /* all of its pauses together */
    MATCH_UNHEARD_MS = 5000,     /* with no message at all, after which an open socket counts as away */
    MATCH_HISTORIES_A_BEAT = 2,  /* answers to `recall`, to all viewers together */
    MATCH_HISTORY_GAP_BEATS = 6, /* between two of them to one viewer */
};

/* X(name, help): running totals, for metrics. */
#define MATCH_COUNTERS(X)                                                                           \
    X(ticks, "Ticks stepped.")                                                                      \
    X(inputs, "Input messages accepted.")                                                           \
    X(late_inputs, "Changes of input that arrived after their tick.")                               \
    X(ignored_inputs, "Inputs for the far future, for another's seat, or with a seen sequence.")    \
    X(input_floods, "Connections closed because they filled a seat's input queue.")                 \
    X(disagreements, "Reports that a client's engine gave another state on the same inputs.")       \
    X(resumes, "Seats taken again with their token.")                                               \
    X(skipped_updates, "Updates left out because a viewer's socket was backed up.")                 \
    X(resyncs, "Snapshots sent to viewers that had been skipped while their socket was backed up.") \
    X(recalls, "Pieces of input logs sent to viewers who rewind.")                                  \
    X(reanchors, "Epochs begun because the worker left out ticks.")                                 \
    X(refusals, "Connections to a match that were closed with an error.")

typedef struct match_counters {
#define MATCH_DECLARE_COUNTER(name, help) uint64_t name;
    MATCH_COUNTERS(MATCH_DECLARE_COUNTER)
} match_counters;

/* What a worker lends to all of its matches; it must outlive them. `connection` is what match_attach was
 * given. No callback may call a match_ function, so a connection that fails in one is closed later. */
typedef struct match_host {
    /* Sends one binary message, or queues it behind earlier ones. The bytes last only for the call. */
    void (*send)(void *connection, const uint8_t *bytes, size_t size);

    /* Whether earlier messages are still queued. If so the viewer's updates are left out, and it gets a
     * snapshot once it has caught up. Asked before every update, so it must be cheap. */
    bool (*is_backed_up)(void *connection);

    /* The match is done with this connection, and its match_viewer is gone: do not detach it. Close it once
     * what was sent has left. `code` is that of the fatal `error` just sent, or NULL after `end`. */
    void (*dismiss)(void *connection, const char *code);

    match_counters *counters;
} match_host;

typedef struct match_seat_options {
    const char *name;   /* UTF-8; NULL or "": none */
    const char *token;  /* a secret of 1 to PROTO_MAX_TOKEN_BYTES bytes; unused for a seat with a brain */
    const char *player; /* an account's id; NULL or "": none */
    int32_t rating;
} match_seat_options;

/* The strings are copied. */
typedef struct match_options {
    const char *id;        /* at most PROTO_MAX_MATCH_ID_BYTES */
    const char *kind;      /* what it counts for, such as "ranked"; only passed on */
    bool is_one_clients;   /* no other client has a stake in it, so it may be paused */
    bool has_penalties;    /* being its no-show costs something, so an early forfeit waits to see who comes */
    digest engine;         /* of engine.wasm */
    int64_t started_at_ms; /* Unix time, for the replay */
    match_seat_options seats[SIM_MAX_FIGHTERS];
} match_options;

typedef enum match_status {
    MATCH_LIVE,
    MATCH_FINISHED, /* played out or forfeited */
    MATCH_VOID,     /* no result: somebody never came, everybody left, or it was stopped */
} match_status;

typedef struct match_summary {
    match_status status;
    int32_t tick;    /* the next to run */
    int32_t winner;  /* a seat, or -1 */
    int32_t viewers; /* who hold no seat, on any worker */
    bool paused;
    bool round_is_over;
    unsigned out;      /* a bit for each person's seat that has left, or has no lives */
    unsigned resigned; /* and for each that has given up, which may not have taken effect yet */
} match_summary;

/* How a seat has fared so far. */
typedef struct match_seat_result {
    bool left;      /* while it was still in play */
    bool no_show;   /* it kept a duel from starting */
    int32_t earned; /* coins in the gauntlet, until then */
    int32_t spent;
} match_seat_result;

/* What a match knows that its input log does not. */
typedef struct match_notes {
    unsigned resigned; /* a bit for each seat that has given up or been counted out */
    bool paused;
    int64_t paused_ms; /* in all */
} match_notes;

typedef struct match_past {
    const uint8_t *log; /* a replay's inputs */
    size_t log_size;
    int32_t ticks;
    int32_t proof_tick; /* at which the state had this hash */
    uint64_t proof_hash;
    match_notes notes;
    bool has_moved; /* it is not a new match, though its journal may have no tick yet */
} match_past;

typedef enum match_restoring {
    MATCH_RESTORING,
    MATCH_RESTORED,
    MATCH_UNRESTORABLE,
} match_restoring;

/* How a plugin ended a match. The replay stops before the tick on which it did. */
typedef struct match_fault {
    const plugin *culprit;
    bool overran;
    const lineup *plugins; /* all of the match's */
    failure text;
    arena_input inputs[SIM_MAX_FIGHTERS]; /* of that tick */
} match_fault;

/* Takes over the lineup: the caller does not release it. */
match *match_new(const match_host *host, const lineup *players, const match_options *options, int64_t now_ns);

/* For a match that is fresh from match_new. The log is copied. */
void match_recall(match *fresh, const match_past *past);

/* Steps through some of that past. Until it is restored, the match may only be freed. */
match_restoring match_restore(match *recalled, int32_t most_ticks, int64_t now_ns, failure *why);

match_notes match_notes_of(const match *live, int64_t now_ns);

/* Brings every viewer up to date, and dismisses them with the error `moved`. The match stays live. */
void match_send_on(match *live, int64_t now_ns);

/* Stops the match first, if it is still live. */
void match_free(match *freed);

/* One beat of the worker's grid, which was due at `deadline_ns`. To catch up, call it for each missed beat
 * in order. If beats are left out instead, the match loses no tick: it begins a new epoch. Returns whether
 * the match is still live. A match ends only here and in match_stop. */
bool match_tick(match *live, int64_t deadline_ns, int64_t now_ns);

/* Starts fetching what match_tick reads. With hundreds of matches, waiting for memory is most of a tick. */
void match_prefetch(const match *next);

/* The same for what that points to, a little later. */
void match_prefetch_players(const match *next);

/* Ends a live match as void; but outside a duel, one that is decided keeps its result. */
void match_stop(match *live);

/* The match must be live. The viewer lasts until match_detach, or until the host is told to dismiss it. */
match_viewer *match_attach(match *live, void *connection, int64_t now_ns);

/* The same, for a connection whose `join` may have no token. */
match_viewer *match_attach_spectator(match *live, void *connection, int64_t now_ns);

/* A viewer that has joined with `every_tick` and is not counted, for passing the stream on. It is served
 * through a host of its own, which must outlive it. */
match_viewer *match_tap(match *live, const match_host *host, void *connection, int64_t now_ns);

/* How many watch through other workers. */
void match_set_relayed_viewers(match *live, int32_t count);

/* Takes untrusted bytes. May dismiss this viewer, or the one whose seat it takes. */
void match_receive(match_viewer *viewer, const uint8_t *bytes, size_t size, int64_t now_ns);

bool match_seats_any(const match_viewer *viewer);

/* Whether the viewer holds the seat of this account. */
bool match_seats_player(const match_viewer *viewer, const char *player);

/* Gives up any seats that it holds, as its `forfeit` would. */
void match_resign(match_viewer *viewer);

/* The connection has closed. Calls nothing back for it. */
void match_detach(match_viewer *viewer, int64_t now_ns);

match_summary match_summarize(const match *summarized);

match_seat_result match_result_of_seat(const match *played, int32_t number);

const sim_state *match_state(const match *played);

/* Its id, descriptor and seats are there from the start; it is ready to encode once the match is over. */
const replay *match_replay(const match *recorded);

/* NULL unless a plugin's fault has ended the match. It lasts until match_free. */
const match_fault *match_fault_of(const match *ended);

/* "live", "finished" or "void". */
const char *match_status_name(match_status status);
