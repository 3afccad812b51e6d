/* Writes protocol.ts: the constants, types and tables of proto/definition.h, for codec.ts to work from. */
#include "base/file.h"
#include "base/memory.h"
#include "proto/schema.h"

#include <arena/input.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct constant {
    const char *name;
    int value;
} constant;

#define LIST_CONSTANT(name, value) {#name, value},
static const constant constants[] = {PROTO_CONSTANTS(LIST_CONSTANT)};

static const constant input_bits[] = {
    {"up", ARENA_UP},
    {"down", ARENA_DOWN},
    {"left", ARENA_LEFT},
    {"right", ARENA_RIGHT},
    {"light", ARENA_BUTTON_LIGHT},
    {"medium", ARENA_BUTTON_MEDIUM},
    {"heavy", ARENA_BUTTON_HEAVY},
    {"special", ARENA_BUTTON_SPECIAL},
    {"jump", ARENA_BUTTON_JUMP},
    {"block", ARENA_BUTTON_BLOCK},
    {"throw", ARENA_BUTTON_THROW},
};

static void write_constants(buffer *out) {
    for (size_t index = 0; index < COUNT_OF(constants); index++) {
        buffer_printf(out, "export const %s = %d;\n", constants[index].name, constants[index].value);
    }
    buffer_printf(out, "\nexport const INPUT = {\n");
    for (size_t index = 0; index < COUNT_OF(input_bits); index++) {
        buffer_printf(out, "  %s: %d,\n", input_bits[index].name, input_bits[index].value);
    }
    buffer_printf(out, "} as const;\n");
    buffer_printf(out, "export const INPUT_DIRECTIONS = %d;\n", ARENA_DIRECTIONS);
    buffer_printf(out, "export const INPUT_BUTTONS = %d;\n", ARENA_BUTTONS);
}

/* The record room_seat is RoomSeat, and the message open_room is OpenRoomMessage. */
static void write_type_name(buffer *out, const schema_record *schema) {
    bool starts_word = true;
    for (const char *letter = schema->name; *letter; letter++) {
        if (*letter != '_') {
            buffer_printf(out, "%c", starts_word ? toupper(*letter) : *letter);
        }
        starts_word = *letter == '_';
    }
    if (schema->type != PROTO_UNKNOWN) {
        buffer_printf(out, "Message");
    }
}

static void write_field_type(buffer *out, const schema_field *field) {
    static const char *const names[] = {
        [SCHEMA_BOOLEAN] = "boolean",     [SCHEMA_INTEGER] = "number", [SCHEMA_UNSIGNED] = "number",
        [SCHEMA_WIDE_INTEGER] = "number", [SCHEMA_TEXT] = "string",    [SCHEMA_BINARY] = "Uint8Array",
    };
    if (field->kind == SCHEMA_RECORD) {
        write_type_name(out, field->record);
    } else {
        buffer_printf(out, "%s", names[field->kind]);
    }
    if (field->max_count > 0) {
        buffer_printf(out, "[]");
    }
}

static void write_interface(buffer *out, const schema_record *schema) {
    buffer_printf(out, "\nexport interface ");
    write_type_name(out, schema);
    buffer_printf(out, " {\n");
    if (schema->type != PROTO_UNKNOWN) {
        buffer_printf(out, "  type: \"%s\";\n", schema->name);
    }
    for (size_t index = 0; index < schema->field_count; index++) {
        buffer_printf(out, "  %s: ", schema->fields[index].name);
        write_field_type(out, &schema->fields[index]);
        buffer_printf(out, ";\n");
    }
    buffer_printf(out, "}\n");
}

static void write_integer_shape(buffer *out, int64_t minimum, int64_t maximum) {
    buffer_printf(out, "{ kind: \"integer\", minimum: %" PRId64 ", maximum: %" PRId64 " }", minimum, maximum);
}

static void write_value_shape(buffer *out, const schema_field *field) {
    switch (field->kind) {
    case SCHEMA_BOOLEAN:
        buffer_printf(out, "{ kind: \"boolean\" }");
        break;
    case SCHEMA_INTEGER:
        write_integer_shape(out, INT32_MIN, INT32_MAX);
        break;
    case SCHEMA_UNSIGNED:
        write_integer_shape(out, 0, UINT32_MAX);
        break;
    case SCHEMA_WIDE_INTEGER:
        write_integer_shape(out, -SCHEMA_WIDE_LIMIT, SCHEMA_WIDE_LIMIT);
        break;
    case SCHEMA_TEXT:
        buffer_printf(out, "{ kind: \"text\", maxBytes: %zu }", field->max_bytes);
        break;
    case SCHEMA_BINARY:
        buffer_printf(out, "{ kind: \"binary\", maxBytes: %zu }", field->max_bytes);
        break;
    case SCHEMA_RECORD:
        buffer_printf(out, "{ kind: \"record\", fields: %s_fields }", field->record->name);
        break;
    }
}

static void write_field_table(buffer *out, const schema_record *schema) {
    buffer_printf(out, "const %s_fields: Fields = [\n", schema->name);
    for (size_t index = 0; index < schema->field_count; index++) {
        const schema_field *field = &schema->fields[index];
        bool is_list = field->max_count > 0;
        buffer_printf(out, "  [\"%s\", ", field->name);
        if (is_list) {
            buffer_printf(out, "{ kind: \"list\", maxCount: %zu, item: ", field->max_count);
        }
        write_value_shape(out, field);
        buffer_printf(out, "%s],\n", is_list ? " }" : "");
    }
    buffer_printf(out, "];\n");
}

static void write_records(buffer *out, const schema_record *const schemas[]) {
    for (size_t index = 0; schemas[index]; index++) {
        write_interface(out, schemas[index]);
        write_field_table(out, schemas[index]);
    }
}

typedef struct direction {
    const char *sender;
    const char *table;
    const schema_record *const *messages;
    int max_bytes;
} direction;

static void write_union(buffer *out, const direction *side) {
    buffer_printf(out, "\nexport type %sMessage =", side->sender);
    for (size_t index = 0; side->messages[index]; index++) {
        buffer_printf(out, "\n  | ");
        write_type_name(out, side->messages[index]);
    }
    buffer_printf(out, ";\n");
}

static void write_message_table(buffer *out, const direction *side) {
    buffer_printf(out, "\nexport const %s: Direction = {\n  maxBytes: %d,\n  messages: [\n", side->table,
                  side->max_bytes);
    for (size_t index = 0; side->messages[index]; index++) {
        const schema_record *schema = side->messages[index];
        buffer_printf(out, "    { number: %d, name: \"%s\", fields: %s_fields },\n", schema->type,
                      schema->name, schema->name);
    }
    buffer_printf(out, "  ],\n};\n");
}

static void write_functions(buffer *out, const direction *side) {
    buffer_printf(out,
                  "\n/** Throws a ProtocolError when a field is past its limit. */\n"
                  "export function encode%sMessage(message: %sMessage): Uint8Array<ArrayBuffer> {\n"
                  "  return encodeMessage(%s, message);\n"
                  "}\n",
                  side->sender, side->sender, side->table);
    buffer_printf(
        out,
        "\n/** Undefined for an unknown message number. Throws a ProtocolError when malformed. */\n"
        "export function decode%sMessage(bytes: Uint8Array | ArrayBuffer): %sMessage | undefined {\n"
        "  return decodeMessage(%s, bytes) as %sMessage | undefined;\n"
        "}\n",
        side->sender, side->sender, side->table, side->sender);
}

static void write_module(buffer *out) {
    static const direction sides[] = {
        {"Client", "FROM_CLIENT", schema_client_messages, PROTO_MAX_CLIENT_MESSAGE_BYTES},
        {"Server", "FROM_SERVER", schema_server_messages, PROTO_MAX_SERVER_MESSAGE_BYTES},
    };
    buffer_printf(out,
                  "// Made by the build from proto/definition.h. Edit that, not this.\n"
                  "import { type Direction, decodeMessage, encodeMessage, type Fields } from \"./codec\";\n"
                  "\nexport { ProtocolError } from \"./codec\";\n\n");
    write_constants(out);
    write_records(out, schema_records);
    for (size_t index = 0; index < COUNT_OF(sides); index++) {
        write_records(out, sides[index].messages);
        write_union(out, &sides[index]);
        write_message_table(out, &sides[index]);
        write_functions(out, &sides[index]);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s OUTPUT.ts\n", argv[0]);
        return EXIT_FAILURE;
    }
    buffer module = {0};
    write_module(&module);
    failure why;
    bool written = file_write(argv[1], module.data, module.size, &why);
    buffer_free(&module);
    if (!written) {
        fprintf(stderr, "%s\n", why.text);
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
