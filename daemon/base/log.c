#include "base/log.h"

#include "base/buffer.h"
#include "base/clock.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

enum {
    TEXT_BYTES = 1000
};

static const char *const level_names[] = {"info", "warning", "error"};
static char source_name[32] = "arenad";

void log_set_source(const char *source) {
    snprintf(source_name, sizeof source_name, "%s", source);
}

static void append_time(buffer *line) {
    int64_t now_ms = clock_unix_ms();
    time_t seconds = now_ms / MS_PER_SECOND;
    struct tm parts;
    char text[32];
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&seconds, &parts));
    buffer_printf(line, "%s.%03dZ", text, (int)(now_ms % MS_PER_SECOND));
}

void log_write(log_level level, const char *format, ...) {
    char text[TEXT_BYTES + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    buffer line = {0};
    append_time(&line);
    buffer_printf(&line, " %s %s: ", level_names[level], source_name);
    for (const char *next = text; *next; next++) {
        if (iscntrl((unsigned char)*next)) {
            buffer_printf(&line, "\\x%02x", (unsigned char)*next);
        } else {
            buffer_append(&line, next, 1);
        }
    }
    buffer_append(&line, "\n", 1);
    fwrite(line.data, 1, line.size, stderr);
    buffer_free(&line);
}
