#include "cli/plugin/source_watch.h"

#include "base/file.h"
#include "base/handle.h"
#include "base/memory.h"
#include "base/text.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *const suffixes[] = {".c", ".h"};

/* It outlasts its folder, whose watches notice when that is made anew. */
typedef struct watched {
    file_path path;
    folder_watch *watches[COUNT_OF(suffixes)];
} watched;

struct source_watch {
    uv_timer_t *timer;
    folder_change_handler *on_change;
    void *context;
    bool warned_of_limit;
    int count;
    watched folders[SOURCE_WATCH_MAX_FOLDERS];
};

static void unwatch(watched *folder) {
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        folder_watch_free(folder->watches[i]);
        folder->watches[i] = NULL;
    }
}

static bool watch(source_watch *self, const char *path, failure *why) {
    watched *added = &self->folders[self->count];
    TEXT_COPY(added->path.text, path);
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        added->watches[i] = folder_watch_new(self->timer->loop, added->path.text, suffixes[i],
                                             self->on_change, self->context, why);
        if (!added->watches[i]) {
            unwatch(added);
            return false;
        }
    }
    self->count++;
    return true;
}

static bool is_new_folder(const source_watch *self, const char *path) {
    for (int i = 0; i < self->count; i++) {
        if (strcmp(self->folders[i].path.text, path) == 0) {
            return false;
        }
    }
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static void watch_children(source_watch *self, const char *parent) {
    DIR *folder = opendir(parent);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        file_path path;
        failure passed_over;
        if (entry->d_name[0] == '.' || !file_join(&path, parent, entry->d_name, &passed_over) ||
            !is_new_folder(self, path.text)) {
            continue;
        }
        if (self->count < SOURCE_WATCH_MAX_FOLDERS) {
            watch(self, path.text, &passed_over);
        } else if (!self->warned_of_limit) {
            self->warned_of_limit = true;
            fprintf(stderr, "Only %d folders are watched; %s is the first that is not.\n",
                    SOURCE_WATCH_MAX_FOLDERS, path.text);
        }
    }
    closedir(folder);
}

static void look_for_folders(uv_timer_t *timer) {
    source_watch *self = timer->data;
    for (int i = 0; i < self->count; i++) {
        watch_children(self, self->folders[i].path.text);
    }
}

source_watch *source_watch_new(uv_loop_t *loop, const char *folder, folder_change_handler *on_change,
                               void *context, failure *why) {
    source_watch *self = memory_new(sizeof *self);
    self->timer = handle_new_timer(loop, self);
    self->on_change = on_change;
    self->context = context;
    if (!watch(self, folder, why)) {
        source_watch_free(self);
        return NULL;
    }
    look_for_folders(self->timer);
    uv_timer_start(self->timer, look_for_folders, FOLDER_POLL_MS, FOLDER_POLL_MS);
    return self;
}

void source_watch_free(source_watch *self) {
    if (!self) {
        return;
    }
    for (int i = 0; i < self->count; i++) {
        unwatch(&self->folders[i]);
    }
    handle_close(self->timer);
    free(self);
}
