#include "base/ini_file.h"

#include "base/file.h"
#include "base/plain_text.h"

#include <ini.h>
#include <string.h>

typedef struct reading {
    ini_entry entry;
    const char *next;
    ini_entry_handler *on_entry;
    void *context;
    bool failed;
    failure *why;
} reading;

/* inih knows only ";" after a value. A "#" needs space on both sides, so that "Level #1" stays whole. */
static void cut_comment(char *line) {
    for (char *mark = strchr(line, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark > line && strchr(" \t", mark[-1]) && strchr(" \t", mark[1])) {
            *mark = 0;
            return;
        }
    }
}

/* Counts lines, which inih does not tell its handler, and drops indentation, which it would take as
 * continuing the line before. */
static char *read_line(char *line, int capacity, void *context) {
    reading *self = context;
    if (!*self->next || self->failed) {
        return NULL;
    }
    self->entry.line++;
    const char *start = self->next + strspn(self->next, " \t");
    size_t length = strcspn(start, "\n");
    if (length >= (size_t)capacity) {
        self->failed = !FAIL(self->why, "the line is longer than %d bytes", capacity - 1);
        return NULL;
    }
    memcpy(line, start, length);
    line[length] = 0;
    cut_comment(line);
    self->entry.section_line = line[0] == '[' ? self->entry.line : self->entry.section_line;
    self->next = start + length + (start[length] == '\n');
    return line;
}

static int on_setting(void *context, const char *section, const char *key, const char *value) {
    reading *self = context;
    size_t length = strlen(value);
    bool quoted = length >= 2 && value[0] == '"' && strchr(value + 1, '"') == value + length - 1;
    buffer bare = {0};
    buffer_append(&bare, value + quoted, quoted ? length - 2 : length);
    ini_entry entry = self->entry;
    entry.section = section;
    entry.key = key;
    entry.value = (const char *)bare.data;
    self->failed = !self->on_entry(self->context, &entry, self->why);
    buffer_free(&bare);
    return 1;
}

static bool parse(reading *self) {
#ifdef HAVE_INI_MAX_LINE
    ini_max_line = INI_MAX_LINE_BYTES;
#endif
    int bad_line = ini_parse_stream(read_line, self, on_setting, self);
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

void ini_print_entry(buffer *text, const char *key, const char *value) {
    buffer_printf(text, "%s =%s%s\n", key, value[0] ? " " : "", value);
}
