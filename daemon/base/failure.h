/* The cause of a failure, as one line for a person. A function that can fail takes a `failure *` last,
 * and fills it exactly when it returns false or NULL. */
#pragma once

#include <stdbool.h>

typedef struct failure {
    char text[400];
} failure;

void failure_set(failure *why, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Puts "CONTEXT: " before the cause that is already there. */
void failure_add_context(failure *why, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* For `return FAIL(why, "...")`. A macro, so that static analysis sees the false. */
#define FAIL(why, ...) (failure_set(why, __VA_ARGS__), false)
