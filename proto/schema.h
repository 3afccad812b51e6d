/* proto/definition.h as tables, which drive the C codec and the writer of the TypeScript. */
#pragma once

#include "proto/messages.h"

typedef enum schema_kind {
    SCHEMA_BOOLEAN,
    SCHEMA_INTEGER,
    SCHEMA_UNSIGNED,
    SCHEMA_WIDE_INTEGER,
    SCHEMA_TEXT,
    SCHEMA_BINARY,
    SCHEMA_RECORD,
} schema_kind;

/* A wide integer holds the difference of any two 32-bit words. */
#define SCHEMA_WIDE_LIMIT ((int64_t)UINT32_MAX)

typedef struct schema_record schema_record;

typedef struct schema_field {
    const char *name;
    schema_kind kind;            /* of the value, or of each item of a list */
    size_t offset;               /* of the value, or of a list's first item */
    size_t max_bytes;            /* text and binary */
    const schema_record *record; /* records */

    size_t max_count; /* 0 unless it is a list */
    size_t count_offset;
    size_t item_size;
} schema_field;

struct schema_record {
    const char *name;
    proto_type type; /* messages only */
    const schema_field *fields;
    size_t field_count;
};

/* Each ends at a NULL. */
extern const schema_record *const schema_records[];
extern const schema_record *const schema_client_messages[];
extern const schema_record *const schema_server_messages[];

/* NULL when `messages` has none of that number. */
const schema_record *schema_find(const schema_record *const messages[], int64_t number);

/* Appends the struct at `message`, which `schema` describes. */
void schema_encode(const schema_record *schema, const void *message, buffer *bytes);
