/* What the files of this folder share. Nothing outside it includes this. */
#pragma once

#include "base/list.h"
#include "match/epoch.h"
#include "match/gallery.h"
#include "match/match.h"
#include "match/seat.h"
#include "match/timeline.h"
#include "plugin/horde.h"

/* Viewers in no order. A viewer is in one set, or in the gallery. */
typedef struct viewer_set {
    match_viewer **items;
    int32_t count;
    int32_t capacity;
} viewer_set;

struct match_viewer {
    recipient recipient; /* first, so that the gallery's recipients are viewers */
    match *match;
    viewer_set *set;
    int32_t index_in_set;

    bool joined;
    bool watches_only;
    bool is_tap;
    unsigned seats;   /* a bit for each that it holds */
    int64_t heard_ns; /* when it attached, or last sent a message */

    sim_state *sent; /* with a seat: the last state that it was sent */
    bool skipped;    /* with a seat: it has missed an update */
};

typedef struct pause_state {
    bool wanted;
    bool resuming; /* from a pause's beginning until the next step */
    int64_t since_ns;
    int64_t until_ns; /* 0 unless it is paused */
    int64_t used_ns;
} pause_state;

typedef struct restoration restoration;

/* What every tick reads comes first, up to the timeline: see match_prefetch. */
struct match {
    const match_host *host;
    horde enemies;
    epoch clock;
    match_status status;
    match_fault *fault;
    int64_t created_ns;
    uint32_t beats;
    bool stepping; /* the countdown is over */
    bool is_one_clients;
    bool has_penalties;
    bool has_moved;         /* from another worker, perhaps before its first tick was journalled */
    bool is_resumed;        /* another worker has played some of it */
    int64_t returned_ns;    /* when the first person joined it here; 0 until then */
    restoration *restoring; /* NULL unless its past is being stepped through */
    pause_state pause;

    viewer_set arrivals; /* have not sent `join` */
    viewer_set players;
    gallery gallery;
    int32_t taps; /* of those in the gallery */
    int32_t relayed_viewers;
    list recallers;

    uint32_t presence_revision; /* raised to have `presence` sent to everyone */
    int32_t announced_viewers;
    buffer outgoing; /* the message being sent */

    int32_t seat_count;
    bool has_hooks; /* without one, no plugin's code runs while the state is half changed */

    timeline timeline;
    lineup lineup;
    replay record;
    char kind[PROTO_MAX_WORD_BYTES + 1];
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
