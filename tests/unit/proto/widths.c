/* Every vector, written again in each wider form that another language's library might choose. */
#include "base/memory.h"
#include "hex.h"
#include "proto/schema.h"

#include <jansson.h>
#include <msgpack.h>

typedef enum number_kind {
    UNSIGNED,
    SIGNED,
    FLOATING,
} number_kind;

typedef struct number_form {
    uint8_t tag;
    number_kind kind;
    int bytes;
} number_form;

/* The last holds any number of the protocol. */
static const number_form number_forms[] = {
    {0xca, FLOATING, 4}, {0xcb, FLOATING, 8}, {0xcc, UNSIGNED, 1}, {0xcd, UNSIGNED, 2}, {0xce, UNSIGNED, 4},
    {0xcf, UNSIGNED, 8}, {0xd0, SIGNED, 1},   {0xd1, SIGNED, 2},   {0xd2, SIGNED, 4},   {0xd3, SIGNED, 8},
};

static bool used_tags[UINT8_MAX + 1];

static void write_head(buffer *out, uint8_t tag, uint64_t number, int bytes) {
    used_tags[tag] = true;
    buffer_append(out, &tag, 1);
    while (bytes-- > 0) {
        buffer_append(out, &(uint8_t){(uint8_t)(number >> (8 * bytes))}, 1);
    }
}

static bool fits(number_form form, int64_t number) {
    int64_t half = form.bytes == 8 ? INT64_MAX / 2 : INT64_C(1) << (8 * form.bytes - 1);
    switch (form.kind) {
    case UNSIGNED:
        return number >= 0 && number < 2 * half;
    case SIGNED:
        return number >= -half && number < half;
    default:
        return form.bytes == 8 || (int64_t)(float)number == number;
    }
}

static void write_number(buffer *out, number_form form, int64_t number) {
    form = fits(form, number) ? form : number_forms[COUNT_OF(number_forms) - 1];
    union {
        float value;
        uint32_t bits;
    } narrow = {(float)number};
    union {
        double value;
        uint64_t bits;
    } wide = {(double)number};
    uint64_t float_bits = form.bytes == 4 ? narrow.bits : wide.bits;
    write_head(out, form.tag, form.kind == FLOATING ? float_bits : (uint64_t)number, form.bytes);
}

/* The tags for lengths of 1, 2 and 4 bytes follow one another. */
static void write_length(buffer *out, uint8_t tag_of_4, uint32_t length, int least_bytes) {
    int bytes = least_bytes;
    while (bytes < 4 && length >> (8 * bytes)) {
        bytes *= 2;
    }
    write_head(out, (uint8_t)(tag_of_4 - 2 + bytes / 2), length, bytes);
}

static void write_value(buffer *out, msgpack_object value, number_form form, int length_bytes) {
    switch (value.type) {
    case MSGPACK_OBJECT_BOOLEAN:
        write_head(out, value.via.boolean ? 0xc3 : 0xc2, 0, 0);
        break;
    case MSGPACK_OBJECT_STR:
        write_length(out, 0xdb, value.via.str.size, length_bytes);
        buffer_append(out, value.via.str.ptr, value.via.str.size);
        break;
    case MSGPACK_OBJECT_BIN:
        write_length(out, 0xc6, value.via.bin.size, length_bytes);
        buffer_append(out, value.via.bin.ptr, value.via.bin.size);
        break;
    case MSGPACK_OBJECT_ARRAY:
        write_length(out, 0xdd, value.via.array.size, length_bytes == 1 ? 2 : length_bytes);
        for (uint32_t i = 0; i < value.via.array.size; i++) {
            write_value(out, value.via.array.ptr[i], form, length_bytes);
        }
        break;
    default:
        cr_assert(value.type == MSGPACK_OBJECT_POSITIVE_INTEGER ||
                  value.type == MSGPACK_OBJECT_NEGATIVE_INTEGER);
        write_number(out, form, value.via.i64);
    }
}

static void expect_same_message(bool from_client, const buffer *wide, exact_bytes canonical) {
    static union {
        proto_type type;
        proto_client_message client;
        proto_server_message server;
    } message;
    memset(&message, 0x55, sizeof message);
    failure why;
    cr_assert(from_client ? proto_decode_client(&message.client, wide->data, wide->size, &why)
                          : proto_decode_server(&message.server, wide->data, wide->size, &why),
              "%s", why.text);
    buffer again = {0};
    schema_encode(schema_find(from_client ? schema_client_messages : schema_server_messages, message.type),
                  &message, &again);
    cr_assert(again.size == canonical.size && memcmp(again.data, canonical.data, again.size) == 0, "%s",
              proto_type_name(message.type));
    buffer_free(&again);
}

Test(widths, every_wider_form_of_every_message_means_the_same) {
    json_t *vectors = json_load_file(SOURCE_DIR "/proto/vectors.json", 0, NULL);
    size_t index;
    json_t *vector;
    json_array_foreach(json_object_get(vectors, "canonical"), index, vector) {
        exact_bytes canonical = from_hex(json_string_value(json_object_get(vector, "hex")));
        bool from_client = strcmp(json_string_value(json_object_get(vector, "from")), "client") == 0;
        msgpack_unpacked tree;
        msgpack_unpacked_init(&tree);
        cr_assert_eq(msgpack_unpack_next(&tree, (const char *)canonical.data, canonical.size, NULL),
                     MSGPACK_UNPACK_SUCCESS);
        for (size_t form = 0; form < COUNT_OF(number_forms); form++) {
            for (int length_bytes = 1; length_bytes <= 4; length_bytes *= 2) {
                buffer wide = {0};
                write_value(&wide, tree.data, number_forms[form], length_bytes);
                expect_same_message(from_client, &wide, canonical);
                buffer_free(&wide);
            }
        }
        msgpack_unpacked_destroy(&tree);
        free(canonical.data);
    }
    json_decref(vectors);
    for (const char *tag = "\xc4\xc5\xc6\xca\xcb\xcc\xcd\xce\xcf\xd0\xd1\xd2\xd3\xd9\xda\xdb\xdc\xdd"; *tag;
         tag++) {
        cr_expect(used_tags[(uint8_t)*tag], "no vector was written with 0x%x", (uint8_t)*tag);
    }
}
