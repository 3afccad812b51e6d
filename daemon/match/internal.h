/* What the files of this folder share. Nothing outside it includes this. */
#pragma once

#include "base/list.h"
#include "match/epoch.h"
#include "match/match.h"
#include "match/seat.h"
#include "match/timeline.h"
#include "plugin/horde.h"

/* Viewers in no order. A viewer is in exactly one set. */
typedef struct viewer_set {
    match_viewer **items;
    int32_t count;
    int32_t capacity;
} viewer_set;

/* Viewers without a seat, who all get the same bytes. A batch is cut once every `period` beats, and each
 * beat sends it to one lane. */
typedef struct audience {
    int32_t period;
    int32_t turn; /* the lane that was served last */
    viewer_set lanes[PROTO_BATCH_TICKS];
    int32_t size;

    sim_state sent; /* the state that `batch` leads to */
    int32_t batch_from_tick;
    buffer batch;
    buffer snapshot; /* of `sent`; empty until somebody needs it */
} audience;

typedef enum audience_kind {
    AUDIENCE_BATCHED,
    AUDIENCE_EVERY_TICK,
    AUDIENCE_KINDS
} audience_kind;

struct match_viewer {
    match *match;
    void *connection;
    viewer_set *set;
    int32_t index_in_set;

    bool joined;
    bool every_tick;
    unsigned seats;   /* a bit for each that it holds */
    int64_t heard_ns; /* when it attached, or last sent a message */
    uint32_t presence_revision;

    int32_t tick;    /* without a seat: of the last state that it was sent */
    sim_state *sent; /* with a seat: that state itself */
    bool skipped;    /* with a seat: it has missed an update */

    list_link recall_link; /* in `recallers`, while it waits for a `history` */
    int32_t recall_offset;
    uint32_t next_history_beat;
};

typedef struct pause_state {
    bool wanted;
    bool resuming; /* from a pause's beginning until the next step */
    int64_t since_ns;
    int64_t until_ns; /* 0 unless it is paused */
    int64_t used_ns;
} pause_state;

struct match {
    const match_host *host;
    lineup lineup;
    horde enemies;
    timeline timeline;
    replay record;
    char kind[PROTO_MAX_WORD_BYTES + 1];
    epoch clock;
    match_status status;
    match_fault *fault;
    int64_t created_ns;
    uint32_t beats;
    bool stepping; /* the countdown is over */
    bool is_one_clients;
    pause_state pause;

    viewer_set arrivals; /* have not sent `join` */
    viewer_set players;
    audience *audiences[AUDIENCE_KINDS]; /* NULL while empty */
    list recallers;                      /* in the order that they asked */

    uint32_t presence_revision; /* raised to have `presence` sent to everyone */
    int32_t announced_viewers;
    buffer outgoing; /* the message being sent */

    int32_t seat_count;
    seat seats[];
};

static inline bool match_has_begun(const match *live) {
    return live->clock.number > 0;
}

static inline bool match_is_paused(const match *live) {
    return live->pause.until_ns != 0;
}

static inline bool match_is_duel(const match *live) {
    return live->lineup.setup.descriptor.mode == SIM_MODE_DUEL;
}

static inline unsigned seat_bit(int32_t number) {
    return 1U << number;
}
