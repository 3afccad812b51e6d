#include "node/config_file.h"

#include "base/ini_file.h"
#include "base/memory.h"
#include "node/option_values.h"

#include <stdlib.h>
#include <string.h>

typedef struct reading {
    node_options *options;
    int *set_on_line; /* for each option */
} reading;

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

static bool on_entry(void *context, const ini_entry *entry, failure *why) {
    reading *self = context;
    const node_option *option = find_option(entry->section, entry->key, why);
    if (!option || (!option_repeats(option) &&
                    !ini_entry_claim(entry, &self->set_on_line[option - option_table], why))) {
        return false;
    }
    const char *value = entry->value;
    const char *slash = strrchr(entry->path, '/');
    bool is_path = option->kind == OPTION_PATH || option->kind == OPTION_PATHS;
    int folder_length = is_path && slash && value[0] && value[0] != '/' ? (int)(slash + 1 - entry->path) : 0;
    buffer full = {0};
    buffer_printf(&full, "%.*s%s", folder_length, entry->path, value);
    bool valid = option_set(self->options, option, (const char *)full.data, why);
    buffer_free(&full);
    if (!valid) {
        failure_add_context(why, "%s", option->key);
    }
    return valid;
}

bool config_file_read(node_options *options, const char *path, failure *why) {
    reading self = {options, memory_new(option_count * sizeof *self.set_on_line)};
    bool read = ini_file_read(path, on_entry, &self, why);
    free(self.set_on_line);
    return read;
}
