#include "base/folder_watch.h"

#include "base/file.h"
#include "base/handle.h"
#include "base/list.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* All zeros for a file that is not there. */
typedef struct stamp {
    uint64_t inode;
    int64_t size;
    struct timespec changed;
} stamp;

typedef struct entry {
    list_link link;
    stamp seen;
    stamp reported;
    file_path path;
} entry;

struct folder_watch {
    const char *folder;
    const char *suffix;
    folder_change_handler *on_change;
    void *context;
    list entries;
    uv_timer_t *timer;
    uv_fs_event_t *events;
    uint64_t watched_inode;
    bool settling;
    bool overfull;
};

static stamp stamp_of(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? (stamp){facts.st_ino, facts.st_size, facts.st_ctim} : (stamp){0};
}

static bool same(const stamp *one, const stamp *other) {
    return one->inode == other->inode && one->size == other->size &&
           one->changed.tv_sec == other->changed.tv_sec && one->changed.tv_nsec == other->changed.tv_nsec;
}

/* False when there is no room for it. */
static bool notice(folder_watch *self, const char *name) {
    file_path path;
    failure too_long;
    if (name[0] == '.' || !text_has_extension(name, self->suffix) ||
        !file_join(&path, self->folder, name, &too_long)) {
        return true;
    }
    LIST_EACH(link, &self->entries) {
        if (strcmp(((const entry *)link->owner)->path.text, path.text) == 0) {
            return true;
        }
    }
    if (self->entries.count == FOLDER_MAX_FILES) {
        return false;
    }
    entry *added = memory_new(sizeof *added);
    added->path = path;
    list_append(&self->entries, &added->link, added);
    return true;
}

static bool notice_all(folder_watch *self) {
    struct dirent **names = NULL;
    int count = scandir(self->folder, &names, NULL, alphasort);
    bool fits = true;
    for (int i = 0; i < count; i++) {
        fits &= notice(self, names[i]->d_name);
        free(names[i]);
    }
    free(names);
    if (!fits && !self->overfull) {
        log_warning("%s has more than %d %s files; the rest are passed over", self->folder, FOLDER_MAX_FILES,
                    self->suffix);
    }
    self->overfull = !fits;
    return count >= 0;
}

static void look_at(folder_watch *self, entry *file, bool at_once) {
    stamp now = stamp_of(file->path.text);
    bool settled = at_once || same(&now, &file->seen);
    file->seen = now;
    if (!settled) {
        self->settling = true;
        return;
    }
    bool present = !same(&now, &(stamp){0});
    if (!same(&now, &file->reported)) {
        file->reported = now;
        self->on_change(self->context, file->path.text, present);
    }
    if (!present) {
        list_remove(&self->entries, &file->link);
        free(file);
    }
}

static void on_timer(uv_timer_t *timer);

static void on_event(uv_fs_event_t *events, const char *name, int kinds, int status) {
    (void)name;
    (void)kinds;
    (void)status;
    folder_watch *self = events->data;
    if (!self->settling) {
        self->settling = true;
        uv_timer_start(self->timer, on_timer, 0, 0);
    }
}

static void look_at_all(folder_watch *self, bool at_once) {
    uint64_t inode = stamp_of(self->folder).inode;
    if (inode != self->watched_inode) {
        self->watched_inode = inode;
        uv_fs_event_stop(self->events);
        uv_fs_event_start(self->events, on_event, self->folder, 0); /* if it fails, polling still works */
    }
    self->settling = false;
    LIST_EACH(link, &self->entries) {
        look_at(self, link->owner, at_once);
    }
    uv_timer_start(self->timer, on_timer, self->settling ? FOLDER_SETTLE_MS : FOLDER_POLL_MS, 0);
}

static void on_timer(uv_timer_t *timer) {
    notice_all(timer->data);
    look_at_all(timer->data, false);
}

folder_watch *folder_watch_new(uv_loop_t *loop, const char *folder, const char *suffix,
                               folder_change_handler *on_change, void *context, failure *why) {
    folder_watch *self = memory_new(sizeof *self);
    *self = (folder_watch){folder, suffix, on_change, context};
    if (!notice_all(self)) {
        failure_set(why, "%s: %s", folder, strerror(errno));
        free(self);
        return NULL;
    }
    self->timer = handle_new_timer(loop, self);
    self->events = memory_new(sizeof *self->events);
    uv_fs_event_init(loop, self->events);
    self->events->data = self;
    look_at_all(self, true);
    return self;
}

void folder_watch_free(folder_watch *self) {
    if (!self) {
        return;
    }
    while (self->entries.count > 0) {
        free(list_take_first(&self->entries));
    }
    handle_close(self->timer);
    handle_close(self->events);
    free(self);
}
