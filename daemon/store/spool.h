/* The spool: a folder with one file for each result that Redis has yet to take. Any number of processes
 * may share it. The calls that touch the disk block, and belong on a worker thread. */
#pragma once

#include "store/matches.h"

typedef struct spool_entry {
    store_match result; /* these two point into `encoded` */
    const uint8_t *replay_file;
    size_t replay_size;
    buffer encoded;
} spool_entry;

/* Copies the result. Release with buffer_free(&entry->encoded). */
void spool_entry_make(spool_entry *entry, const store_match *result, const buffer *replay_file);

/* On success the entry is on the disk itself, and will survive a loss of power. */
bool spool_write(const char *folder, const spool_entry *entry, failure *why);

/* Reads up to `most` entries, and returns how many. A damaged file is logged, and renamed to end in
 * ".damaged". */
size_t spool_read(const char *folder, spool_entry *entries, size_t most);

bool spool_is_empty(const char *folder);

void spool_remove(const char *folder, const spool_entry *entry);

typedef struct spool_depth {
    int64_t waiting;
    int64_t damaged;
} spool_depth;

/* Reads only the folder's list of names. */
spool_depth spool_measure(const char *folder);
