/* A match's state and the inputs of its last few ticks: all that the stream is made from. A feed keeps only
 * the state that it last sent, which must be at most PROTO_BATCH_TICKS old. */
#pragma once

#include "proto/messages.h"
#include "sim/fields.h"
#include "sim/sim.h"

enum {
    TIMELINE_TICKS = 8,             /* a batch, and the tick before it */
    TIMELINE_NUMBERS_PER_INPUT = 3, /* in an update */
};

typedef struct timeline {
    sim_spans spans;
    int32_t input_count;
    arena_input recent[TIMELINE_TICKS][SIM_MAX_FIGHTERS];
    sim_state state;
} timeline;

/* A timeline as bare words, which may be those of another version of the rules. It borrows them. */
typedef struct timeline_view {
    const int32_t *words;
    int32_t word_count;
    const sim_spans *spans; /* the words that can change; NULL: any */
    int32_t tick;
    int32_t input_count;
    const arena_input (*recent)[SIM_MAX_FIGHTERS]; /* by tick, modulo TIMELINE_TICKS */
} timeline_view;

void timeline_start(timeline *line, const sim_setup *setup);
void timeline_step(timeline *line, const sim_setup *setup, const arena_input inputs[SIM_MAX_FIGHTERS]);

/* Copies the words that can change. */
void timeline_copy_state(const timeline *line, const sim_state *from, sim_state *to);

/* Fills `update` with what has happened since `sent`, and no acks; then brings `sent` to the present. */
void timeline_catch_up(const timeline *line, sim_state *sent, proto_update *update);

/* Appends a snapshot of `sent`. */
void timeline_encode_snapshot(const timeline *line, const sim_state *sent, buffer *bytes);

timeline_view timeline_view_of(const timeline *line);

/* The same two, for a state of bare words. */
void timeline_view_catch_up(const timeline_view *line, int32_t *sent, int32_t sent_tick,
                            proto_update *update);
void timeline_view_encode_snapshot(const timeline_view *line, const int32_t *sent, int32_t sent_tick,
                                   buffer *bytes);
