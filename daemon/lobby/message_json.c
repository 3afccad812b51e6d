#include "lobby/message_json.h"

#include "proto/schema.h"

#include <assert.h>

static const schema_record *schema_of(proto_type type) {
    const schema_record *schema = schema_find(schema_client_messages, type);
    return schema ? schema : schema_find(schema_server_messages, type);
}

/* NOLINTBEGIN(misc-no-recursion): records nest only as deep as proto/definition.h has them */

static json_t *write_record(const schema_record *schema, const char *record);

static json_t *write_value(const schema_field *field, const void *value) {
    switch (field->kind) {
    case SCHEMA_BOOLEAN:
        return json_boolean(*(const bool *)value);
    case SCHEMA_INTEGER:
        return json_integer(*(const int32_t *)value);
    case SCHEMA_TEXT:
        return json_string(value);
    default:
        assert(field->kind == SCHEMA_RECORD);
        return write_record(field->record, value);
    }
}

static json_t *write_list(const schema_field *field, const char *record) {
    json_t *items = json_array();
    size_t count = *(const size_t *)(const void *)(record + field->count_offset);
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(items, write_value(field, record + field->offset + i * field->item_size));
    }
    return items;
}

static json_t *write_record(const schema_record *schema, const char *record) {
    json_t *object = json_object();
    for (size_t i = 0; i < schema->field_count; i++) {
        const schema_field *field = &schema->fields[i];
        json_t *value =
            field->max_count ? write_list(field, record) : write_value(field, record + field->offset);
        json_object_set_new(object, field->name, value);
    }
    return object;
}

static void read_record(const schema_record *schema, char *record, const json_t *object);

static void read_value(const schema_field *field, void *value, const json_t *given) {
    switch (field->kind) {
    case SCHEMA_BOOLEAN:
        *(bool *)value = json_is_true(given);
        break;
    case SCHEMA_INTEGER:
        *(int32_t *)value = (int32_t)json_integer_value(given);
        break;
    case SCHEMA_TEXT:
        proto_text_copy(value, field->max_bytes + 1, json_string_value(given));
        break;
    default:
        assert(field->kind == SCHEMA_RECORD);
        read_record(field->record, value, given);
    }
}

static void read_list(const schema_field *field, char *record, const json_t *items) {
    size_t count = 0;
    for (; count < json_array_size(items) && count < field->max_count; count++) {
        read_value(field, record + field->offset + count * field->item_size, json_array_get(items, count));
    }
    *(size_t *)(void *)(record + field->count_offset) = count;
}

static void read_record(const schema_record *schema, char *record, const json_t *object) {
    for (size_t i = 0; i < schema->field_count; i++) {
        const schema_field *field = &schema->fields[i];
        const json_t *given = json_object_get(object, field->name);
        if (field->max_count) {
            read_list(field, record, given);
        } else {
            read_value(field, record + field->offset, given);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

json_t *message_to_json(proto_type type, const void *message) {
    return write_record(schema_of(type), message);
}

void message_from_json(proto_type type, void *message, const json_t *object) {
    read_record(schema_of(type), message, object);
}
