#include "proto/schema.h"

#include <assert.h>
#include <msgpack.h>
#include <string.h>

enum {
    NUMBERS_A_RUN = 128,
    MOST_NUMBER_BYTES = 9,
};

static int put(void *untyped, const char *data, size_t size) {
    char **end = untyped;
    memcpy(*end, data, size);
    *end += size;
    return 0;
}

/* Most of an update. With a packer of its own, the compiler can see through the library's callback. */
__attribute__((flatten)) static void pack_numbers(buffer *bytes, const int64_t *numbers, size_t count) {
    for (size_t first = 0; first < count; first += NUMBERS_A_RUN) {
        char run[NUMBERS_A_RUN * MOST_NUMBER_BYTES];
        char *end = run;
        for (size_t index = first; index < count && index < first + NUMBERS_A_RUN; index++) {
            msgpack_pack_int64(&(msgpack_packer){&end, put}, numbers[index]);
        }
        buffer_append(bytes, run, (size_t)(end - run));
    }
}

static void pack_fields(msgpack_packer *packer, const schema_record *schema, const char *record);

static void pack_text(msgpack_packer *packer, const schema_field *field, const char *text) {
    size_t length = strnlen(text, field->max_bytes + 1);
    assert(length <= field->max_bytes);
    msgpack_pack_str(packer, length);
    msgpack_pack_str_body(packer, text, length);
}

static void pack_binary(msgpack_packer *packer, const schema_field *field, const proto_binary *binary) {
    assert(binary->size <= field->max_bytes);
    msgpack_pack_bin(packer, binary->size);
    if (binary->size > 0) {
        msgpack_pack_bin_body(packer, binary->data, binary->size);
    }
}

static void pack_value(msgpack_packer *packer, const schema_field *field, const void *value) {
    switch (field->kind) {
    case SCHEMA_BOOLEAN:
        if (*(const bool *)value) {
            msgpack_pack_true(packer);
        } else {
            msgpack_pack_false(packer);
        }
        break;
    case SCHEMA_INTEGER:
        msgpack_pack_int32(packer, *(const int32_t *)value);
        break;
    case SCHEMA_UNSIGNED:
        msgpack_pack_uint32(packer, *(const uint32_t *)value);
        break;
    case SCHEMA_WIDE_INTEGER:
        msgpack_pack_int64(packer, *(const int64_t *)value);
        break;
    case SCHEMA_TEXT:
        pack_text(packer, field, value);
        break;
    case SCHEMA_BINARY:
        pack_binary(packer, field, value);
        break;
    case SCHEMA_RECORD:
        msgpack_pack_array(packer, field->record->field_count);
        pack_fields(packer, field->record, value);
        break;
    }
}

static void pack_list(msgpack_packer *packer, const schema_field *field, const char *record) {
    size_t count = *(const size_t *)(record + field->count_offset);
    assert(count <= field->max_count);
    msgpack_pack_array(packer, count);
    if (field->kind == SCHEMA_WIDE_INTEGER) {
        pack_numbers(packer->data, (const int64_t *)(record + field->offset), count);
        return;
    }
    for (size_t index = 0; index < count; index++) {
        pack_value(packer, field, record + field->offset + index * field->item_size);
    }
}

static void pack_fields(msgpack_packer *packer, const schema_record *schema, const char *record) {
    for (size_t index = 0; index < schema->field_count; index++) {
        const schema_field *field = &schema->fields[index];
        if (field->max_count > 0) {
            pack_list(packer, field, record);
        } else {
            pack_value(packer, field, record + field->offset);
        }
    }
}

void schema_encode(const schema_record *schema, const void *message, buffer *bytes) {
    msgpack_packer packer;
    msgpack_packer_init(&packer, bytes, buffer_write);
    msgpack_pack_array(&packer, 1 + schema->field_count);
    msgpack_pack_int32(&packer, schema->type);
    pack_fields(&packer, schema, message);
}

void proto_encode_refusal(const char *code, const char *text, bool fatal, buffer *bytes) {
    proto_error error = {.fatal = fatal};
    PROTO_SET_TEXT(error.code, code);
    PROTO_SET_TEXT(error.text, text);
    proto_encode_error(&error, bytes);
}
