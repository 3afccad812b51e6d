#include "plugin/vet.h"

#include "base/text.h"
#include "base/token.h"
#include "plugin/confine.h"
#include "plugin/guard.h"
#include "plugin/imports.h"
#include "plugin/mistakes.h"
#include "plugin/statics.h"
#include "plugin/trial.h"
#include "sim/text.h"

#include <assert.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    NICENESS = 10
};

static_assert(sizeof(vet_report) <= PIPE_BUF, "a report is written whole or not at all");

static void yield_to_matches(void) {
    setpriority(PRIO_PROCESS, 0, NICENESS);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){VET_CPU_SECONDS, VET_CPU_SECONDS + 1});
}

static bool has_no_statics(const buffer *file, failure *why) {
    mistakes found = {0};
    statics_find(file, mistakes_note, &found);
    return mistakes_none(&found, why);
}

static bool take_copy(const char *path, const char *copy_dir, digest *hash, failure *why) {
    buffer file = {0};
    bool taken = library_read(path, &file, why) && imports_check(&file, why) && has_no_statics(&file, why) &&
                 library_keep_copy(&file, copy_dir, hash, why);
    buffer_free(&file);
    return taken;
}

static bool load_partners(plugin_registry *partners, failure *why) {
    file_path folder;
    return file_find_bundled(&folder, BUNDLED_PLUGINS, why) &&
           plugin_registry_load_dir(partners, folder.text, why);
}

static bool read_engine(buffer *engine, failure *why) {
    file_path path;
    return file_find_bundled(&path, BUNDLED_ENGINE, why) &&
           file_read(path.text, LIBRARY_MAX_BYTES, engine, why);
}

static bool vet(const char *path, const char *copy_dir, bool bundled, vet_module_test *test_module,
                int output, vet_report *report) {
    failure *why = &report->why;
    plugin_registry *partners = plugin_registry_new(copy_dir, NULL, NULL);
    buffer engine = {0};
    if (!take_copy(path, copy_dir, &report->file, why) ||
        !(bundled || (load_partners(partners, why) && read_engine(&engine, why))) || !guard_install(why)) {
        return false;
    }
    report->unconfined = !confine_process(output);
    plugin_library *library = library_load(copy_dir, &report->file, why);
    mistakes found = {0};
    if (library && library->kit && !bundled) {
        test_module(library->entry, &engine, mistakes_note, &found);
    }
    buffer_free(&engine);
    if (!library || !mistakes_none(&found, why)) {
        return false;
    }
    TEXT_COPY(report->version, library->plugins[0].version);
    for (int32_t i = 0; i < library->plugin_count; i++) {
        const plugin *offered = &library->plugins[i];
        if (!bundled && !trial_play(offered, partners, 0, VET_TRIAL_TICKS, why)) {
            return false;
        }
        report->offers[i].kind = offered->kind;
        TEXT_COPY(report->offers[i].id, offered->id);
    }
    report->offer_count = library->plugin_count;
    plugin_release(&library->plugins[0]); /* so that a destructor is tried too */
    return true;
}

void vet_and_exit(const char *path, const char *copy_dir, bool bundled, vet_module_test *test_module,
                  int output) {
    yield_to_matches();
    vet_report report = {0};
    report.passed = vet(path, copy_dir, bundled, test_module, output, &report);
    _exit(write(output, &report, sizeof report) == sizeof report ? EXIT_SUCCESS : EXIT_FAILURE);
}

#define TERMINATE(text) ((text)[sizeof(text) - 1] = 0)

bool vet_report_accept(vet_report *report) {
    TERMINATE(report->why.text);
    TERMINATE(report->file.hex);
    TERMINATE(report->version);
    if (!report->passed) {
        return true;
    }
    bool sound = token_is_valid(report->file.hex, DIGEST_HEX_LENGTH, DIGEST_ALPHABET) &&
                 token_is_valid(report->version, PLUGIN_VERSION_LENGTH, DIGEST_ALPHABET) &&
                 report->offer_count >= 1 && report->offer_count <= LIBRARY_MAX_PLUGINS;
    for (int32_t i = 0; sound && i < report->offer_count; i++) {
        TERMINATE(report->offers[i].id);
        sound = sim_text_is_id(report->offers[i].id);
    }
    return sound;
}
