/* Text with no C library. A writer fills the caller's array, keeps it zero-terminated, and cuts off what does
 * not fit. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct sim_text {
    char *bytes;
    size_t capacity;
    size_t size;
} sim_text;

sim_text sim_text_on(char *bytes, size_t capacity);
void sim_text_put(sim_text *text, char byte);

/* Knows %s, %d (int32_t), %b (a bool as true or false) and %q (a JSON string). A NULL string is empty. */
void sim_text_format(sim_text *text, const char *format, ...);
void sim_text_format_list(sim_text *text, const char *format, va_list arguments);

/* Writes the comma between the items of a JSON list or object, where one is due. */
void sim_text_next(sim_text *json);

/* NULL equals nothing. */
bool sim_text_equal(const char *a, const char *b);

/* Counts no further than `limit`. */
size_t sim_text_length(const char *string, size_t limit);

/* The bytes of the first character; 0 for a control character, and for what is not UTF-8. */
size_t sim_text_character(const char *string);

/* From 1 to 31 lower-case letters, digits, '-' and '_'. */
bool sim_text_is_id(const char *string);
