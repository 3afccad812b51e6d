/* Strings on the wire are UTF-8, and each has a limit in bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool proto_text_is_utf8(const char *text, size_t length);

/* Copies as many whole characters as fit before the final zero, with "?" for each byte that is not UTF-8.
 * NULL is taken as empty. */
void proto_text_copy(char *target, size_t capacity, const char *text);

/* Fills a message's text field: PROTO_SET_TEXT(error.text, why.text). */
#define PROTO_SET_TEXT(field, text) proto_text_copy(field, sizeof(field), text)
