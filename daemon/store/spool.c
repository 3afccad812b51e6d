#include "store/spool.h"

#include "base/digest.h"
#include "base/log.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* A file is the fields below, each ended by a zero; the replay; and the digest of all that. */
enum {
    FIELD_FORMAT,
    FIELD_ID,
    FIELD_STATUS,
    FIELD_TICK,
    FIELD_FENCE,
    FIELD_FACTS,
    FIELD_COUNT
};

#define FORMAT "arena result 1"
#define SUFFIX ".result"

enum {
    MAX_FILE_BYTES = 16 << 20
};

static bool parse(spool_entry *entry, failure *why) {
    const char *next = (const char *)entry->encoded.data;
    size_t size = entry->encoded.size;
    if (size < DIGEST_HEX_LENGTH) {
        return FAIL(why, "it is cut short");
    }
    const char *end = next + size - DIGEST_HEX_LENGTH;
    if (strcmp(digest_of(next, (size_t)(end - next)).hex, end) != 0) {
        return FAIL(why, "its checksum is wrong");
    }
    const char *fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        fields[i] = next;
        next += strlen(next) + 1;
        if (next > end || strcmp(fields[FIELD_FORMAT], FORMAT) != 0) {
            return FAIL(why, "it is not in the format \"" FORMAT "\"");
        }
    }
    entry->result =
        (store_match){.id = fields[FIELD_ID], .status = fields[FIELD_STATUS], .facts = fields[FIELD_FACTS]};
    entry->replay_file = (const uint8_t *)next;
    entry->replay_size = (size_t)(end - next);
    return (text_to_number(fields[FIELD_TICK], 0, INT64_MAX, &entry->result.tick) &&
            text_to_number(fields[FIELD_FENCE], 0, INT64_MAX, &entry->result.fence)) ||
           FAIL(why, "its tick or its fence is not a number");
}

void spool_entry_make(spool_entry *entry, const store_match *result, const buffer *replay_file) {
    *entry = (spool_entry){0};
    buffer *encoded = &entry->encoded;
    buffer_printf(encoded, FORMAT "%c%s%c%s%c%" PRId64 "%c%" PRId64 "%c%s%c", 0, result->id, 0,
                  result->status, 0, result->tick, 0, result->fence, 0, result->facts, 0);
    buffer_append(encoded, replay_file->data, replay_file->size);
    buffer_append(encoded, digest_of(encoded->data, encoded->size).hex, DIGEST_HEX_LENGTH);
    failure why;
    parse(entry, &why);
}

static bool path_of(file_path *path, const char *folder, const spool_entry *entry, failure *why) {
    char name[NAME_MAX];
    snprintf(name, sizeof name, "%s" SUFFIX, entry->result.id);
    return file_join(path, folder, name, why);
}

static bool sync_to_disk(const char *path, failure *why) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        /* A file that has gone already was stored by another process. */
        return errno == ENOENT || FAIL(why, "cannot open %s: %s", path, strerror(errno));
    }
    bool synced = fsync(descriptor) == 0 || FAIL(why, "cannot write %s: %s", path, strerror(errno));
    close(descriptor);
    return synced;
}

bool spool_write(const char *folder, const spool_entry *entry, failure *why) {
    file_path path;
    return path_of(&path, folder, entry, why) &&
           file_write(path.text, entry->encoded.data, entry->encoded.size, why) &&
           sync_to_disk(path.text, why) && sync_to_disk(folder, why);
}

static void set_aside(const char *path, const char *cause) {
    buffer new_path = {0};
    buffer_printf(&new_path, "%s.damaged", path);
    if (rename(path, (const char *)new_path.data) == 0) {
        log_error("set aside the spooled result %s: %s", (const char *)new_path.data, cause);
    }
    buffer_free(&new_path);
}

static bool read_entry(const char *folder, const char *name, spool_entry *entry) {
    *entry = (spool_entry){0};
    file_path path;
    failure why;
    if (file_join(&path, folder, name, &why) && file_read(path.text, MAX_FILE_BYTES, &entry->encoded, &why)) {
        if (parse(entry, &why)) {
            return true;
        }
        set_aside(path.text, why.text);
    } else if (access(path.text, F_OK) == 0) {
        log_error("%s", why.text);
    }
    buffer_free(&entry->encoded);
    return false;
}

size_t spool_read(const char *folder, spool_entry *entries, size_t most) {
    DIR *files = opendir(folder);
    if (!files) {
        return 0;
    }
    size_t count = 0;
    for (struct dirent *file = readdir(files); file && count < most; file = readdir(files)) {
        if (text_ends_with(file->d_name, SUFFIX) && read_entry(folder, file->d_name, &entries[count])) {
            count++;
        }
    }
    closedir(files);
    return count;
}

bool spool_is_empty(const char *folder) {
    spool_entry first;
    if (spool_read(folder, &first, 1) == 0) {
        return true;
    }
    buffer_free(&first.encoded);
    return false;
}

void spool_remove(const char *folder, const spool_entry *entry) {
    file_path path;
    failure why;
    if (path_of(&path, folder, entry, &why)) {
        unlink(path.text);
    }
}

spool_depth spool_measure(const char *folder) {
    spool_depth depth = {0};
    DIR *files = opendir(folder);
    if (!files) {
        return depth;
    }
    for (struct dirent *file = readdir(files); file; file = readdir(files)) {
        depth.waiting += text_ends_with(file->d_name, SUFFIX);
        depth.damaged += text_ends_with(file->d_name, ".damaged");
    }
    closedir(files);
    return depth;
}
