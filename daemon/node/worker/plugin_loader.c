#include "node/worker/plugin_loader.h"

#include "base/log.h"
#include "base/memory.h"
#include "node/shared/data_folder.h"

#include <stdlib.h>
#include <string.h>

struct plugin_loader {
    uv_loop_t *loop;
    board *board;
    int worker;
    plugin_registry *registry;
    void (*on_change)(void *context);
    void *context;
    file_path copy_dir;
    bool busy;
    bool stopped;

    /* While it is busy, the other thread owns these. */
    uv_work_t job;
    uint32_t edition;
    roster wanted;
    plugin_library *libraries[PLUGIN_MAX_COUNT]; /* of each wanted entry */
    bool fresh[PLUGIN_MAX_COUNT];                /* that entry has the library's first reference */
    failure why;
};

static bool is_outdated(const plugin_loader *self) {
    return atomic_load(&self->board->roster_seqlock.edition) != self->edition;
}

static bool plan(plugin_loader *self) {
    self->edition = seqlock_copy(&self->board->roster_seqlock, &self->board->roster, &self->wanted);
    self->why.text[0] = 0;
    for (size_t i = 0; self->edition && i < self->wanted.count; i++) {
        self->libraries[i] = NULL;
        self->fresh[i] = false;
        for (size_t held = 0; held < plugin_registry_count(self->registry); held++) {
            plugin_library *library = plugin_registry_at(self->registry, held)->library;
            if (strcmp(library->file.hex, self->wanted.entries[i].file.hex) == 0) {
                self->libraries[i] = library;
            }
        }
    }
    return self->edition != 0;
}

static void load_missing(uv_work_t *job) {
    plugin_loader *self = job->data;
    const roster_entry *entries = self->wanted.entries;
    for (size_t i = 0; i < self->wanted.count; i++) {
        if (self->libraries[i]) {
            continue;
        }
        self->libraries[i] = library_load(self->copy_dir.text, &entries[i].file, &self->why);
        self->fresh[i] = self->libraries[i] != NULL;
        for (size_t later = i + 1; later < self->wanted.count; later++) {
            if (strcmp(entries[later].file.hex, entries[i].file.hex) == 0) {
                self->libraries[later] = self->libraries[i];
            }
        }
    }
}

static void apply(plugin_loader *self) {
    const plugin *plugins[PLUGIN_MAX_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < self->wanted.count; i++) {
        const plugin_library *library = self->libraries[i];
        for (int32_t each = 0; library && each < library->plugin_count; each++) {
            if (strcmp(library->plugins[each].id, self->wanted.entries[i].offer.id) == 0) {
                plugins[count++] = &library->plugins[each];
            }
        }
    }
    plugin_registry_set(self->registry, plugins, count);
    for (size_t i = 0; i < self->wanted.count; i++) {
        if (self->fresh[i]) {
            plugin_release(&self->libraries[i]->plugins[0]);
        }
    }
    /* The copies of an outdated roster may be gone, and that is no fault. */
    if (self->why.text[0] && !is_outdated(self)) {
        log_error("cannot load a plugin that passed vetting: %s", self->why.text);
    }
    atomic_store(&self->board->loaded_editions[self->worker], self->edition);
}

static void on_loaded(uv_work_t *job, int status) {
    (void)status;
    plugin_loader *self = job->data;
    self->busy = false;
    apply(self);
    if (!self->stopped) {
        self->on_change(self->context);
        plugin_loader_check(self);
    }
}

void plugin_loader_check(plugin_loader *self) {
    if (!self->busy && !self->stopped && is_outdated(self) && plan(self)) {
        self->busy = true;
        uv_queue_work(self->loop, &self->job, load_missing, on_loaded);
    }
}

plugin_loader *plugin_loader_new(uv_loop_t *loop, board *shared, int worker, plugin_registry *registry,
                                 void (*on_change)(void *context), void *context) {
    plugin_loader *self = memory_new(sizeof *self);
    *self = (plugin_loader){loop, shared, worker, registry, on_change, context, .job.data = self};
    file_join(&self->copy_dir, shared->options.data_dir.text, DATA_PLUGINS,
              &self->why); /* it fitted before */
    while (!plan(self)) {
        uv_sleep(1);
    }
    load_missing(&self->job);
    apply(self);
    return self;
}

void plugin_loader_stop(plugin_loader *self) {
    self->stopped = true;
}

void plugin_loader_free(plugin_loader *self) {
    free(self);
}
