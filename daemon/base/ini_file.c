#include "base/ini_file.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/plain_text.h"
#include "base/text.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>

#define SPACES " \t\f\v"

/* The curly ones are what a word processor or a web page makes of the others. */
static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

typedef struct reading {
    ini_entry entry;
    const char *next;
    buffer quoted; /* this line's value, if it was in quotes: inih would cut it at a ";" */
    ini_entry_handler *on_entry;
    void *context;
    bool failed;
    failure *why;
} reading;

/* Where a comment starts, or else the end. It follows a space, so "p#ss" stays whole, as does "Level #1". */
static size_t find_comment(const char *text) {
    size_t at = 0;
    for (; text[at]; at++) {
        bool is_mark = text[at] == ';' || (text[at] == '#' && !isdigit((unsigned char)text[at + 1]));
        if (is_mark && at > 0 && strchr(SPACES, text[at - 1])) {
            break;
        }
    }
    return at;
}

static bool is_only_comment(const char *text) {
    return strchr("#;", text[strspn(text, SPACES)]);
}

/* Moves a value in quotes out of its line. One such as `"Lucky" Star` is not in quotes. */
static bool take_quoted(reading *self, char *value) {
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        const char *inside = text_after(value, quotes[i][0]);
        const char *end = inside ? strstr(inside, quotes[i][1]) : NULL;
        if (inside && !end && value[0] == '"') {
            return FAIL(self->why, "the quote that opens this value is never closed");
        }
        if (end && is_only_comment(end + strlen(quotes[i][1]))) {
            buffer_append(&self->quoted, inside, (size_t)(end - inside));
            value[0] = 0;
        }
    }
    return true;
}

static bool tidy_line(reading *self, char *line) {
    buffer_free(&self->quoted);
    if (line[0] == '[') {
        self->entry.section_line = self->entry.line;
        const char *end = strchr(line, ']');
        return !end || is_only_comment(end + 1) || FAIL(self->why, "a [section] needs a line of its own");
    }
    char *sign = is_only_comment(line) ? NULL : strpbrk(line, "=:");
    if (sign && !take_quoted(self, sign + 1 + strspn(sign + 1, SPACES))) {
        return false;
    }
    line[find_comment(line)] = 0;
    return true;
}

/* Counts lines, which inih does not tell its handler, and drops indentation, which it would take as
 * continuing the line before. */
static char *read_line(char *line, int capacity, void *context) {
    reading *self = context;
    if (!*self->next || self->failed) {
        return NULL;
    }
    self->entry.line++;
    const char *start = self->next + strspn(self->next, SPACES);
    size_t length = strcspn(start, "\n");
    if (length >= (size_t)capacity) {
        self->failed = !FAIL(self->why, "the line is longer than %d bytes", capacity - 1);
        return NULL;
    }
    memcpy(line, start, length);
    line[length] = 0;
    self->next = start + length + (start[length] == '\n');
    self->failed = !tidy_line(self, line);
    return self->failed ? NULL : line;
}

static int on_setting(void *context, const char *section, const char *key, const char *value) {
    reading *self = context;
    section += strspn(section, SPACES);
    size_t length = strlen(section);
    while (length > 0 && strchr(SPACES, section[length - 1])) {
        length--;
    }
    buffer trimmed = {0};
    buffer_append(&trimmed, section, length);
    ini_entry entry = self->entry;
    entry.section = (const char *)trimmed.data;
    entry.key = key;
    entry.value = self->quoted.data ? (const char *)self->quoted.data : value;
    self->failed = !self->on_entry(self->context, &entry, self->why);
    buffer_free(&trimmed);
    return 1;
}

static bool parse(reading *self) {
#ifdef HAVE_INI_MAX_LINE
    ini_max_line = INI_MAX_LINE_BYTES;
#endif
    int bad_line = ini_parse_stream(read_line, self, on_setting, self);
    buffer_free(&self->quoted);
    if (bad_line != 0) {
        return FAIL(self->why, "%s:%d: expected \"key = value\", \"[section]\" or a comment",
                    self->entry.path, bad_line);
    }
    if (self->failed) {
        failure_add_context(self->why, "%s:%d", self->entry.path, self->entry.line);
    }
    return !self->failed;
}

bool ini_file_read(const char *path, ini_entry_handler *on_entry, void *context, failure *why) {
    buffer bytes = {0};
    buffer text = {0};
    bool read = file_read(path, INI_MAX_FILE_BYTES, &bytes, why);
    if (read && !plain_text_from(&text, bytes.data, bytes.size, why)) {
        failure_add_context(why, "%s:1", path);
        read = false;
    }
    read = read && parse(&(reading){.entry.path = path,
                                    .next = text.data ? (const char *)text.data : "",
                                    .on_entry = on_entry,
                                    .context = context,
                                    .why = why});
    buffer_free(&bytes);
    buffer_free(&text);
    return read;
}

bool ini_entry_claim(const ini_entry *entry, int *set_on_line, failure *why) {
    if (*set_on_line) {
        return FAIL(why, "\"%s\" was already set on line %d", entry->key, *set_on_line);
    }
    *set_on_line = entry->line;
    return true;
}

static bool needs_quotes(const char *value) {
    size_t length = strlen(value);
    bool needs = length > 0 && (strchr(SPACES "#;", value[0]) || strchr(SPACES, value[length - 1]) ||
                                find_comment(value) < length);
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        needs |= text_after(value, quotes[i][0]) != NULL;
    }
    return needs;
}

void ini_print_entry(buffer *text, const char *key, const char *value) {
    for (size_t i = 0; i < COUNT_OF(quotes) && needs_quotes(value); i++) {
        if (!strstr(value, quotes[i][1])) {
            buffer_printf(text, "%s = %s%s%s\n", key, quotes[i][0], value, quotes[i][1]);
            return;
        }
    }
    buffer_printf(text, "%s =%s%s\n", key, value[0] ? " " : "", value);
}
