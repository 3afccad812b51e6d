/* Recording. */
#include "replay/replay.h"

#include "sim/varint.h"

#include <endian.h>
#include <stdlib.h>

void replay_begin(replay *record, const sim_descriptor *descriptor) {
    *record = (replay){.descriptor = descriptor,
                       .ending = REPLAY_STOPPED,
                       .winner = SIM_NONE,
                       .input_count = sim_input_count(descriptor)};
}

static void append_number(buffer *target, uint32_t number) {
    uint8_t bytes[SIM_VARINT_MAX_BYTES];
    buffer_append(target, bytes, sim_varint_write(number, bytes));
}

/* People mostly move one finger at a time, so that takes one byte where it can. */
static void append_change(replay *record, int32_t seat, arena_input flipped) {
    int32_t gap_ticks = record->ticks - record->last_change_tick;
    uint32_t when = (uint32_t)(gap_ticks * record->input_count + seat);
    uint32_t form = __builtin_popcount(flipped) == 1 ? (uint32_t)__builtin_ctz(flipped) : REPLAY_SEVERAL_BITS;
    append_number(&record->inputs, when * REPLAY_CHANGE_FORMS + form);
    if (form == REPLAY_SEVERAL_BITS) {
        append_number(&record->inputs, flipped);
    }
    record->held[seat] ^= flipped;
    record->last_change_tick = record->ticks;
}

void replay_record(replay *record, const arena_input inputs[SIM_MAX_FIGHTERS], const sim_state *state) {
    for (int32_t seat = 0; seat < record->input_count; seat++) {
        arena_input flipped = (inputs[seat] & ARENA_ANY_INPUT) ^ record->held[seat];
        if (flipped) {
            append_change(record, seat, flipped);
        }
    }
    if (++record->ticks % REPLAY_HASH_INTERVAL_TICKS == 0) {
        uint64_t hash = htobe64(sim_hash(state));
        buffer_append(&record->hashes, &hash, sizeof hash);
    }
}

void replay_finish(replay *record, const sim_state *state, replay_ending ending, int32_t winner) {
    record->final_hash = sim_hash(state);
    record->ending = ending;
    record->winner = winner;
}

void replay_free(replay *record) {
    buffer_free(&record->inputs);
    buffer_free(&record->hashes);
    free(record->decoded);
    record->descriptor = record->decoded = NULL;
}

const char *replay_ending_name(replay_ending ending) {
    static const char *const names[] = {"played", "forfeit", "stopped"};
    return names[ending];
}
