#include "proto/reader.h"
#include "proto/schema.h"

#include <inttypes.h>

static bool read_fields(reader *from, size_t count, const schema_record *schema, char *record, failure *why);
static void clear_fields(const schema_record *schema, size_t first, char *record);

static void clear_value(const schema_field *field, void *value) {
    switch (field->kind) {
    case SCHEMA_BOOLEAN:
        *(bool *)value = false;
        break;
    case SCHEMA_INTEGER:
    case SCHEMA_UNSIGNED:
        *(int32_t *)value = 0;
        break;
    case SCHEMA_WIDE_INTEGER:
        *(int64_t *)value = 0;
        break;
    case SCHEMA_TEXT:
        *(char *)value = '\0';
        break;
    case SCHEMA_BINARY:
        *(proto_binary *)value = (proto_binary){0};
        break;
    case SCHEMA_RECORD:
        clear_fields(field->record, 0, value);
        break;
    }
}

static void clear_fields(const schema_record *schema, size_t first, char *record) {
    for (size_t index = first; index < schema->field_count; index++) {
        const schema_field *field = &schema->fields[index];
        if (field->max_count > 0) {
            *(size_t *)(record + field->count_offset) = 0;
        } else {
            clear_value(field, record + field->offset);
        }
    }
}

/* A signed or an unsigned word: the range says which. */
static bool read_word(reader *from, int64_t minimum, int64_t maximum, uint32_t *word, failure *why) {
    int64_t number;
    if (!reader_integer(from, minimum, maximum, &number, why)) {
        return false;
    }
    *word = (uint32_t)number;
    return true;
}

static bool read_binary(reader *from, const schema_field *field, proto_binary *binary, failure *why) {
    if (!reader_binary(from, &binary->data, &binary->size, why)) {
        return false;
    }
    if (binary->size > field->max_bytes) {
        return FAIL(why, "%zu bytes is more than the limit of %zu", binary->size, field->max_bytes);
    }
    return true;
}

static bool read_record(reader *from, const schema_record *schema, char *record, failure *why) {
    size_t count;
    return reader_list(from, &count, why) && read_fields(from, count, schema, record, why);
}

static bool read_value(reader *from, const schema_field *field, void *value, failure *why) {
    switch (field->kind) {
    case SCHEMA_BOOLEAN:
        return reader_boolean(from, value, why);
    case SCHEMA_INTEGER:
        return read_word(from, INT32_MIN, INT32_MAX, value, why);
    case SCHEMA_UNSIGNED:
        return read_word(from, 0, UINT32_MAX, value, why);
    case SCHEMA_WIDE_INTEGER:
        return reader_integer(from, -SCHEMA_WIDE_LIMIT, SCHEMA_WIDE_LIMIT, value, why);
    case SCHEMA_TEXT:
        return reader_text(from, value, field->max_bytes + 1, why);
    case SCHEMA_BINARY:
        return read_binary(from, field, value, why);
    case SCHEMA_RECORD:
        break;
    }
    return read_record(from, field->record, value, why);
}

static bool read_list(reader *from, const schema_field *field, char *record, failure *why) {
    size_t count;
    if (!reader_list(from, &count, why)) {
        return false;
    }
    if (count > field->max_count) {
        return FAIL(why, "%zu items is more than the limit of %zu", count, field->max_count);
    }
    *(size_t *)(record + field->count_offset) = count;
    for (size_t index = 0; index < count; index++) {
        if (!read_value(from, field, record + field->offset + index * field->item_size, why)) {
            failure_add_context(why, "item %zu", index);
            return false;
        }
    }
    return true;
}

static bool read_field(reader *from, const schema_field *field, char *record, failure *why) {
    if (field->max_count > 0) {
        return read_list(from, field, record, why);
    }
    return read_value(from, field, record + field->offset, why);
}

/* The sender wrote `count` fields, which may be fewer or more than this version knows. */
static bool read_fields(reader *from, size_t count, const schema_record *schema, char *record, failure *why) {
    for (size_t index = 0; index < count; index++) {
        bool known = index < schema->field_count;
        if (!(known ? read_field(from, &schema->fields[index], record, why) : reader_skip(from, why))) {
            failure_add_context(why, "%s", known ? schema->fields[index].name : "an extra field");
            return false;
        }
    }
    clear_fields(schema, count, record);
    return true;
}

/* A message whose number has been read. */
typedef struct opening {
    reader rest;
    int64_t number;
    size_t field_count;
} opening;

static bool open_message(opening *opened, const uint8_t *bytes, size_t size, size_t limit, failure *why) {
    if (size > limit) {
        return FAIL(why, "message: %zu bytes is more than the limit of %zu", size, limit);
    }
    opened->rest = reader_of(bytes, size);
    size_t count;
    if (!reader_list(&opened->rest, &count, why)) {
        failure_add_context(why, "message");
        return false;
    }
    if (count == 0) {
        return FAIL(why, "message: the list is empty");
    }
    if (!reader_integer(&opened->rest, 0, INT32_MAX, &opened->number, why)) {
        failure_add_context(why, "message: number");
        return false;
    }
    opened->field_count = count - 1;
    return true;
}

static bool read_message(opening *opened, const schema_record *schema, void *message, failure *why) {
    *(proto_type *)message = schema->type;
    if (!read_fields(&opened->rest, opened->field_count, schema, message, why)) {
        failure_add_context(why, "%s", schema->name);
        return false;
    }
    if (opened->rest.left > 0) {
        return FAIL(why, "%s: more data follows the message", schema->name);
    }
    return true;
}

bool proto_decode_client(proto_client_message *message, const uint8_t *bytes, size_t size, failure *why) {
    opening opened;
    if (!open_message(&opened, bytes, size, PROTO_MAX_CLIENT_MESSAGE_BYTES, why)) {
        return false;
    }
    const schema_record *schema = schema_find(schema_client_messages, opened.number);
    if (!schema) {
        return FAIL(why, "message: a client has none with the number %" PRId64, opened.number);
    }
    return read_message(&opened, schema, message, why);
}

bool proto_decode_server(proto_server_message *message, const uint8_t *bytes, size_t size, failure *why) {
    opening opened;
    if (!open_message(&opened, bytes, size, PROTO_MAX_SERVER_MESSAGE_BYTES, why)) {
        return false;
    }
    const schema_record *schema = schema_find(schema_server_messages, opened.number);
    if (!schema) {
        message->type = PROTO_UNKNOWN;
        return true;
    }
    return read_message(&opened, schema, message, why);
}
