#include "replay/envelope.h"
#include "replay/replay.h"

#include <inttypes.h>
#include <msgpack.h>
#include <stdio.h>
#include <string.h>

enum {
    BODY_KEYS = 15,
    SEAT_KEYS = 3
};

static void pack_text(msgpack_packer *packer, const char *text) {
    msgpack_pack_str_with_body(packer, text, strlen(text));
}

static void put_text(msgpack_packer *packer, const char *key, const char *text) {
    pack_text(packer, key);
    pack_text(packer, text);
}

static void put_number(msgpack_packer *packer, const char *key, int64_t number) {
    pack_text(packer, key);
    msgpack_pack_int64(packer, number);
}

static void put_bytes(msgpack_packer *packer, const char *key, const uint8_t *bytes, size_t size) {
    pack_text(packer, key);
    msgpack_pack_bin_with_body(packer, bytes, size);
}

static void put_cast(msgpack_packer *packer, const replay *record) {
    const sim_descriptor *descriptor = record->descriptor;
    pack_text(packer, "modules");
    msgpack_pack_array(packer, (size_t)descriptor->cast_count);
    for (int32_t i = 0; i < descriptor->cast_count; i++) {
        pack_text(packer, descriptor->cast[i].module);
    }
    pack_text(packer, "seats");
    msgpack_pack_array(packer, (size_t)descriptor->seat_count);
    for (int32_t i = 0; i < descriptor->seat_count; i++) {
        msgpack_pack_map(packer, SEAT_KEYS);
        put_text(packer, "name", record->seats[i].name);
        put_text(packer, "fighter", descriptor->cast[descriptor->seats[i].cast].id);
        put_text(packer, "brain", record->seats[i].brain);
    }
}

void replay_encode(const replay *record, buffer *file) {
    uint8_t descriptor[SIM_DESCRIPTOR_MAX_BYTES];
    size_t descriptor_size = sim_descriptor_encode(record->descriptor, descriptor);
    char final_hash[sizeof "0123456789abcdef"];
    snprintf(final_hash, sizeof final_hash, "%016" PRIx64, record->final_hash);

    buffer body = {0};
    msgpack_packer packer;
    msgpack_packer_init(&packer, &body, buffer_write);
    msgpack_pack_map(&packer, BODY_KEYS);
    put_text(&packer, "match", record->match_id);
    put_number(&packer, "started_at_ms", record->started_at_ms);
    put_number(&packer, "rules", record->descriptor->rules_version);
    put_text(&packer, "engine", record->engine.hex);
    put_cast(&packer, record);
    put_bytes(&packer, "descriptor", descriptor, descriptor_size);
    put_number(&packer, "slots", sim_input_count(record->descriptor));
    put_bytes(&packer, "inputs", record->inputs.data, record->inputs.size);
    put_number(&packer, "hash_interval", REPLAY_HASH_INTERVAL_TICKS);
    put_bytes(&packer, "hashes", record->hashes.data, record->hashes.size);
    put_number(&packer, "ticks", record->ticks);
    put_text(&packer, "final_hash", final_hash);
    put_text(&packer, "ending", replay_ending_name(record->ending));
    put_number(&packer, "winner", record->winner);
    envelope_seal(file, &body);
    buffer_free(&body);
}
