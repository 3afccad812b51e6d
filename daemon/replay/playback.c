#include "replay/playback.h"

#include "sim/varint.h"

#include <endian.h>
#include <inttypes.h>
#include <string.h>

bool replay_next_change(replay_cursor *cursor, replay_change *change) {
    const replay *record = cursor->record;
    size_t offset = cursor->offset;
    uint32_t number = 0;
    if (!sim_varint_read(record->inputs.data, record->inputs.size, &offset, &number)) {
        return false;
    }
    uint32_t form = number % REPLAY_CHANGE_FORMS;
    uint32_t flipped = 1U << form;
    if (form == REPLAY_SEVERAL_BITS &&
        !sim_varint_read(record->inputs.data, record->inputs.size, &offset, &flipped)) {
        return false;
    }
    int32_t when = (int32_t)(number / REPLAY_CHANGE_FORMS);
    int32_t seat = when % sim_input_count(record->descriptor);
    int64_t tick = (int64_t)cursor->tick + when / sim_input_count(record->descriptor);
    if (tick >= record->ticks || flipped > ARENA_ANY_INPUT) {
        return false;
    }
    cursor->held[seat] ^= flipped;
    *change = (replay_change){(int32_t)tick, seat, cursor->held[seat]};
    cursor->offset = offset;
    cursor->tick = change->tick;
    return true;
}

static bool check_hash(const sim_state *state, uint64_t recorded, failure *why) {
    uint64_t hash = sim_hash(state);
    return hash == recorded ||
           FAIL(why, "after %d ticks the state's hash is %016" PRIx64 ", and the replay has %016" PRIx64,
                state->tick, hash, recorded);
}

static bool check_interval(const replay *record, const sim_state *state, failure *why) {
    if (state->tick % REPLAY_HASH_INTERVAL_TICKS != 0) {
        return true;
    }
    uint64_t recorded = 0;
    size_t index = (size_t)(state->tick / REPLAY_HASH_INTERVAL_TICKS) - 1;
    memcpy(&recorded, record->hashes.data + index * sizeof recorded, sizeof recorded);
    return check_hash(state, be64toh(recorded), why);
}

static bool check_outcome(const replay *record, const sim_state *state, failure *why) {
    if (record->ending == REPLAY_PLAYED_OUT && !sim_is_finished(state)) {
        return FAIL(why, "it says that the match was played out, but its inputs do not finish it");
    }
    if (record->ending == REPLAY_PLAYED_OUT && state->winner != record->winner) {
        return FAIL(why, "it gives the winner as %d, but its inputs give %d", record->winner, state->winner);
    }
    return true;
}

bool replay_tally(const replay *record, const sim_setup *setup, replay_statistics *statistics, failure *why) {
    *statistics = (replay_statistics){0};
    sim_state state;
    sim_events events;
    arena_input inputs[SIM_MAX_FIGHTERS] = {0};
    replay_cursor cursor = {.record = record};
    replay_change change;
    bool has_change = replay_next_change(&cursor, &change);
    sim_start(setup, &state);
    while (state.tick < record->ticks) {
        if (sim_is_finished(&state)) {
            return FAIL(why, "the match ends after %d ticks, and the replay has %d", state.tick,
                        record->ticks);
        }
        for (; has_change && change.tick == state.tick; has_change = replay_next_change(&cursor, &change)) {
            inputs[change.seat] = change.input;
        }
        sim_step(setup, &state, inputs, &events);
        replay_statistics_add(statistics, &events);
        if (!check_interval(record, &state, why)) {
            return false;
        }
    }
    if (record->descriptor->mode == SIM_MODE_GAUNTLET) {
        statistics->level = gauntlet_tally_of(record->descriptor, &state);
    }
    return check_hash(&state, record->final_hash, why) && check_outcome(record, &state, why);
}
