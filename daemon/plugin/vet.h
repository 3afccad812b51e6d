/* Vetting: what a child process does to a new plugin file, before any process that matters loads it. */
#pragma once

#include "plugin/library.h"

enum {
    VET_CPU_SECONDS = 2,    /* then the child ends on SIGXCPU */
    VET_TRIAL_TICKS = 1200, /* of each duel */
};

typedef struct vet_offer {
    arena_plugin_kind kind;
    char id[SIM_ID_BYTES];
} vet_offer;

/* Plain data, which goes down a pipe in one write. */
typedef struct vet_report {
    bool passed;
    bool unconfined; /* the kernel has no seccomp */
    failure why;
    digest file; /* names its copy */
    char version[PLUGIN_VERSION_LENGTH + 1];
    int32_t offer_count;
    vet_offer offers[LIBRARY_MAX_PLUGINS];
} vet_report;

/* Tells of each way in which a fighter's wasm module does not suit `engine` or the fighter's own tables. */
typedef void vet_module_test(const arena_plugin *entry, const buffer *engine, sim_mistake_handler *on_mistake,
                             void *context);

/* Copies the file into `copy_dir`, confines this process for good, loads the copy, writes a report to
 * `output`, and ends. Unless the file is `bundled`, it must also pass `test_module` and survive random play.
 */
_Noreturn void vet_and_exit(const char *path, const char *copy_dir, bool bundled,
                            vet_module_test *test_module, int output);

/* Makes a report safe to use, since the plugin shared a process with it. False when it makes no sense. */
bool vet_report_accept(vet_report *report);
