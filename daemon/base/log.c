#include "base/log.h"

#include "base/clock.h"
#include "base/log_sink.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

enum {
    MAX_ESCAPED_BYTES = 2000, /* of one text, so that a line stays within what a pipe writes in one piece */
    FIRST_ASTRAL = 0x10000,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_SPAN = 0x400,
};

#define BARE_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-."

typedef enum quoting {
    QUOTING_NONE,
    QUOTING_TEXT,
    QUOTING_JSON,
} quoting;

static const char *const level_names[] = {"debug", "info", "warning", "error"};
static const log_settings defaults = {LOG_FORMAT_TEXT, LOG_LEVEL_INFO, LOG_LEVEL_INFO};

static char source_name[32] = "arenad";
static const log_settings *followed = &defaults;
static _Atomic int64_t *dropped_total;
static _Atomic int64_t dropped_untold;

void log_set_source(const char *source) {
    snprintf(source_name, sizeof source_name, "%s", source);
}

void log_follow(const log_settings *settings, _Atomic int64_t *dropped) {
    followed = settings;
    dropped_total = dropped;
}

const log_settings *log_current_settings(void) {
    return followed;
}

static void append_time(buffer *line) {
    int64_t now_ms = clock_unix_ms();
    time_t seconds = now_ms / MS_PER_SECOND;
    struct tm parts;
    char text[32];
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&seconds, &parts));
    buffer_printf(line, "%s.%03dZ", text, (int)(now_ms % MS_PER_SECOND));
}

/* These could end a line, command a terminal, or turn the text around. */
static bool is_invisible(int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

static void append_code(buffer *line, int32_t code) {
    if (code < FIRST_ASTRAL) {
        buffer_printf(line, "\\u%04x", (unsigned)code);
    } else {
        append_code(line, HIGH_SURROGATE + (code - FIRST_ASTRAL) / SURROGATE_SPAN);
        append_code(line, LOW_SURROGATE + (code - FIRST_ASTRAL) % SURROGATE_SPAN);
    }
}

static void append_text(buffer *line, const char *text, quoting style) {
    size_t limit = line->size + MAX_ESCAPED_BYTES;
    buffer_append(line, "\"", style != QUOTING_NONE);
    for (const uint8_t *next = (const uint8_t *)text; *next && line->size < limit;) {
        int32_t code = 0;
        utf8proc_ssize_t size =
            utf8proc_iterate(next, (utf8proc_ssize_t)strnlen((const char *)next, 4), &code);
        if (size < 0 || (size == 1 && style != QUOTING_JSON && is_invisible(code))) {
            buffer_printf(line, "%s\\x%02x", style == QUOTING_JSON ? "\\" : "", *next);
            size = 1;
        } else if (is_invisible(code)) {
            append_code(line, code);
        } else {
            buffer_append(line, "\\", style != QUOTING_NONE && (code == '"' || code == '\\'));
            buffer_append(line, next, (size_t)size);
        }
        next += size;
    }
    buffer_append(line, "\"", style != QUOTING_NONE);
}

static void append_word(buffer *line, const char *text, bool is_json) {
    bool is_bare = text[0] && !text[strspn(text, BARE_CHARACTERS)];
    quoting in_text = is_bare ? QUOTING_NONE : QUOTING_TEXT;
    append_text(line, text, is_json ? QUOTING_JSON : in_text);
}

static void append_field(buffer *line, const log_field *field, bool is_json) {
    buffer_printf(line, is_json ? ",\"%s\":" : " %s=", field->name);
    if (field->text) {
        append_word(line, field->text, is_json);
    } else if (field->list) {
        buffer_append(line, "[", 1);
        for (const char *const *item = field->list; *item; item++) {
            buffer_append(line, ",", item != field->list);
            append_word(line, *item, is_json);
        }
        buffer_append(line, "]", 1);
    } else {
        buffer_printf(line, "%" PRId64, field->number);
    }
}

/* The message comes last, so that nothing in it can pass for a field. */
void log_compose(buffer *line, log_level level, const log_field *fields, const char *message) {
    bool is_json = followed->format == LOG_FORMAT_JSON;
    buffer_printf(line, "%s", is_json ? "{\"time\":\"" : "");
    append_time(line);
    buffer_printf(line, is_json ? "\",\"level\":\"%s\",\"source\":\"%s\"" : " %s %s", level_names[level],
                  source_name);
    for (const log_field *field = fields; field && field->name; field++) {
        append_field(line, field, is_json);
    }
    buffer_printf(line, "%s", is_json ? ",\"message\":" : ": ");
    append_text(line, message, is_json ? QUOTING_JSON : QUOTING_NONE);
    buffer_printf(line, "%s\n", is_json ? "}" : "");
}

static bool send_line(log_level level, const log_field *fields, const char *message) {
    buffer line = {0};
    log_compose(&line, level, fields, message);
    bool is_sent = log_sink_write(line.data, line.size);
    buffer_free(&line);
    return is_sent;
}

/* Says whether the reader now knows of every gap. */
static bool tell_of_gap(void) {
    int64_t count = atomic_exchange(&dropped_untold, 0);
    if (count == 0 ||
        send_line(LOG_LEVEL_WARNING, LOG_FIELDS({"event", "log_gap"}, {"lines", .number = count}),
                  "left out lines, since the log was not being read")) {
        return true;
    }
    dropped_untold += count;
    return false;
}

void log_write(log_level level, const log_field *fields, const char *format, ...) {
    if (level < followed->level) {
        return;
    }
    char message[LOG_MESSAGE_BYTES + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!tell_of_gap() || !send_line(level, fields, message)) {
        dropped_untold++;
        if (dropped_total) {
            (*dropped_total)++;
        }
    }
}

void log_last_words(const char *cause) {
    if (followed->format == LOG_FORMAT_JSON) {
        log_error("%s", cause);
    } else {
        fprintf(stderr, "%s: %s\n", source_name, cause);
    }
}
