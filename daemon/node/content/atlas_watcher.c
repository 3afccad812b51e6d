#include "node/content/atlas_watcher.h"

#include "atlas/shelf.h"
#include "base/folder_watch.h"
#include "base/handle.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

enum {
    MAX_POSTS = 2 * (1 + NODE_MAX_FOLDERS)
};

/* A watch on one kind of file in one folder. */
typedef struct post {
    atlas_watcher *owner;
    int rank;
    folder_watch *watch;
} post;

struct atlas_watcher {
    board *board;
    void (*on_atlas)(void *context);
    void *context;
    shelf *files;
    file_path bundled_stages;
    file_path bundled_gauntlet;
    post posts[MAX_POSTS];
    int post_count;
    bool started;
    uv_timer_t *next; /* so that files which change together make one edition */
};

static void log_as_warning(void *context, const char *text) {
    (void)context;
    log_warning("%s", text);
}

static void publish(atlas_watcher *self) {
    const atlas *whole = shelf_atlas(self->files);
    digest before = whole->gauntlet.version;
    failure why;
    if (!shelf_read_gauntlet(self->files, &why)) {
        log_error("%s; the gauntlet stays as it was", why.text);
    }
    seqlock_publish(&self->board->atlas_seqlock, &self->board->atlas, whole, atlas_size(whole));
    if (!self->started) {
        return;
    }
    self->on_atlas(self->context);
    if (!text_after(before.hex, whole->gauntlet.version.hex)) {
        log_info("the gauntlet has changed, and has %d levels", whole->gauntlet.level_count);
    }
}

static void on_timer(uv_timer_t *timer) {
    publish(timer->data);
}

static void on_change(void *context, const char *path, bool present) {
    const post *from = context;
    atlas_watcher *self = from->owner;
    failure why;
    if (!present) {
        shelf_remove(self->files, path);
        log_info("%s is gone", path);
    } else if (!shelf_put(self->files, path, from->rank, &why)) {
        log_error("%s; the stages stay as they were", why.text);
        return;
    } else if (self->started && text_has_extension(path, STAGE_SUFFIX)) {
        log_info("read the stage %s", path);
    }
    if (self->started) {
        uv_timer_start(self->next, on_timer, 0, 0);
    }
}

static bool watch(atlas_watcher *self, const char *folder, const char *suffix, int rank, failure *why) {
    post *added = &self->posts[self->post_count++];
    *added = (post){self, rank};
    failure cause;
    added->watch = folder_watch_new(self->next->loop, folder, suffix, on_change, added, &cause);
    return added->watch || FAIL(why, "cannot read the stage folder %s", cause.text);
}

atlas_watcher *atlas_watcher_new(uv_loop_t *loop, board *shared, void (*on_atlas)(void *context),
                                 void *context, failure *why) {
    atlas_watcher *self = memory_new(sizeof *self);
    *self = (atlas_watcher){shared, on_atlas, context, shelf_new((warning_sink){log_as_warning})};
    self->next = handle_new_timer(loop, self);
    bool ready = file_find_bundled(&self->bundled_stages, BUNDLED_STAGES, why) &&
                 file_find_bundled(&self->bundled_gauntlet, BUNDLED_GAUNTLET, why) &&
                 watch(self, self->bundled_stages.text, STAGE_SUFFIX, 0, why) &&
                 watch(self, self->bundled_gauntlet.text, GAUNTLET_SUFFIX, 0, why);
    /* The bundled gauntlet is the last good one, should the operator's have a mistake from the start. */
    publish(self);
    const option_paths *folders = &shared->options.stage_dirs;
    for (int i = 0; ready && i < folders->count; i++) {
        ready = watch(self, folders->items[i].text, STAGE_SUFFIX, 1 + i, why) &&
                watch(self, folders->items[i].text, GAUNTLET_SUFFIX, 1 + i, why);
    }
    if (!ready) {
        atlas_watcher_free(self);
        return NULL;
    }
    publish(self);
    self->started = true;
    return self;
}

void atlas_watcher_free(atlas_watcher *self) {
    if (!self) {
        return;
    }
    for (int i = 0; i < self->post_count; i++) {
        folder_watch_free(self->posts[i].watch);
    }
    handle_close(self->next);
    shelf_free(self->files);
    free(self);
}
