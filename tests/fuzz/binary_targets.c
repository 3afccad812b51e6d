#include "targets.h"

#include "check/wasm.h"
#include "node/crew/request_head.h"
#include "node/settings/options.h"
#include "node/shared/request_line.h"
#include "plugin/lineup.h"
#include "proto/schema.h"
#include "relay/frame.h"
#include "replay/envelope.h"
#include "replay/playback.h"
#include "store/spool.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    PLAYED_TICKS = 8
};

static void expect_same_and_free(buffer *one, buffer *other) {
    assert(one->size == other->size && memcmp(one->data, other->data, one->size) == 0);
    buffer_free(one);
    buffer_free(other);
}

/* Appends the canonical form, unless the bytes are no known message. */
static bool recode(bool from_client, const uint8_t *bytes, size_t size, buffer *canonical) {
    static union {
        proto_type type;
        proto_client_message client;
        proto_server_message server;
    } message;
    failure why = {0};
    if (from_client ? !proto_decode_client(&message.client, bytes, size, &why)
                    : !proto_decode_server(&message.server, bytes, size, &why)) {
        assert(why.text[0]);
        return false;
    }
    if (!from_client && message.type == PROTO_UNKNOWN) {
        return false;
    }
    schema_encode(schema_find(from_client ? schema_client_messages : schema_server_messages, message.type),
                  &message, canonical);
    return true;
}

/* As a client's message, a server's, and a relay's frame. What is accepted can be sent on unchanged. */
void fuzz_wire(const uint8_t *bytes, size_t size) {
    for (int from_client = 0; from_client < 2; from_client++) {
        buffer first = {0};
        buffer second = {0};
        if (recode(from_client, bytes, size, &first)) {
            bool again = recode(from_client, first.data, first.size, &second);
            assert(again);
            expect_same_and_free(&first, &second);
        }
    }
    static proto_server_message message;
    reader frame = reader_of(bytes, size);
    frame_head head;
    proto_binary part;
    failure why;
    bool sound = frame_read_head(&frame, &head, &why);
    while (sound && frame.left > 0 && frame_read_message(&frame, &message, &part, &why)) {
        assert(part.size > 0 && part.size <= size - frame.left);
    }
}

static void check_replay(const uint8_t *bytes, size_t size) {
    static replay record;
    failure why = {0};
    if (!replay_decode(&record, bytes, size, &why)) {
        assert(why.text[0]);
        return;
    }
    replay_cursor cursor = {.record = &record};
    for (replay_change change; replay_next_change(&cursor, &change);) {
        assert(change.tick >= 0 && change.seat >= 0 && change.seat < SIM_MAX_FIGHTERS);
    }
    assert(cursor.offset == record.inputs.size);
    assert(record.hashes.size == record.ticks / REPLAY_HASH_INTERVAL_TICKS * sizeof(uint64_t));
    buffer first = {0};
    buffer second = {0};
    replay_encode(&record, &first);
    replay_free(&record);
    bool again = replay_decode(&record, first.data, first.size, &why);
    assert(again);
    replay_encode(&record, &second);
    replay_free(&record);
    expect_same_and_free(&first, &second);
}

/* As a whole file, and as a body with the checksum that the fuzzer could never guess. */
void fuzz_replay(const uint8_t *bytes, size_t size) {
    check_replay(bytes, size);
    buffer file = {0};
    envelope_seal(&file, &(buffer){(uint8_t *)bytes, size});
    check_replay(file.data, file.size);
    buffer_free(&file);
}

static void refuse_plugin(void *context, const char *path, const char *cause) {
    (void)context;
    fprintf(stderr, "%s: %s\n", path, cause);
    abort();
}

static const plugin_registry *bundled_plugins(void) {
    static plugin_registry *registry;
    if (!registry) {
        failure why;
        registry = plugin_registry_new(fuzz_folder(), refuse_plugin, NULL);
        bool loaded = plugin_registry_load_dir(registry, PLUGIN_DIR, &why);
        assert(loaded);
    }
    return registry;
}

/* What is accepted must be safe to play. */
void fuzz_descriptor(const uint8_t *bytes, size_t size) {
    static sim_descriptor descriptor;
    static lineup players;
    if (sim_descriptor_decode(&descriptor, bytes, size)) {
        return;
    }
    uint8_t encoded[SIM_DESCRIPTOR_MAX_BYTES];
    const char *cause =
        sim_descriptor_decode(&descriptor, encoded, sim_descriptor_encode(&descriptor, encoded));
    assert(!cause);
    failure why;
    if (!lineup_from_descriptor(&players, bundled_plugins(), &descriptor, &why)) {
        return;
    }
    const arena_input inputs[SIM_MAX_FIGHTERS] = {ARENA_RIGHT | ARENA_BUTTON_JUMP, ARENA_LEFT,
                                                  ARENA_BUTTON_LIGHT};
    sim_state state;
    sim_events events;
    sim_start(&players.setup, &state);
    while (state.tick < PLAYED_TICKS && !sim_is_finished(&state)) {
        sim_step(&players.setup, &state, inputs, &events);
    }
    lineup_release(&players);
}

void fuzz_spool(const uint8_t *bytes, size_t size) {
    buffer file = {0};
    buffer_append(&file, bytes, size);
    buffer_append(&file, digest_of(bytes, size).hex, DIGEST_HEX_LENGTH);
    fuzz_file("fuzzed.result", file.data, file.size);
    buffer_free(&file);
    spool_entry entry;
    if (spool_read(fuzz_folder(), &entry, 1) == 1) {
        assert(entry.replay_size < size &&
               entry.replay_file + entry.replay_size == entry.encoded.data + size);
        buffer_free(&entry.encoded);
    }
}

void fuzz_wasm(const uint8_t *bytes, size_t size) {
    wasm_machine *const machine = wasm_machine_new();
    if (setjmp(machine->way_out) == 0) {
        wasm_needs_of(machine, bytes, size);
    }
    if (setjmp(machine->way_out) == 0) {
        const wasm_symbol *entry = wasm_export(wasm_instantiate(machine, bytes, size, NULL, NULL), "run");
        if (entry && entry->function) {
            wasm_call(machine, entry->function, (const uint32_t[]){1, 2}, 2);
        }
    } else {
        assert(machine->why.text[0]);
    }
    wasm_machine_free(machine);
}

static void check_route(const char *bytes, size_t size, const char *node_name) {
    route decided = {ROUTE_UNDECIDED};
    for (size_t seen = 0; seen <= size; seen++) {
        route found = request_line_route(bytes, seen, node_name);
        assert(found.kind != ROUTE_UNDECIDED || seen < REQUEST_LINE_PEEK_BYTES);
        assert(found.worker >= 0);
        assert(decided.kind == ROUTE_UNDECIDED ||
               (found.kind == decided.kind && found.worker == decided.worker &&
                found.match_key == decided.match_key));
        decided = found;
    }
}

static bool is_proxy(const void *context, const net_ip *address) {
    (void)context;
    return address->bytes[sizeof address->bytes - 1] == 0;
}

static void check_head(const char *bytes, size_t size) {
    request_head head = request_head_scan(bytes, size);
    if (head.state != HEAD_WHOLE) {
        return;
    }
    assert(head.size <= size && request_head_scan(bytes, head.size - 1).state == HEAD_PARTIAL);
    const net_ip proxy = {{0}};
    const net_ip stranger = {{[sizeof proxy.bytes - 1] = 1}};
    net_ip sender = request_head_sender(&head, proxy, is_proxy, NULL);
    assert(request_head_is_forwarded(&head) || memcmp(&sender, &proxy, sizeof sender) == 0);
    sender = request_head_sender(&head, stranger, is_proxy, NULL);
    assert(memcmp(&sender, &stranger, sizeof sender) == 0);
}

/* However a request is split into packets, it goes to the same place, and within the peek. */
void fuzz_request(const uint8_t *bytes, size_t size) {
    char longest[NODE_NAME_BYTES] = "";
    memset(longest, 'n', sizeof longest - 1);
    check_route((const char *)bytes, size, "east");
    check_route((const char *)bytes, size, longest);
    check_head((const char *)bytes, size);
}
