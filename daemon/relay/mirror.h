/* A relay's copy of a match, made from a feed's frames alone: it needs neither the plugins nor the rules.
 * A frame's messages wait in the mirror, to be played one update a beat as the match made them. */
#pragma once

#include "base/list.h"
#include "match/epoch.h"
#include "match/timeline.h"
#include "relay/frame.h"

enum {
    MIRROR_MAX_WAITING = 256 /* messages, or about 4 s; a relay that falls further behind begins again */
};

typedef struct mirror {
    frame_head head; /* of the last frame taken */
    buffer welcome;
    buffer thin_welcome; /* with `fields` */

    int32_t words[PROTO_MAX_STATE_WORDS];
    int32_t word_count;
    int32_t tick;
    int32_t input_count;
    arena_input recent[TIMELINE_TICKS][SIM_MAX_FIGHTERS];
    epoch clock;
    proto_presence presence;
    int64_t presence_ns; /* when its countdowns were true */
    proto_end end;

    /* These run ahead of the state, by what is waiting. */
    buffer log;
    int32_t log_tick;
    int32_t newest_tick;
    list waiting;
} mirror;

/* Both take the untrusted rest of a frame whose head has been read. After mirror_take has failed, what is
 * waiting may still be played, but no later frame fits. */
mirror *mirror_open(const frame_head *head, reader frame, int64_t now_ns, failure *why);
bool mirror_take(mirror *self, const frame_head *head, reader frame, failure *why);

/* Takes NULL. */
void mirror_free(mirror *self);

/* How many ticks the next waiting message steps. There must be one. */
int32_t mirror_next_ticks(const mirror *self);

/* Applies the next waiting message, and says what it was. After a failure nothing is waiting. */
bool mirror_play(mirror *self, proto_type *played, int64_t now_ns, failure *why);

/* Stops the clock and the countdowns, for a match that is no longer heard of. */
void mirror_halt(mirror *self);

timeline_view mirror_view(const mirror *self);

/* Appends a message, which counts at least this many viewers. */
void mirror_encode_presence(const mirror *self, int32_t viewers, int64_t now_ns, buffer *bytes);
