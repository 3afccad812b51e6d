/* The log: one line an event on standard error, written in one call so that processes never mix their
 * lines. Control characters are escaped, so a user's text cannot forge a line. */
#pragma once

typedef enum log_level {
    LOG_LEVEL_INFO,
    LOG_LEVEL_WARNING,
    LOG_LEVEL_ERROR,
} log_level;

/* Names this process in its lines, such as "worker 2". */
void log_set_source(const char *source);

/* Text past 1,000 bytes is cut. */
void log_write(log_level level, const char *format, ...) __attribute__((format(printf, 2, 3)));

#define log_info(...) log_write(LOG_LEVEL_INFO, __VA_ARGS__)
#define log_warning(...) log_write(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_error(...) log_write(LOG_LEVEL_ERROR, __VA_ARGS__)
