/* The keys of one section, as a table: finds an entry's reader, and knows what is repeated or missing. */
#pragma once

#include "atlas/phrase.h"
#include "base/ini_file.h"

enum {
    KEYS_MAX = 12,
    KEYS_FORMAT = 1, /* of stage and gauntlet files */
};

/* A table ends at an entry with no name. */
typedef struct section_key {
    const char *name;
    void (*read)(void *context, phrase *value);
    bool required;
    bool repeats;
} section_key;

/* Where each key of a table was set. It starts as zeros. */
typedef struct key_lines {
    int lines[KEYS_MAX];
} key_lines;

/* `others` names any keys that the caller has tried already, for the error. It may be NULL. */
bool keys_read(const section_key *table, key_lines *seen, const ini_entry *entry, void *context,
               const char *others, failure *why);

bool keys_are_complete(const section_key *table, const key_lines *seen, failure *why);

/* The reader of "format = 1". */
void keys_read_format(void *context, phrase *value);
