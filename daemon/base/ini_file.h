/* The one reader of the files that operators write: arenad's config, stages and the gauntlet's tables.
 * docs/settings.md has what it accepts. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"

enum {
    INI_MAX_FILE_BYTES = 1 << 20,
    INI_MAX_LINE_BYTES = 8192,
};

/* One "key = value". The strings last only for the call, but for `path`, which is the caller's own. */
typedef struct ini_entry {
    const char *path;
    int line;
    int section_line; /* 0 before the first section */
    const char *section;
    const char *key;
    const char *value;
} ini_entry;

typedef bool ini_entry_handler(void *context, const ini_entry *entry, failure *why);

/* Stops at the first mistake, whose cause then begins "PATH:LINE:". */
bool ini_file_read(const char *path, ini_entry_handler *on_entry, void *context, failure *why);

/* For a key that may be given once: `set_on_line` starts as 0, and remembers where it was. */
bool ini_entry_claim(const ini_entry *entry, int *set_on_line, failure *why);

/* Appends a line that reads back as this key and value. */
void ini_print_entry(buffer *text, const char *key, const char *value);
