/* A replay: a descriptor, the inputs, hashes along the way, and the outcome (docs/replays.md).
 * A replay owns its buffers until replay_free, whether it is being recorded or was decoded. */
#pragma once

#include "base/buffer.h"
#include "base/digest.h"
#include "base/failure.h"
#include "sim/sim.h"

enum {
    REPLAY_FORMAT_VERSION = 1,
    REPLAY_MAX_BYTES = 8 << 20,
    REPLAY_HASH_INTERVAL_TICKS = 300,
    REPLAY_ID_BYTES = 48,
    REPLAY_NAME_BYTES = 96,

    /* The forms of a change in the input log. Each lower form flips the one bit of that number. */
    REPLAY_SEVERAL_BITS = 11,
    REPLAY_CHANGE_FORMS,
};

_Static_assert(ARENA_ANY_INPUT == (1 << REPLAY_SEVERAL_BITS) - 1, "every bit of an input needs a form");

typedef enum replay_ending {
    REPLAY_PLAYED_OUT, /* the rules ended the match */
    REPLAY_FORFEIT,    /* a seat left; the winner is the one that stayed */
    REPLAY_STOPPED,    /* cut short with no result */
} replay_ending;

typedef struct replay_seat {
    char name[REPLAY_NAME_BYTES]; /* UTF-8; may be empty */
    char brain[SIM_ID_BYTES];     /* empty for a person */
} replay_seat;

typedef struct replay {
    /* Set by the recorder's owner, at any time before encoding. */
    char match_id[REPLAY_ID_BYTES];
    int64_t started_at_ms; /* Unix time */
    digest engine;         /* of engine.wasm */
    replay_seat seats[SIM_MAX_FIGHTERS];

    const sim_descriptor *descriptor;
    buffer inputs;
    buffer hashes;
    int32_t ticks;
    uint64_t final_hash;
    replay_ending ending;
    int32_t winner; /* a seat, or -1 */

    /* Where recording has got to. */
    arena_input held[SIM_MAX_FIGHTERS];
    int32_t last_change_tick;
    int32_t input_count; /* the descriptor's, which recording would otherwise read on every tick */

    sim_descriptor *decoded; /* owned; `descriptor`, if the replay came from a file */
} replay;

/* The descriptor must outlive the replay. */
void replay_begin(replay *record, const sim_descriptor *descriptor);

/* Call after every step, with that step's inputs and the state that it made. */
void replay_record(replay *record, const arena_input inputs[SIM_MAX_FIGHTERS], const sim_state *state);

void replay_finish(replay *record, const sim_state *state, replay_ending ending, int32_t winner);

/* Appends the file to `file`. */
void replay_encode(const replay *record, buffer *file);

/* Takes untrusted bytes. On failure there is nothing to free. */
bool replay_decode(replay *record, const uint8_t *bytes, size_t size, failure *why);

void replay_free(replay *record);

/* "played", "forfeit" or "stopped". */
const char *replay_ending_name(replay_ending ending);
