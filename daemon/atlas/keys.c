#include "atlas/keys.h"

#include "base/buffer.h"

#include <strings.h>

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
    buffer known = {0};
    for (const section_key *key = table; key->name; key++) {
        buffer_printf(&known, "%s%s", key == table ? "" : ", ", key->name);
    }
    failure_set(why, "unknown key \"%.40s\"; the keys here are: %s%s%s", entry->key, (const char *)known.data,
                others ? ", " : "", others ? others : "");
    buffer_free(&known);
    return false;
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
