/* The C codec against proto/vectors.json. */
#include "hex.h"
#include "proto/schema.h"

#include <jansson.h>

static json_t *vectors;

static void load_vectors(void) {
    vectors = json_load_file(SOURCE_DIR "/proto/vectors.json", 0, NULL);
    cr_assert_not_null(vectors);
}

static void free_vectors(void) {
    json_decref(vectors);
}

TestSuite(vectors, .init = load_vectors, .fini = free_vectors);

static json_t *group(const char *name) {
    json_t *list = json_object_get(vectors, name);
    cr_assert_gt(json_array_size(list), 0);
    return list;
}

static const char *text_of(const json_t *vector, const char *key) {
    return json_string_value(json_object_get(vector, key));
}

static json_t *fields_to_json(const schema_record *schema, const char *record);

static json_t *value_to_json(const schema_field *field, const void *value) {
    static char hex[2 * PROTO_MAX_DESCRIPTOR_BYTES + 1];
    const proto_binary *binary = value;
    switch (field->kind) {
    case SCHEMA_BOOLEAN:
        return json_boolean(*(const bool *)value);
    case SCHEMA_INTEGER:
        return json_integer(*(const int32_t *)value);
    case SCHEMA_UNSIGNED:
        return json_integer(*(const uint32_t *)value);
    case SCHEMA_WIDE_INTEGER:
        return json_integer(*(const int64_t *)value);
    case SCHEMA_TEXT:
        return json_string(value);
    case SCHEMA_BINARY:
        return json_string(binary->size > 0 ? sodium_bin2hex(hex, sizeof hex, binary->data, binary->size)
                                            : "");
    default:
        return fields_to_json(field->record, value);
    }
}

static json_t *list_to_json(const schema_field *field, const char *record) {
    json_t *list = json_array();
    for (size_t index = 0; index < *(const size_t *)(record + field->count_offset); index++) {
        json_array_append_new(list, value_to_json(field, record + field->offset + index * field->item_size));
    }
    return list;
}

static json_t *fields_to_json(const schema_record *schema, const char *record) {
    json_t *object = json_object();
    for (size_t index = 0; index < schema->field_count; index++) {
        const schema_field *field = &schema->fields[index];
        json_t *value =
            field->max_count > 0 ? list_to_json(field, record) : value_to_json(field, record + field->offset);
        json_object_set_new(object, field->name, value);
    }
    return object;
}

static union {
    proto_type type;
    proto_client_message client;
    proto_server_message server;
} decoded;

static bool is_from_client(const json_t *vector) {
    return strcmp(text_of(vector, "from"), "client") == 0;
}

static bool decode(const json_t *vector, exact_bytes bytes, failure *why) {
    memset(&decoded, 0x55, sizeof decoded); /* so that a field that is not written shows */
    return is_from_client(vector) ? proto_decode_client(&decoded.client, bytes.data, bytes.size, why)
                                  : proto_decode_server(&decoded.server, bytes.data, bytes.size, why);
}

static const schema_record *decoded_schema(const json_t *vector) {
    return schema_find(is_from_client(vector) ? schema_client_messages : schema_server_messages,
                       decoded.type);
}

static void expect_message(const json_t *vector, exact_bytes bytes) {
    failure why;
    cr_assert(decode(vector, bytes, &why), "%s: %s", text_of(vector, "hex"), why.text);
    json_t *found = fields_to_json(decoded_schema(vector), (const char *)&decoded);
    json_object_set_new(found, "type", json_string(proto_type_name(decoded.type)));
    cr_expect(json_equal(found, json_object_get(vector, "message")), "%s", text_of(vector, "hex"));
    json_decref(found);
}

Test(vectors, a_canonical_message_decodes_and_encodes_to_the_same_bytes) {
    size_t index;
    json_t *vector;
    json_array_foreach(group("canonical"), index, vector) {
        exact_bytes bytes = from_hex(text_of(vector, "hex"));
        expect_message(vector, bytes);
        buffer encoded = {0};
        schema_encode(decoded_schema(vector), &decoded, &encoded);
        cr_assert_eq(encoded.size, bytes.size, "%s", text_of(vector, "hex"));
        cr_expect_arr_eq(encoded.data, bytes.data, bytes.size, "%s", text_of(vector, "hex"));
        buffer_free(&encoded);
        free(bytes.data);
    }
}

Test(vectors, every_valid_encoding_is_accepted) {
    size_t index;
    json_t *vector;
    json_array_foreach(group("accepted"), index, vector) {
        exact_bytes bytes = from_hex(text_of(vector, "hex"));
        expect_message(vector, bytes);
        free(bytes.data);
    }
}

Test(vectors, a_refusal_names_the_message_the_field_and_the_cause) {
    size_t index;
    json_t *vector;
    json_array_foreach(group("refused"), index, vector) {
        exact_bytes bytes = from_hex(text_of(vector, "hex"));
        failure why;
        cr_assert_not(decode(vector, bytes, &why), "%s", text_of(vector, "name"));
        const char *start = text_of(vector, "error");
        cr_expect(strncmp(why.text, start, strlen(start)) == 0, "%s: %s", text_of(vector, "name"), why.text);
        free(bytes.data);
    }
}

static void expect_every_prefix_refused(const json_t *vector) {
    const char *hex = text_of(vector, "hex");
    for (size_t size = 0; size < strlen(hex) / 2; size++) {
        exact_bytes bytes = from_hex_prefix(hex, size);
        failure why;
        cr_assert_not(decode(vector, bytes, &why), "%zu bytes of %s", size, hex);
        cr_expect_not_null(strstr(why.text, "ends too soon"), "%zu bytes of %s: %s", size, hex, why.text);
        free(bytes.data);
    }
}

Test(vectors, a_message_cut_short_anywhere_is_refused) {
    size_t index;
    json_t *vector;
    json_array_foreach(group("canonical"), index, vector) {
        expect_every_prefix_refused(vector);
    }
    json_array_foreach(group("accepted"), index, vector) {
        expect_every_prefix_refused(vector);
    }
}

/* The encoder asserts every limit, so encoding again shows that the decoder kept them. */
static void expect_refused_or_within_limits(const json_t *vector, exact_bytes bytes) {
    failure why = {0};
    if (!decode(vector, bytes, &why)) {
        cr_assert_neq(why.text[0], '\0');
    } else if (decoded.type != PROTO_UNKNOWN) {
        buffer encoded = {0};
        schema_encode(decoded_schema(vector), &decoded, &encoded);
        cr_assert(decode(vector, (exact_bytes){encoded.data, encoded.size}, &why), "%s", why.text);
        buffer_free(&encoded);
    }
}

Test(vectors, any_one_damaged_byte_is_refused_or_gives_a_message_within_its_limits) {
    size_t index;
    json_t *vector;
    json_array_foreach(group("canonical"), index, vector) {
        exact_bytes bytes = from_hex(text_of(vector, "hex"));
        for (size_t offset = 0; offset < bytes.size; offset++) {
            /* The last of these steps puts the byte back. */
            for (int step = 0; step <= UINT8_MAX; step++) {
                bytes.data[offset]++;
                expect_refused_or_within_limits(vector, bytes);
            }
        }
        free(bytes.data);
    }
}
