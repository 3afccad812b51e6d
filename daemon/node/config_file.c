#include "node/config_file.h"

#include "base/memory.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 1 << 20,
    MAX_LINE_BYTES = 8192,
};

typedef struct reading {
    node_options *options;
    const char *path;
    const char *next;
    int line;
    int *set_on_line; /* for each option; 0 until it is set */
    int failed_line;
    failure *why;
} reading;

/* Counts lines, which inih does not tell its handler, and drops indentation, which it would take as
 * continuing the line before. */
static char *read_line(char *line, int capacity, void *context) {
    reading *self = context;
    if (!*self->next || self->failed_line) {
        return NULL;
    }
    self->line++;
    const char *start = self->next + strspn(self->next, " \t");
    size_t length = strcspn(start, "\n");
    if (length >= (size_t)capacity) {
        failure_set(self->why, "the line is longer than %d bytes", capacity - 1);
        self->failed_line = self->line;
        return NULL;
    }
    memcpy(line, start, length);
    line[length] = 0;
    self->next = start + length + (start[length] == '\n');
    return line;
}

static const node_option *find_option(const char *section, const char *key, failure *why) {
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        if (strcasecmp(option->key, key) != 0) {
            continue;
        }
        if (strcasecmp(option->section, section) == 0) {
            return option;
        }
        failure_set(why, "\"%s\" belongs in the section [%s]", key, option->section);
        return NULL;
    }
    failure_set(why, "unknown key \"%s\"; arenad --check-config lists the keys", key);
    return NULL;
}

static bool set_option(reading *self, const node_option *option, const char *value) {
    int *set_on_line = &self->set_on_line[option - option_table];
    if (*set_on_line && option->kind != OPTION_PATHS) {
        return FAIL(self->why, "\"%s\" was already set on line %d", option->key, *set_on_line);
    }
    *set_on_line = self->line;

    const char *slash = strrchr(self->path, '/');
    bool is_path = option->kind == OPTION_PATH || option->kind == OPTION_PATHS;
    int folder_length = is_path && slash && value[0] && value[0] != '/' ? (int)(slash + 1 - self->path) : 0;
    buffer full = {0};
    buffer_printf(&full, "%.*s%s", folder_length, self->path, value);
    bool valid = options_set(self->options, option, (const char *)full.data, self->why);
    buffer_free(&full);
    if (!valid) {
        failure_add_context(self->why, "%s", option->key);
    }
    return valid;
}

static int on_setting(void *context, const char *section, const char *key, const char *value) {
    reading *self = context;
    const node_option *option = find_option(section, key, self->why);
    if (!option || !set_option(self, option, value)) {
        self->failed_line = self->line;
    }
    return 1;
}

static bool parse(node_options *options, const char *path, const char *text, failure *why) {
#ifdef HAVE_INI_MAX_LINE
    ini_max_line = MAX_LINE_BYTES;
#endif
    reading self = {.options = options, .path = path, .next = text, .why = why};
    self.set_on_line = memory_new(option_count * sizeof *self.set_on_line);
    int bad_line = ini_parse_stream(read_line, &self, on_setting, &self);
    free(self.set_on_line);
    if (bad_line != 0) {
        return FAIL(why, "%s:%d: expected \"key = value\", \"[section]\" or a comment", path, bad_line);
    }
    if (self.failed_line) {
        failure_add_context(why, "%s:%d", path, self.failed_line);
    }
    return !self.failed_line;
}

bool config_file_read(node_options *options, const char *path, failure *why) {
    buffer text = {0};
    bool read = file_read(path, MAX_FILE_BYTES, &text, why);
    if (read && strlen((const char *)text.data) != text.size) {
        read = FAIL(why, "%s:1: this is not UTF-8 text", path);
    }
    read = read && parse(options, path, (const char *)text.data, why);
    buffer_free(&text);
    return read;
}
