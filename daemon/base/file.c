#include "base/file.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool file_read(const char *path, size_t limit_bytes, buffer *contents, failure *why) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return FAIL(why, "cannot read %s: %s", path, strerror(errno));
    }
    uint8_t chunk[16384];
    size_t total = 0;
    size_t size = 0;
    do {
        size = fread(chunk, 1, sizeof chunk, file);
        buffer_append(contents, chunk, size);
        total += size;
    } while (size > 0 && total <= limit_bytes);
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error) {
        return FAIL(why, "cannot read %s: %s", path, strerror(error));
    }
    if (total > limit_bytes) {
        return FAIL(why, "%s is larger than the limit of %zu bytes", path, limit_bytes);
    }
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, failure *why) {
    file_path partial;
    int length = snprintf(partial.text, sizeof partial.text, "%s.%d.partial", path, (int)getpid());
    if (length >= (int)sizeof partial.text) {
        return FAIL(why, "cannot write %s: the path is too long", path);
    }
    FILE *file = fopen(partial.text, "wbe");
    if (!file) {
        return FAIL(why, "cannot write %s: %s", path, strerror(errno));
    }
    bool written = fwrite(bytes, 1, size, file) == size;
    if (fclose(file) != 0 || !written || rename(partial.text, path) != 0) {
        int error = errno;
        unlink(partial.text);
        return FAIL(why, "cannot write %s: %s", path, strerror(error));
    }
    return true;
}

bool file_make_temporary_folder(file_path *path, const char *stem, failure *why) {
    const char *given = getenv("TMPDIR");
    const char *parent = given && *given ? given : "/tmp";
    file_path pattern;
    snprintf(pattern.text, sizeof pattern.text, "%s/%s-XXXXXX", parent, stem);
    if (!mkdtemp(pattern.text) || !realpath(pattern.text, path->text)) {
        path->text[0] = 0;
        return FAIL(why, "cannot make a temporary folder in %s: %s", parent, strerror(errno));
    }
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *position) {
    (void)status;
    (void)type;
    (void)position;
    return remove(path);
}

void file_remove_tree(const char *path) {
    nftw(path, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

bool file_join(file_path *path, const char *folder, const char *name, failure *why) {
    if (snprintf(path->text, sizeof path->text, "%s/%s", folder, name) >= (int)sizeof path->text) {
        return FAIL(why, "the path of %s in %s is too long", name, folder);
    }
    return true;
}

bool file_find_bundled(file_path *path, const char *below_prefix, failure *why) {
    file_path prefix = {0};
    if (readlink("/proc/self/exe", prefix.text, sizeof prefix.text - 1) < 0) {
        return FAIL(why, "cannot find the running program: %s", strerror(errno));
    }
    for (int level = 0; level < 2; level++) {
        char *slash = strrchr(prefix.text, '/');
        if (slash) {
            *slash = 0;
        }
    }
    return file_join(path, prefix.text, below_prefix, why);
}
