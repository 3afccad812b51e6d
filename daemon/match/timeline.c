#include "match/timeline.h"

#include <assert.h>
#include <string.h>

static_assert((int)PROTO_TICKS_PER_SECOND == (int)SIM_TICKS_PER_SECOND, "one tick rate");
static_assert((int)TIMELINE_TICKS > (int)PROTO_BATCH_TICKS, "a batch needs the tick before it");
static_assert(PROTO_MAX_CHANGE_NUMBERS >= 2 * PROTO_MAX_STATE_WORDS, "every word may change");
static_assert(PROTO_MAX_INPUT_NUMBERS >= TIMELINE_NUMBERS_PER_INPUT * PROTO_BATCH_TICKS * SIM_MAX_FIGHTERS,
              "every seat may change on every tick");

void timeline_start(timeline *line, const sim_setup *setup) {
    *line = (timeline){.spans = sim_spans_in_use(&setup->descriptor),
                       .input_count = sim_input_count(&setup->descriptor)};
    sim_start(setup, &line->state);
}

void timeline_step(timeline *line, const sim_setup *setup, const arena_input inputs[SIM_MAX_FIGHTERS]) {
    memcpy(line->recent[line->state.tick % TIMELINE_TICKS], inputs, sizeof line->recent[0]);
    sim_events events;
    sim_step(setup, &line->state, inputs, &events);
}

void timeline_copy_state(const timeline *line, const sim_state *from, sim_state *to) {
    for (const sim_span *span = line->spans.items; span < line->spans.items + SIM_SPANS; span++) {
        memcpy((int32_t *)to + span->first, sim_state_words(from) + span->first,
               (size_t)span->count * sizeof(int32_t));
    }
}

timeline_view timeline_view_of(const timeline *line) {
    return (timeline_view){.words = sim_state_words(&line->state),
                           .word_count = SIM_STATE_WORDS,
                           .spans = &line->spans,
                           .tick = line->state.tick,
                           .input_count = line->input_count,
                           .recent = line->recent};
}

static arena_input held_on(const timeline_view *line, int32_t tick, int32_t seat) {
    assert(tick < line->tick && line->tick - tick <= TIMELINE_TICKS);
    return tick < 0 ? 0 : line->recent[tick % TIMELINE_TICKS][seat];
}

static size_t list_inputs(const timeline_view *line, int32_t first_tick, int64_t *numbers) {
    assert(line->tick - first_tick <= PROTO_BATCH_TICKS);
    size_t count = 0;
    for (int32_t tick = first_tick; tick < line->tick; tick++) {
        for (int32_t seat = 0; seat < line->input_count; seat++) {
            arena_input held = held_on(line, tick, seat);
            if (held != held_on(line, tick - 1, seat)) {
                numbers[count++] = line->tick - tick;
                numbers[count++] = seat;
                numbers[count++] = held;
            }
        }
    }
    return count;
}

/* Brings `sent` to the present as it goes. */
static size_t list_changes(const timeline_view *line, int32_t *sent, int64_t *changes) {
    const sim_spans *spans = line->spans ? line->spans : &(sim_spans){{{0, line->word_count}}};
    size_t count = 0;
    int64_t next = 0; /* the word after the last that changed */
    for (const sim_span *span = spans->items; span < spans->items + SIM_SPANS; span++) {
        size_t end = count + sim_words_delta_make(sent + span->first, line->words + span->first, span->count,
                                                  changes + count);
        if (end > count) {
            changes[count] += span->first - next;
        }
        for (; count < end; count += 2) {
            next += changes[count];
            sent[next] = line->words[next];
            next++;
        }
    }
    return count;
}

void timeline_view_catch_up(const timeline_view *line, int32_t *sent, int32_t sent_tick,
                            proto_update *update) {
    update->tick = line->tick;
    update->inputs.count = list_inputs(line, sent_tick, update->inputs.items);
    update->changes.count = list_changes(line, sent, update->changes.items);
    update->acks.count = 0;
}

void timeline_view_encode_snapshot(const timeline_view *line, const int32_t *sent, int32_t sent_tick,
                                   buffer *bytes) {
    static const int32_t zeros[PROTO_MAX_STATE_WORDS];
    proto_snapshot snapshot;
    snapshot.tick = sent_tick;
    snapshot.held.count = (size_t)line->input_count;
    for (int32_t seat = 0; seat < line->input_count; seat++) {
        snapshot.held.items[seat] = held_on(line, sent_tick - 1, seat);
    }
    snapshot.changes.count = sim_words_delta_make(zeros, sent, line->word_count, snapshot.changes.items);
    proto_encode_snapshot(&snapshot, bytes);
}

void timeline_catch_up(const timeline *line, sim_state *sent, proto_update *update) {
    timeline_view view = timeline_view_of(line);
    timeline_view_catch_up(&view, (int32_t *)sent, sent->tick, update);
}

void timeline_encode_snapshot(const timeline *line, const sim_state *sent, buffer *bytes) {
    timeline_view view = timeline_view_of(line);
    timeline_view_encode_snapshot(&view, sim_state_words(sent), sent->tick, bytes);
}
