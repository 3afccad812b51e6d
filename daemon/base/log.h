/* The log: one line an event on standard error, as text or JSON (docs/monitoring.md). Any thread may write,
 * and none waits for the reader. Whatever bytes a line is given, it is valid UTF-8 and stays one line. */
#pragma once

#include "base/buffer.h"

#include <stdatomic.h>

typedef enum log_level {
    LOG_LEVEL_DEBUG,
    LOG_LEVEL_INFO,
    LOG_LEVEL_WARNING,
    LOG_LEVEL_ERROR,
} log_level;

typedef enum log_format {
    LOG_FORMAT_TEXT,
    LOG_FORMAT_JSON,
} log_format;

typedef struct log_settings {
    int64_t format;      /* a log_format */
    int64_t level;       /* the least log_level that is written */
    int64_t match_level; /* that the starts and ends of matches have */
} log_settings;

enum {
    LOG_MESSAGE_BYTES = 1000, /* more is cut */
};

/* A text; or else a list of texts, which ends at a NULL; or else a number. Only the name is not escaped. */
typedef struct log_field {
    const char *name;
    const char *text;
    const char *const *list;
    int64_t number;
} log_field;

#define LOG_FIELDS(...) ((const log_field[]){__VA_ARGS__, {0}})

/* Names this process in its lines, such as "worker 2". */
void log_set_source(const char *source);

/* Both are kept, and the settings are read again for each line. `dropped` counts the lines that the reader
 * was too slow for, and may be NULL. Until this is called, the log is text from info up. */
void log_follow(const log_settings *settings, _Atomic int64_t *dropped);

const log_settings *log_current_settings(void);

/* `fields` may be NULL. */
void log_write(log_level level, const log_field *fields, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Why the program is about to exit with a failure: a plain line, unless the log is JSON. */
void log_last_words(const char *cause);

/* Appends the line that log_write would write, whatever its level. */
void log_compose(buffer *line, log_level level, const log_field *fields, const char *message);

#define log_info(...) log_write(LOG_LEVEL_INFO, NULL, __VA_ARGS__)
#define log_warning(...) log_write(LOG_LEVEL_WARNING, NULL, __VA_ARGS__)
#define log_error(...) log_write(LOG_LEVEL_ERROR, NULL, __VA_ARGS__)
#define log_match(level, id, ...) log_write(level, LOG_FIELDS({"match", id}), __VA_ARGS__)
