#include "proto/schema.h"

#include "base/memory.h"

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and members */
#define ONE(owner, field) .name = #field, .offset = offsetof(owner, field)
#define LIST(owner, field, most)                                                                             \
    .name = #field, .offset = offsetof(owner, field.items), .max_count = (most),                             \
    .count_offset = offsetof(owner, field.count), .item_size = sizeof(((owner *)NULL)->field.items[0])

#define DESCRIBE_BOOLEAN(owner, field) ONE(owner, field), .kind = SCHEMA_BOOLEAN
#define DESCRIBE_INTEGER(owner, field) ONE(owner, field), .kind = SCHEMA_INTEGER
#define DESCRIBE_UNSIGNED(owner, field) ONE(owner, field), .kind = SCHEMA_UNSIGNED
#define DESCRIBE_TEXT(owner, field, bytes) ONE(owner, field), .kind = SCHEMA_TEXT, .max_bytes = (bytes)
#define DESCRIBE_BINARY(owner, field, bytes) ONE(owner, field), .kind = SCHEMA_BINARY, .max_bytes = (bytes)
#define DESCRIBE_RECORD(owner, field, held) ONE(owner, field), .kind = SCHEMA_RECORD, .record = &held##_schema
#define DESCRIBE_INTEGERS(owner, field, most) LIST(owner, field, most), .kind = SCHEMA_WIDE_INTEGER
#define DESCRIBE_TEXTS(owner, field, most, bytes)                                                            \
    LIST(owner, field, most), .kind = SCHEMA_TEXT, .max_bytes = (bytes)
#define DESCRIBE_RECORDS(owner, field, most, held)                                                           \
    LIST(owner, field, most), .kind = SCHEMA_RECORD, .record = &held##_schema
#define DESCRIBE_FIELD(owner, kind, ...) {DESCRIBE_##kind(owner, __VA_ARGS__)},

/* The spare entry is there because C has no empty arrays. */
#define DEFINE_SCHEMA(number, record)                                                                        \
    static const schema_field record##_fields[] = {                                                          \
        PROTO_FIELDS_##record(DESCRIBE_FIELD, proto_##record) {.name = NULL}};                               \
    static const schema_record record##_schema = {                                                           \
        .name = #record, .type = (number),                                                                   \
        .fields = record##_fields, .field_count = COUNT_OF(record##_fields) - 1};

#define DEFINE_RECORD(record) DEFINE_SCHEMA(PROTO_UNKNOWN, record)
#define DEFINE_MESSAGE(number, NAME, name)                                                                   \
    DEFINE_SCHEMA(PROTO_##NAME, name)                                                                        \
    void proto_encode_##name(const proto_##name *message, buffer *bytes) {                                   \
        schema_encode(&name##_schema, message, bytes);                                                       \
    }

#define LIST_RECORD(name) &name##_schema,
#define LIST_MESSAGE(number, NAME, name) &name##_schema,
/* NOLINTEND(bugprone-macro-parentheses) */

PROTO_RECORDS(DEFINE_RECORD)
PROTO_CLIENT_MESSAGES(DEFINE_MESSAGE)
PROTO_SERVER_MESSAGES(DEFINE_MESSAGE)

const schema_record *const schema_records[] = {PROTO_RECORDS(LIST_RECORD) NULL};
const schema_record *const schema_client_messages[] = {PROTO_CLIENT_MESSAGES(LIST_MESSAGE) NULL};
const schema_record *const schema_server_messages[] = {PROTO_SERVER_MESSAGES(LIST_MESSAGE) NULL};
/* clang-format on */

const schema_record *schema_find(const schema_record *const messages[], int64_t number) {
    for (size_t index = 0; messages[index]; index++) {
        if (messages[index]->type == number) {
            return messages[index];
        }
    }
    return NULL;
}

const char *proto_type_name(proto_type type) {
    const schema_record *schema = schema_find(schema_client_messages, type);
    if (!schema) {
        schema = schema_find(schema_server_messages, type);
    }
    return schema ? schema->name : "unknown";
}
