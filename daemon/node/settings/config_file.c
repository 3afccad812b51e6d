#include "node/settings/config_file.h"

#include "base/ini_file.h"
#include "base/memory.h"
#include "base/suggestion.h"
#include "node/settings/option_values.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTED_KEY = 24
};

typedef struct reading {
    node_options *options;
    int *set_on_line; /* for each option */
} reading;

/* A line with a slip may have a secret where its key should be, so only a word like a key is quoted. */
static void refuse_key(const suggestion *meant, failure *why) {
    const char *key = meant->typed;
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz_-");
    if (meant->best[0] || (!key[length] && length <= LONGEST_QUOTED_KEY)) {
        failure_set(why, "unknown key \"%s\"", key);
    } else {
        failure_set(why, "unknown key");
    }
    if (!suggestion_add_to(meant, why)) {
        failure cause = *why;
        failure_set(why, "%s; a line is \"key = value\", and arenad --sample-config lists the keys",
                    cause.text);
    }
}

static const node_option *find_option(const char *section, const char *key, failure *why) {
    suggestion meant = {key};
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        suggestion_offer(&meant, option->key);
        if (!meant.best[0] || meant.distance > 0) {
            continue;
        }
        if (strcasecmp(option->section, section) == 0) {
            return option;
        }
        failure_set(why, "\"%s\" belongs in the section [%s]", key, option->section);
        return NULL;
    }
    refuse_key(&meant, why);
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
    int folder_length = is_path && slash && !strchr("/~$", value[0]) ? (int)(slash + 1 - entry->path) : 0;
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
