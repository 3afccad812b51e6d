#include "node/settings/settings.h"

#include "base/log.h"
#include "base/suggestion.h"
#include "node/settings/config_file.h"
#include "node/settings/option_values.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void settings_init(settings *self, const char *path) {
    assert(option_count <= SETTINGS_MAX_OPTIONS);
    memset(self, 0, sizeof *self);
    const char *named = getenv(SETTINGS_CONFIG_VARIABLE);
    self->path = path || !named || !named[0] ? path : named;
    options_set_defaults(&self->defaults);
}

static void wipe(char *secret) {
    memset(secret, '*', strlen(secret));
}

/* The first value from a source replaces a list, and later ones add to it. */
static bool take(settings *self, const node_option *option, setting_source source, const char *value,
                 failure *why) {
    setting_source *before = &self->sources[option - option_table];
    if (option_repeats(option) && *before != source) {
        option_set(&self->overrides, option, "", why);
    }
    *before = source;
    return option_set(&self->overrides, option, value, why);
}

bool settings_take_flag(settings *self, const node_option *option, char *value, failure *why) {
    bool valid = take(self, option, SETTING_FLAG, value, why);
    if (option_is_secret(option)) {
        wipe(value);
    }
    return valid;
}

/* Docker's --env-file passes on the quotes and the line ends that a shell would drop. */
static char *strip(char *value) {
    value += strspn(value, " \t");
    size_t length = strlen(value);
    while (length > 0 && isspace((unsigned char)value[length - 1])) {
        length--;
    }
    bool is_quoted = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
    value[length - is_quoted] = 0;
    return value + is_quoted;
}

/* An empty one counts as unset, since that is what a compose file makes of a variable that is not there. */
static bool take_variable(settings *self, const node_option *option, const char *given, failure *why) {
    buffer copy = {0};
    buffer_printf(&copy, "%s", given);
    bool valid = true;
    for (char *rest = strip((char *)copy.data); rest && valid;) {
        const char *value = strsep(&rest, option->kind == OPTION_PATHS ? ":" : "");
        valid = !value[0] || take(self, option, SETTING_VARIABLE, value, why);
    }
    buffer_free(&copy);
    return valid;
}

/* Other programs have ARENA_ variables too, so an unknown one is no mistake in itself. */
static void look_for_slip(char *entry) {
    const size_t prefix = strlen(OPTION_VARIABLE_PREFIX);
    char *value = strchr(entry, '=');
    if (!value || strncasecmp(entry, OPTION_VARIABLE_PREFIX, prefix) != 0) {
        return;
    }
    option_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)(value - entry), entry);
    suggestion nearest = {name.text + prefix};
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        suggestion_offer(&nearest, option->key);
    }
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        if (strcmp(option->key, nearest.best) != 0 || strcmp(option_variable(option).text, name.text) == 0) {
            continue;
        }
        log_warning("the variable %s is ignored; did you mean %s?", name.text, option_variable(option).text);
        if (option_is_secret(option)) {
            wipe(value + 1);
        }
    }
}

bool settings_take_variables(settings *self, failure *why) {
    for (char **entry = environ; entry && *entry; entry++) {
        look_for_slip(*entry);
    }
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        option_name name = option_variable(option);
        char *value = getenv(name.text);
        if (value && !take_variable(self, option, value, why)) {
            failure_add_context(why, "%s", name.text);
            return false;
        }
        if (value && option_is_secret(option)) {
            wipe(value); /* /proc shows the first environment, whatever is unset later */
            unsetenv(name.text);
        }
    }
    return true;
}

bool settings_read_file(const settings *self, node_options *options, failure *why) {
    memcpy(options, &self->defaults, sizeof *options);
    return !self->path || config_file_read(options, self->path, why);
}

void settings_override(const settings *self, node_options *options) {
    for (size_t i = 0; i < option_count; i++) {
        if (self->sources[i] != SETTING_FILE) {
            option_copy(options, &self->overrides, &option_table[i]);
        }
    }
}
