#include "cli/plugin/folder.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int is_source(const struct dirent *entry) {
    return entry->d_name[0] != '.' && text_ends_with(entry->d_name, ".c");
}

static bool list_sources(plugin_folder *folder, const char *path, failure *why) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_source, alphasort);
    if (count < 0) {
        return FAIL(why, "cannot read the folder %s: %s", path, strerror(errno));
    }
    for (int i = 0; i < count; i++) {
        if (i < PLUGIN_FOLDER_MAX_SOURCES) {
            TEXT_COPY(folder->sources[i], entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
    folder->source_count = count;
    if (count == 0) {
        return FAIL(why, "%s has no .c file; arena plugin new makes a folder to start from", path);
    }
    return count <= PLUGIN_FOLDER_MAX_SOURCES ||
           FAIL(why, "%s has %d .c files, but the limit is %d", path, count, PLUGIN_FOLDER_MAX_SOURCES);
}

bool plugin_folder_read(plugin_folder *folder, const char *path, failure *why) {
    if (!list_sources(folder, path, why)) {
        return false;
    }
    file_path real;
    char *text = folder->path.text;
    int length = snprintf(text, PATH_MAX, "%s%s", path[0] == '-' || path[0] == '@' ? "./" : "", path);
    if (length >= PATH_MAX || !realpath(path, real.text)) {
        return FAIL(why, "cannot find the whole path of %s", path);
    }
    while (length > 1 && text[length - 1] == '/') {
        text[--length] = 0;
    }
    char name[NAME_MAX + sizeof ".so"];
    snprintf(name, sizeof name, "%s.so", basename(real.text));
    return file_join(&folder->product, text, name, why);
}
