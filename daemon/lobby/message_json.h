/* Wire messages as JSON objects with the same field names, which is how the store's script reads and writes
 * them. Only for the lobby's messages: booleans, integers, text, records and lists of records. */
#pragma once

#include "proto/messages.h"

#include <jansson.h>

/* `message` is the struct of that type. */
json_t *message_to_json(proto_type type, const void *message);

/* Fills in a zeroed struct. What the object lacks stays zero, and the object may be NULL. */
void message_from_json(proto_type type, void *message, const json_t *object);
