/* Recording. */
#include "replay/replay.h"

#include "sim/varint.h"

#include <endian.h>

void replay_begin(replay *record, const sim_descriptor *descriptor) {
    *record = (replay){.descriptor = *descriptor, .ending = REPLAY_STOPPED, .winner = SIM_NONE};
}

static void append_number(buffer *target, uint32_t number) {
    uint8_t bytes[SIM_VARINT_MAX_BYTES];
    buffer_append(target, bytes, sim_varint_write(number, bytes));
}

void replay_record(replay *record, const arena_input inputs[SIM_MAX_FIGHTERS], const sim_state *state) {
    for (int32_t seat = 0; seat < record->descriptor.seat_count; seat++) {
        arena_input input = inputs[seat] & ARENA_ANY_INPUT;
        if (input != record->held[seat]) {
            append_number(&record->inputs,
                          (uint32_t)((record->ticks - record->last_change_tick) * SIM_MAX_FIGHTERS + seat));
            append_number(&record->inputs, input);
            record->held[seat] = input;
            record->last_change_tick = record->ticks;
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
}

const char *replay_ending_name(replay_ending ending) {
    static const char *const names[] = {"played", "forfeit", "stopped"};
    return names[ending];
}
