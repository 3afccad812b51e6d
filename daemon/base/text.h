/* Small jobs on C strings. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Copies as many whole UTF-8 characters as fit, and says whether all of them did. */
bool text_copy(char *target, size_t target_bytes, const char *source);
#define TEXT_COPY(array, source) text_copy(array, sizeof(array), source)

/* What follows the prefix, or NULL when the text does not start with it. */
const char *text_after(const char *text, const char *prefix);

bool text_ends_with(const char *text, const char *suffix);

/* Whatever the capitals, since some systems save BOG.STAGE. */
bool text_has_extension(const char *name, const char *extension);

/* Whether it looks like a URL with credentials, which no message may quote. */
bool text_may_hold_password(const char *text);

/* Accepts decimal digits only, and nothing around them. */
bool text_to_number(const char *text, int64_t minimum, int64_t maximum, int64_t *number);
