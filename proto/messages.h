/* The wire messages as C structs, and their codec. Everything here is made from proto/definition.h: the
 * message `ping` is the struct proto_ping, has the type PROTO_PING, and is sent with proto_encode_ping.
 *
 *     proto_error error = {.fatal = true};
 *     PROTO_SET_TEXT(error.code, "unknown_room");
 *     proto_encode_error(&error, &bytes);
 */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"
#include "proto/definition.h"
#include "proto/text.h"

#define PROTO_DECLARE_CONSTANT(name, value) PROTO_##name = (value),
enum {
    PROTO_CONSTANTS(PROTO_DECLARE_CONSTANT)
};

#define PROTO_DECLARE_TYPE(number, NAME, name) PROTO_##NAME = (number),
typedef enum proto_type {
    PROTO_UNKNOWN = -1, /* from a newer server, and to be ignored */
    PROTO_CLIENT_MESSAGES(PROTO_DECLARE_TYPE) PROTO_SERVER_MESSAGES(PROTO_DECLARE_TYPE)
} proto_type;

/* Borrowed: in a decoded message, it points into the bytes that were decoded. */
typedef struct proto_binary {
    const uint8_t *data;
    size_t size;
} proto_binary;

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declarators */
#define PROTO_DECLARE_BOOLEAN(name) bool name;
#define PROTO_DECLARE_INTEGER(name) int32_t name;
#define PROTO_DECLARE_UNSIGNED(name) uint32_t name;
#define PROTO_DECLARE_TEXT(name, bytes) char name[(bytes) + 1];
#define PROTO_DECLARE_BINARY(name, bytes) proto_binary name;
#define PROTO_DECLARE_RECORD(name, record) proto_##record name;
#define PROTO_DECLARE_INTEGERS(name, most) struct { size_t count; int64_t items[most]; } name;
#define PROTO_DECLARE_TEXTS(name, most, bytes) struct { size_t count; char items[most][(bytes) + 1]; } name;
#define PROTO_DECLARE_RECORDS(name, most, record) struct { size_t count; proto_##record items[most]; } name;
#define PROTO_DECLARE_FIELD(owner, kind, ...) PROTO_DECLARE_##kind(__VA_ARGS__)

#define PROTO_DECLARE_RECORD_STRUCT(name)                                                                    \
    typedef struct proto_##name {                                                                            \
        PROTO_FIELDS_##name(PROTO_DECLARE_FIELD, name)                                                       \
    } proto_##name;

/* The decoder sets `type`, and the encoders ignore it. An encoder appends the message to `bytes`; it reads
 * no item past a list's count, and asserts that the limits are kept. */
#define PROTO_DECLARE_MESSAGE(number, NAME, name)                                                            \
    typedef struct proto_##name {                                                                            \
        proto_type type;                                                                                     \
        PROTO_FIELDS_##name(PROTO_DECLARE_FIELD, name)                                                       \
    } proto_##name;                                                                                          \
    void proto_encode_##name(const proto_##name *message, buffer *bytes);

#define PROTO_DECLARE_MEMBER(number, NAME, name) proto_##name name;
/* NOLINTEND(bugprone-macro-parentheses) */

PROTO_RECORDS(PROTO_DECLARE_RECORD_STRUCT)
PROTO_CLIENT_MESSAGES(PROTO_DECLARE_MESSAGE)
PROTO_SERVER_MESSAGES(PROTO_DECLARE_MESSAGE)

/* `type` says which member holds the message. */
typedef union proto_client_message {
    proto_type type;
    PROTO_CLIENT_MESSAGES(PROTO_DECLARE_MEMBER)
} proto_client_message;

typedef union proto_server_message {
    proto_type type;
    PROTO_SERVER_MESSAGES(PROTO_DECLARE_MEMBER)
} proto_server_message;
/* clang-format on */

/* These take untrusted bytes and allocate nothing. A failure names the message and the field. Items past a
 * list's count, and bytes past a text's final zero, are left as they were. An unknown number fails in a
 * client's message, and is PROTO_UNKNOWN in a server's. */
bool proto_decode_client(proto_client_message *message, const uint8_t *bytes, size_t size, failure *why);
bool proto_decode_server(proto_server_message *message, const uint8_t *bytes, size_t size, failure *why);

/* Appends an `error`. Text that is too long is cut between characters. */
void proto_encode_refusal(const char *code, const char *text, bool fatal, buffer *bytes);

/* Such as "open_room". */
const char *proto_type_name(proto_type type);
