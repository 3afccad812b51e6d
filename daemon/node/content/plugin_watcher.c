#include "node/content/plugin_watcher.h"

#include "base/clock.h"
#include "base/folder_watch.h"
#include "base/handle.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "node/content/plugin_files.h"
#include "node/content/vetting.h"
#include "node/shared/data_folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLUGIN_SUFFIX ".so"

/* After a vetting that was cut short, as on a machine that is very busy or short of memory. */
static const int retry_seconds[] = {1, 30, 300};

struct plugin_watcher {
    uv_loop_t *loop;
    board *board;
    void (*on_roster)(void *context);
    void *context;
    file_path copy_dir;
    rulings rulings;
    folder_watch *watches[NODE_MAX_FOLDERS];
    list files;
    bool adding_bundled;
    bool started; /* the first roster is out */
    bool warned_unconfined;

    /* One file at a time, which leaves the other cores to the matches. */
    vetting vetting;
    plugin_file *in_vetting;
    uv_timer_t *next;
    roster roster;
};

static void settle(plugin_watcher *self) {
    plugin_files_settle(&self->files, &self->rulings, &self->roster);
    if (self->started) {
        seqlock_publish(&self->board->roster_seqlock, &self->board->roster, &self->roster,
                        sizeof self->roster);
        self->on_roster(self->context);
    }
}

static bool is_copy_in_use(const plugin_watcher *self, const char *name) {
    LIST_EACH(link, &self->files) {
        const plugin_file *file = link->owner;
        if (file->good.passed && text_after(name, file->good.file.hex)) {
            return true;
        }
    }
    return false;
}

/* A whole copy or a partial one. Any other file is somebody else's. */
static bool is_copy(const char *name) {
    return strspn(name, DIGEST_ALPHABET) == DIGEST_HEX_LENGTH &&
           text_after(name + DIGEST_HEX_LENGTH, PLUGIN_SUFFIX);
}

/* A worker that has loaded a copy needs its name no more. */
static void sweep_copies(const plugin_watcher *self) {
    DIR *folder = opendir(self->copy_dir.text);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (is_copy(entry->d_name) && !is_copy_in_use(self, entry->d_name)) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    closedir(folder);
}

static void refuse(plugin_watcher *self, plugin_file *file, const failure *why) {
    /* A slow copy is seen half done many times over. */
    if (strcmp(file->refusal.text, why->text) != 0) {
        metrics_add(board_supervisor_block(self->board), METRIC_PLUGINS_REFUSED, 1);
        log_warning("passed over the plugin %s: %s%s%s", file->path.text, why->text,
                    file->good.passed ? "; keeping version " : "", file->good.version);
    }
    file->refusal = *why;
}

static void admit(plugin_watcher *self, plugin_file *file, const vet_report *report) {
    if (report->unconfined && !self->warned_unconfined) {
        self->warned_unconfined = true;
        log_warning("seccomp is not available here, so plugins are vetted without it");
    }
    bool unchanged = strcmp(file->good.file.hex, report->file.hex) == 0;
    plugin_file_update(&self->files, file, report);
    settle(self);
    if (!file->bundled || file->standings[0] != STANDING_IN_PLAY) {
        buffer news = {0};
        plugin_file_describe(&self->files, file, &news);
        log_write(file->standings[0] == STANDING_DUPLICATE ? LOG_LEVEL_WARNING : LOG_LEVEL_INFO, NULL,
                  "the plugin %s%s: %s", file->path.text, unchanged ? " is as it was" : "",
                  (const char *)news.data);
        buffer_free(&news);
    }
}

static void vet_next(uv_timer_t *timer) {
    plugin_watcher *self = timer->data;
    uint64_t now_ms = uv_now(self->loop);
    uint64_t soonest_ms = UINT64_MAX;
    LIST_EACH(link, &self->files) {
        plugin_file *file = link->owner;
        if (self->in_vetting || !file->needs_vetting) {
            continue;
        }
        if (file->vet_from_ms > now_ms) {
            soonest_ms = file->vet_from_ms < soonest_ms ? file->vet_from_ms : soonest_ms;
            continue;
        }
        file->needs_vetting = false;
        failure why;
        if (vetting_start(&self->vetting, self->loop, file->path.text, self->copy_dir.text, file->bundled,
                          &why)) {
            self->in_vetting = file;
        } else {
            refuse(self, file, &why);
        }
    }
    if (self->in_vetting) {
        return;
    }
    if (soonest_ms != UINT64_MAX) {
        uv_timer_start(timer, vet_next, soonest_ms - now_ms, 0);
    }
    sweep_copies(self);
    if (!self->started) {
        self->started = true;
        settle(self);
    }
}

static void retry_later(plugin_watcher *self, plugin_file *file, const failure *cause) {
    int seconds = retry_seconds[file->retries++];
    file->needs_vetting = true;
    file->vet_from_ms = uv_now(self->loop) + (uint64_t)seconds * MS_PER_SECOND;
    failure why;
    failure_set(&why, "%s; it will be tried again in %d s", cause->text, seconds);
    refuse(self, file, &why);
}

void plugin_watcher_reap(plugin_watcher *self) {
    vet_report report;
    bool cut_short = false;
    if (!self || !vetting_reap(&self->vetting, &report, &cut_short)) {
        return;
    }
    plugin_file *file = self->in_vetting;
    self->in_vetting = NULL;
    uv_timer_start(self->next, vet_next, 0, 0);
    if (report.passed) {
        admit(self, file, &report);
    } else if (cut_short && file->retries < COUNT_OF(retry_seconds)) {
        retry_later(self, file, &report.why);
    } else {
        refuse(self, file, &report.why);
    }
}

static void retire(plugin_watcher *self, plugin_file *file) {
    list_remove(&self->files, &file->link);
    settle(self);
    buffer news = {0};
    plugin_file_describe_loss(&self->files, file, &news);
    log_info("the plugin %s is gone%s", file->path.text, news.size ? (const char *)news.data : "");
    buffer_free(&news);
    free(file);
}

static plugin_file *find_or_add(plugin_watcher *self, const char *path) {
    LIST_EACH(link, &self->files) {
        plugin_file *file = link->owner;
        if (strcmp(file->path.text, path) == 0) {
            return file;
        }
    }
    plugin_file *added = memory_new(sizeof *added);
    TEXT_COPY(added->path.text, path);
    added->bundled = self->adding_bundled;
    list_append(&self->files, &added->link, added);
    return added;
}

static void on_change(void *context, const char *path, bool present) {
    plugin_watcher *self = context;
    plugin_file *file = find_or_add(self, path);
    if (file == self->in_vetting) {
        vetting_cancel(&self->vetting);
        self->in_vetting = NULL;
    }
    file->needs_vetting = true;
    file->vet_from_ms = 0;
    file->retries = 0;
    if (!present) {
        retire(self, file);
    }
    uv_timer_start(self->next, vet_next, 0, 0);
}

static folder_watch *watch(plugin_watcher *self, const char *folder, failure *why) {
    failure cause;
    folder_watch *made = folder_watch_new(self->loop, folder, PLUGIN_SUFFIX, on_change, self, &cause);
    if (!made) {
        failure_set(why, "cannot read the plugin folder %s", cause.text);
    }
    return made;
}

/* Read once: an upgrade replaces these files while the older arenad still runs. */
static bool add_bundled(plugin_watcher *self, failure *why) {
    file_path folder;
    self->adding_bundled = true;
    folder_watch *once =
        file_find_bundled(&folder, BUNDLED_PLUGINS, why) ? watch(self, folder.text, why) : NULL;
    self->adding_bundled = false;
    bool added = once != NULL;
    folder_watch_free(once);
    return added;
}

plugin_watcher *plugin_watcher_new(uv_loop_t *loop, board *shared, void (*on_roster)(void *context),
                                   void *context, failure *why) {
    plugin_watcher *self = memory_new(sizeof *self);
    self->loop = loop;
    self->board = shared;
    self->on_roster = on_roster;
    self->context = context;
    self->next = handle_new_timer(loop, self);
    uv_timer_start(self->next, vet_next, 0, 0);
    const node_options *options = &shared->options;
    bool ready = rulings_load(&self->rulings, options->data_dir.text, why) &&
                 file_join(&self->copy_dir, options->data_dir.text, DATA_PLUGINS, why) &&
                 add_bundled(self, why);
    for (int i = 0; ready && i < options->plugin_dirs.count; i++) {
        self->watches[i] = watch(self, options->plugin_dirs.items[i].text, why);
        ready = self->watches[i] != NULL;
    }
    if (!ready) {
        plugin_watcher_free(self);
        return NULL;
    }
    return self;
}

void plugin_watcher_free(plugin_watcher *self) {
    if (!self) {
        return;
    }
    vetting_cancel(&self->vetting);
    for (size_t i = 0; i < COUNT_OF(self->watches); i++) {
        folder_watch_free(self->watches[i]);
    }
    while (self->files.count > 0) {
        free(list_take_first(&self->files));
    }
    handle_close(self->next);
    rulings_free(&self->rulings);
    free(self);
}

bool plugin_watcher_knows_a_fighter(const plugin_watcher *self) {
    LIST_EACH(link, &self->files) {
        if (((const plugin_file *)link->owner)->good.offers[0].kind == ARENA_FIGHTER_PLUGIN) {
            return true;
        }
    }
    return false;
}

static bool is_bundled(const plugin_watcher *self, const digest *file) {
    LIST_EACH(link, &self->files) {
        const plugin_file *each = link->owner;
        if (each->bundled && strcmp(each->good.file.hex, file->hex) == 0) {
            return true;
        }
    }
    return false;
}

void plugin_watcher_judge_fault(plugin_watcher *self, const digest *file, const char *cause, bool overran) {
    if (rulings_quarantine_cause(&self->rulings, file) || (overran && is_bundled(self, file))) {
        return;
    }
    rulings_set_quarantine(&self->rulings, file, cause);
    settle(self);
    LIST_EACH(link, &self->files) {
        const plugin_file *each = link->owner;
        if (strcmp(each->good.file.hex, file->hex) == 0) {
            log_warning("the plugin %s is quarantined until it is replaced, or until: arena ctl enable %s",
                        each->path.text, each->good.offers[0].id);
        }
    }
}

bool plugin_watcher_set_enabled(plugin_watcher *self, const char *id, bool enabled) {
    bool known = rulings_is_disabled(&self->rulings, id);
    LIST_EACH(link, &self->files) {
        const plugin_file *file = link->owner;
        bool offers = plugin_file_offers(file, id);
        if (offers && enabled) {
            rulings_set_quarantine(&self->rulings, &file->good.file, NULL);
        }
        known |= offers;
    }
    if (known) {
        rulings_set_disabled(&self->rulings, id, !enabled);
        settle(self);
        log_info("an operator has %s the plugin \"%s\"", enabled ? "enabled" : "disabled", id);
    }
    return known;
}

json_t *plugin_watcher_list(const plugin_watcher *self) {
    return plugin_files_list(&self->files, &self->rulings);
}
