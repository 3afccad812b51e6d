#include "match/restore.h"

#include "base/clock.h"
#include "base/memory.h"
#include "match/departures.h"
#include "plugin/guard.h"
#include "replay/playback.h"

#include <stdlib.h>

struct restoration {
    replay source; /* only its descriptor, inputs and ticks */
    replay_cursor cursor;
    replay_change change; /* the next to apply */
    bool has_change;
    arena_input inputs[SIM_MAX_FIGHTERS];
    int32_t proof_tick;
    uint64_t proof_hash;
};

void match_recall(match *fresh, const match_past *past) {
    restoration *self = memory_new(sizeof *self);
    fresh->restoring = self;
    replay_begin(&self->source, fresh->record.descriptor);
    buffer_append(&self->source.inputs, past->log, past->log_size);
    self->source.ticks = past->ticks;
    self->cursor.record = &self->source;
    self->has_change = replay_next_change(&self->cursor, &self->change);
    self->proof_tick = past->proof_tick;
    self->proof_hash = past->proof_hash;

    fresh->is_resumed = past->ticks > 0;
    fresh->has_moved = past->has_moved;
    fresh->pause = (pause_state){.wanted = past->notes.paused, .used_ns = past->notes.paused_ms * NS_PER_MS};
    for (int32_t number = 0; number < fresh->seat_count; number++) {
        fresh->seats[number].resigned = past->notes.resigned & seat_bit(number);
    }
}

match_notes match_notes_of(const match *live, int64_t now_ns) {
    int64_t paused_ns = live->pause.used_ns + (match_is_paused(live) ? now_ns - live->pause.since_ns : 0);
    match_notes notes = {.paused = live->pause.wanted, .paused_ms = paused_ns / NS_PER_MS};
    for (int32_t number = 0; number < live->seat_count; number++) {
        const seat *noted = &live->seats[number];
        notes.resigned |= noted->resigned || noted->parting.left ? seat_bit(number) : 0;
    }
    return notes;
}

void restore_end(match *recalled) {
    replay_free(&recalled->restoring->source);
    free(recalled->restoring);
    recalled->restoring = NULL;
}

static void step(void *context) {
    match *live = context;
    timeline_step(&live->timeline, &live->lineup.setup, live->restoring->inputs);
}

static bool step_from_log(match *live, failure *why) {
    restoration *self = live->restoring;
    const sim_state *state = &live->timeline.state;
    if (sim_is_finished(state)) {
        return FAIL(why, "it ends after %d ticks, and its journal has %d", state->tick, self->source.ticks);
    }
    while (self->has_change && self->change.tick == state->tick) {
        self->inputs[self->change.seat] = self->change.input;
        self->has_change = replay_next_change(&self->cursor, &self->change);
    }
    departures_recall(live, self->inputs);
    guard_fault caught;
    if (!guard_run(step, live, &caught)) {
        guard_describe(&caught, state->tick, why);
        return false;
    }
    replay_record(&live->record, self->inputs, state);
    return state->tick != self->proof_tick || sim_hash(state) == self->proof_hash ||
           FAIL(why, "its inputs give another state here than where it began, by tick %d", state->tick);
}

static void wait_for_people(match *live, int64_t now_ns) {
    live->created_ns = now_ns;
    live->clock.tick = live->timeline.state.tick;
    for (int32_t number = 0; number < live->seat_count; number++) {
        seat *awaited = &live->seats[number];
        if (awaited->out) {
            awaited->attendance = SEAT_AWAY;
        } else {
            awaited->queue.held = live->record.held[number];
        }
    }
}

match_restoring match_restore(match *recalled, int32_t most_ticks, int64_t now_ns, failure *why) {
    const restoration *self = recalled->restoring;
    for (int32_t done = 0; recalled->record.ticks < self->source.ticks; done++) {
        if (done == most_ticks) {
            return MATCH_RESTORING;
        }
        if (!step_from_log(recalled, why)) {
            return MATCH_UNRESTORABLE;
        }
    }
    /* Its next piece of journal is written at an offset that counts from this. */
    if (recalled->record.inputs.size != self->source.inputs.size) {
        failure_set(why, "its journal is damaged after byte %zu", recalled->record.inputs.size);
        return MATCH_UNRESTORABLE;
    }
    restore_end(recalled);
    wait_for_people(recalled, now_ns);
    return MATCH_RESTORED;
}
