#include "base/memory.h"
#include "proto/reader.h"
#include "replay/envelope.h"
#include "replay/playback.h"

#include <stdlib.h>
#include <string.h>

/* What a file says outside its descriptor, for readers that cannot see into one. The two must agree. */
typedef struct claims {
    int32_t rules_version;
    int32_t slots;
    size_t seat_count;
    size_t module_count;
    digest modules[SIM_MAX_CAST];
} claims;

/* Where one map's values go. */
typedef struct decoding {
    replay *record;
    claims *claimed;
    replay_seat *seat;
} decoding;

typedef struct key_reader {
    const char *key;
    bool (*read)(reader *from, const decoding *into, failure *why);
} key_reader;

/* Every listed key must be there, once. */
static bool read_map(reader *from, const key_reader *keys, size_t key_count, const decoding *into,
                     failure *why) {
    size_t count = 0;
    uint32_t seen = 0;
    if (!reader_map(from, &count, why)) {
        return false;
    }
    while (count-- > 0) {
        const char *key = NULL;
        size_t length = 0;
        if (!reader_raw_text(from, &key, &length, why)) {
            return false;
        }
        size_t i = 0;
        while (i < key_count && (strlen(keys[i].key) != length || memcmp(keys[i].key, key, length) != 0)) {
            i++;
        }
        if (i == key_count) {
            if (!reader_skip(from, why)) {
                return false;
            }
            continue;
        }
        if (seen >> i & 1) {
            return FAIL(why, "%s is there twice", keys[i].key);
        }
        seen |= 1U << i;
        if (!keys[i].read(from, into, why)) {
            failure_add_context(why, "%s", keys[i].key);
            return false;
        }
    }
    for (size_t i = 0; i < key_count; i++) {
        if (!(seen >> i & 1)) {
            return FAIL(why, "%s is missing", keys[i].key);
        }
    }
    return true;
}

static bool read_int32(reader *from, int32_t minimum, int32_t maximum, int32_t *value, failure *why) {
    int64_t wide = 0;
    bool read = reader_integer(from, minimum, maximum, &wide, why);
    *value = (int32_t)wide;
    return read;
}

static bool read_buffer(reader *from, buffer *target, failure *why) {
    const uint8_t *bytes = NULL;
    size_t size = 0;
    if (!reader_binary(from, &bytes, &size, why)) {
        return false;
    }
    buffer_append(target, bytes, size);
    return true;
}

static bool read_name(reader *from, const decoding *into, failure *why) {
    return reader_text(from, into->seat->name, sizeof into->seat->name, why);
}

static bool read_brain(reader *from, const decoding *into, failure *why) {
    return reader_text(from, into->seat->brain, sizeof into->seat->brain, why);
}

static bool read_seats(reader *from, const decoding *into, failure *why) {
    static const key_reader keys[] = {{"name", read_name}, {"brain", read_brain}};
    size_t count = 0;
    if (!reader_list(from, &count, why)) {
        return false;
    }
    if (count > SIM_MAX_FIGHTERS) {
        return FAIL(why, "there are %zu, and a match has at most %d", count, SIM_MAX_FIGHTERS);
    }
    into->claimed->seat_count = count;
    for (size_t i = 0; i < count; i++) {
        if (!read_map(from, keys, COUNT_OF(keys), &(decoding){.seat = &into->record->seats[i]}, why)) {
            return false;
        }
    }
    return true;
}

static bool read_hex(reader *from, char *text, size_t capacity, failure *why) {
    return reader_text(from, text, capacity, why) && (strspn(text, "0123456789abcdef") == capacity - 1 ||
                                                      FAIL(why, "expected %zu hex digits", capacity - 1));
}

static bool read_modules(reader *from, const decoding *into, failure *why) {
    claims *claimed = into->claimed;
    if (!reader_list(from, &claimed->module_count, why)) {
        return false;
    }
    if (claimed->module_count > SIM_MAX_CAST) {
        return FAIL(why, "there are %zu, and a match has at most %d", claimed->module_count, SIM_MAX_CAST);
    }
    for (size_t i = 0; i < claimed->module_count; i++) {
        if (!read_hex(from, claimed->modules[i].hex, sizeof claimed->modules[i].hex, why)) {
            return false;
        }
    }
    return true;
}

static bool read_rules(reader *from, const decoding *into, failure *why) {
    return read_int32(from, 1, INT32_MAX, &into->claimed->rules_version, why);
}

static bool read_slots(reader *from, const decoding *into, failure *why) {
    return read_int32(from, 1, SIM_MAX_FIGHTERS, &into->claimed->slots, why);
}

static bool read_match(reader *from, const decoding *into, failure *why) {
    return reader_text(from, into->record->match_id, sizeof into->record->match_id, why);
}

static bool read_start(reader *from, const decoding *into, failure *why) {
    return reader_integer(from, 0, INT64_MAX, &into->record->started_at_ms, why);
}

static bool read_engine(reader *from, const decoding *into, failure *why) {
    return read_hex(from, into->record->engine.hex, sizeof into->record->engine.hex, why);
}

static bool needs_other_rules(const sim_descriptor *descriptor) {
    return descriptor->rules_version > 0 && descriptor->rules_version != SIM_RULES_VERSION;
}

static bool read_descriptor(reader *from, const decoding *into, failure *why) {
    const uint8_t *bytes = NULL;
    size_t size = 0;
    if (!reader_binary(from, &bytes, &size, why)) {
        return false;
    }
    const char *cause = sim_descriptor_decode(into->record->decoded, bytes, size);
    return !cause || FAIL(why, "%s", cause);
}

static bool read_inputs(reader *from, const decoding *into, failure *why) {
    return read_buffer(from, &into->record->inputs, why);
}

static bool read_interval(reader *from, const decoding *into, failure *why) {
    (void)into;
    int32_t interval = 0;
    return read_int32(from, REPLAY_HASH_INTERVAL_TICKS, REPLAY_HASH_INTERVAL_TICKS, &interval, why);
}

static bool read_hashes(reader *from, const decoding *into, failure *why) {
    return read_buffer(from, &into->record->hashes, why);
}

static bool read_ticks(reader *from, const decoding *into, failure *why) {
    return read_int32(from, 0, INT32_MAX, &into->record->ticks, why);
}

static bool read_final_hash(reader *from, const decoding *into, failure *why) {
    char text[sizeof "0123456789abcdef"];
    if (!read_hex(from, text, sizeof text, why)) {
        return false;
    }
    into->record->final_hash = strtoull(text, NULL, 16);
    return true;
}

static bool read_ending(reader *from, const decoding *into, failure *why) {
    char text[SIM_ID_BYTES];
    if (!reader_text(from, text, sizeof text, why)) {
        return false;
    }
    for (int ending = REPLAY_PLAYED_OUT; ending <= REPLAY_STOPPED; ending++) {
        if (strcmp(text, replay_ending_name((replay_ending)ending)) == 0) {
            into->record->ending = (replay_ending)ending;
            return true;
        }
    }
    return FAIL(why, "expected played, forfeit or stopped");
}

static bool read_winner(reader *from, const decoding *into, failure *why) {
    return read_int32(from, SIM_NONE, SIM_MAX_FIGHTERS - 1, &into->record->winner, why);
}

static bool check_claims(const claims *claimed, const sim_descriptor *descriptor, failure *why) {
    bool same_cast = claimed->module_count == (size_t)descriptor->cast_count;
    for (size_t i = 0; same_cast && i < claimed->module_count; i++) {
        same_cast = strcmp(claimed->modules[i].hex, descriptor->cast[i].module) == 0;
    }
    if (!same_cast) {
        return FAIL(why, "modules does not agree with the descriptor");
    }
    if (claimed->seat_count != (size_t)descriptor->seat_count) {
        return FAIL(why, "seats does not agree with the descriptor");
    }
    if (claimed->slots != sim_input_count(descriptor)) {
        return FAIL(why, "slots does not agree with the descriptor");
    }
    return claimed->rules_version == descriptor->rules_version ||
           FAIL(why, "rules does not agree with the descriptor");
}

static bool check_parts_agree(const replay *record, failure *why) {
    if (record->ticks > sim_tick_limit(record->descriptor)) {
        return FAIL(why, "ticks is %d, more than such a match can have", record->ticks);
    }
    if (record->hashes.size != (size_t)(record->ticks / REPLAY_HASH_INTERVAL_TICKS) * sizeof(uint64_t)) {
        return FAIL(why, "the number of hashes does not fit %d ticks", record->ticks);
    }
    if (record->winner >= record->descriptor->seat_count) {
        return FAIL(why, "the winner is not one of the seats");
    }
    replay_cursor cursor = {.record = record};
    replay_change change;
    while (replay_next_change(&cursor, &change)) {
    }
    return cursor.offset == record->inputs.size ||
           FAIL(why, "the inputs are malformed at byte %zu", cursor.offset);
}

static bool read_body(replay *record, reader from, failure *why) {
    static const key_reader keys[] = {
        {"match", read_match},   {"started_at_ms", read_start},    {"engine", read_engine},
        {"seats", read_seats},   {"descriptor", read_descriptor},  {"inputs", read_inputs},
        {"hashes", read_hashes}, {"hash_interval", read_interval}, {"ticks", read_ticks},
        {"ending", read_ending}, {"final_hash", read_final_hash},  {"winner", read_winner},
        {"rules", read_rules},   {"modules", read_modules},        {"slots", read_slots},
    };
    claims claimed = {0};
    return read_map(&from, keys, COUNT_OF(keys), &(decoding){record, &claimed}, why) &&
           (from.left == 0 || FAIL(why, "its body goes on after its map")) &&
           check_claims(&claimed, record->descriptor, why) && check_parts_agree(record, why);
}

bool replay_decode(replay *record, const uint8_t *bytes, size_t size, failure *why) {
    *record = (replay){0};
    const uint8_t *body = NULL;
    size_t body_size = 0;
    if (!envelope_open(bytes, size, &body, &body_size, why)) {
        return false;
    }
    record->descriptor = record->decoded = memory_new(sizeof *record->decoded);
    if (read_body(record, reader_of(body, body_size), why)) {
        return true;
    }
    if (needs_other_rules(record->descriptor)) {
        failure_set(why, "it needs version %d of the rules, and this Arena has version %d",
                    record->descriptor->rules_version, SIM_RULES_VERSION);
    } else {
        failure_add_context(why, "it is damaged");
    }
    replay_free(record);
    return false;
}
