#include "node/admin/reloader.h"

#include "base/log.h"
#include "base/memory.h"
#include "node/settings/option_values.h"
#include "proto/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* An empty file would undo every setting, and is more likely one that is being saved, or a pipe that has been
 * read already. */
static bool check_can_reload(const reloader *self, failure *why) {
    const char *path = self->sources->path;
    struct stat facts;
    if (atomic_load(&self->board->drain) >= HALL_STOPPING) {
        return FAIL(why, "the node is stopping");
    }
    if (!path) {
        return FAIL(why, "arenad was started with no --config, so it has no file to read");
    }
    return stat(path, &facts) != 0 || (S_ISREG(facts.st_mode) && facts.st_size > 0) ||
           FAIL(why, "%s is %s", path, S_ISREG(facts.st_mode) ? "empty" : "not a plain file");
}

static json_t *list_overridden(const settings *sources, const node_options *in_file) {
    json_t *keys = json_array();
    for (size_t i = 0; i < option_count; i++) {
        const node_option *option = &option_table[i];
        if (sources->sources[i] != SETTING_FILE && !option_is_same(in_file, &sources->defaults, option) &&
            !option_is_same(in_file, &sources->overrides, option)) {
            json_array_append_new(keys, json_string(option->key));
        }
    }
    return keys;
}

static bool can_change(const reloader *self, const node_options *wanted, const node_option *option) {
    return option->is_live && (option->offset != offsetof(node_options, max_connections) ||
                               wanted->max_connections <= self->most_connections);
}

static void log_keys(log_level level, const char *lead, const json_t *keys) {
    buffer text = {0};
    for (size_t i = 0; i < json_array_size(keys); i++) {
        buffer_printf(&text, "%s%s", i == 0 ? "" : ", ", json_string_value(json_array_get(keys, i)));
    }
    if (text.size > 0) {
        log_write(level, NULL, "%s: %s", lead, (const char *)text.data);
    }
    buffer_free(&text);
}

static json_t *apply(reloader *self, const node_options *wanted, json_t *overridden) {
    json_t *applied = json_array();
    json_t *waiting = json_array();
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        if (option_is_same(wanted, &self->given, option)) {
            continue;
        }
        bool changes = can_change(self, wanted, option);
        json_array_append_new(changes ? applied : waiting, json_string(option->key));
        if (changes) {
            option_copy(&self->given, wanted, option);
            option_copy(&self->board->options, wanted, option);
        }
    }
    crew_announce(self->crew);
    log_info("reloaded %s", self->sources->path);
    log_keys(LOG_LEVEL_INFO, "applied", applied);
    log_keys(LOG_LEVEL_WARNING, "not applied until a restart", waiting);
    log_keys(LOG_LEVEL_WARNING, "overridden by a flag or a variable", overridden);
    return json_pack("{s:o,s:o,s:O}", "applied", applied, "needs_restart", waiting, "overridden", overridden);
}

/* It may quote a file in another encoding, and has to go into JSON. */
static void make_utf8(failure *why) {
    bool is_utf8 = proto_text_is_utf8(why->text, strlen(why->text));
    for (char *letter = why->text; !is_utf8 && *letter; letter++) {
        *letter = (char)(isascii(*letter) ? *letter : '?');
    }
}

json_t *reloader_run(reloader *self, failure *why) {
    node_options *wanted = memory_new(sizeof *wanted);
    json_t *report = NULL;
    if (check_can_reload(self, why) && settings_read_file(self->sources, wanted, why)) {
        json_t *overridden = list_overridden(self->sources, wanted);
        settings_override(self->sources, wanted);
        bool is_safe = options_protect_admin(wanted, &self->admin_address, why) &&
                       options_protect_admin(wanted, &wanted->admin_listen, why);
        report = is_safe ? apply(self, wanted, overridden) : NULL;
        json_decref(overridden);
    }
    if (!report) {
        make_utf8(why);
        log_error("the reload changed nothing: %s", why->text);
    }
    free(wanted);
    return report;
}
