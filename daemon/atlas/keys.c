#include "atlas/keys.h"

#include "base/buffer.h"
#include "base/suggestion.h"

#include <string.h>

static bool refuse_key(const section_key *table, const char *typed, const char *others, failure *why) {
    buffer known = {0};
    for (const section_key *key = table; key->name; key++) {
        buffer_printf(&known, "%s%s", key == table ? "" : ", ", key->name);
    }
    buffer_printf(&known, "%s%s", others ? ", " : "", others ? others : "");
    failure_set(why, "unknown key \"%.40s\"; the keys here are: %s", typed, (const char *)known.data);
    suggestion meant = {typed};
    for (char *rest = (char *)known.data; rest;) {
        suggestion_offer(&meant, strsep(&rest, ", "));
    }
    if (meant.best[0]) {
        failure_set(why, "unknown key \"%.40s\"", typed);
        suggestion_add_to(&meant, why);
    }
    buffer_free(&known);
    return false;
}

bool keys_read(const section_key *table, key_lines *seen, const ini_entry *entry, void *context,
               const char *others, failure *why) {
    for (const section_key *key = table; key->name; key++) {
        if (strcasecmp(key->name, entry->key) != 0) {
            continue;
        }
        if (!key->repeats && !ini_entry_claim(entry, &seen->lines[key - table], why)) {
            return false;
        }
        seen->lines[key - table] = entry->line;
        phrase value = phrase_of(entry->value, why);
        key->read(context, &value);
        return phrase_end(&value);
    }
    return refuse_key(table, entry->key, others, why);
}

bool keys_are_complete(const section_key *table, const key_lines *seen, failure *why) {
    for (const section_key *key = table; key->name; key++) {
        if (key->required && !seen->lines[key - table]) {
            return FAIL(why, "\"%s\" is missing", key->name);
        }
    }
    return true;
}

void keys_read_format(void *context, phrase *value) {
    (void)context;
    int32_t format = phrase_number(value, MEASURE_COUNT, 1, INT16_MAX);
    if (format != KEYS_FORMAT) {
        phrase_fail(value, "this is format %d, and this version of Arena reads format %d", format,
                    KEYS_FORMAT);
    }
}
