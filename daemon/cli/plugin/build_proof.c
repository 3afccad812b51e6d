#include "cli/plugin/build_proof.h"

#include "check/module_tables.h"
#include "plugin/imports.h"
#include "plugin/library.h"
#include "plugin/statics.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct proof {
    const char *label;
    int mistakes;
} proof;

static void print_mistake(void *context, const char *mistake) {
    proof *self = context;
    self->mistakes++;
    fprintf(stderr, "%s: error: %s\n", self->label, mistake);
}

/* Loading tells of the first mistake only. */
static bool print_table_mistakes(proof *self, const char *path) {
    static sim_kit kit;
    failure why;
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const arena_plugin *entry = handle ? dlsym(handle, "arena_plugin_entry") : NULL;
    return entry && sim_entry_check(entry, why.text, sizeof why.text) &&
           entry->kind == ARENA_FIGHTER_PLUGIN && !sim_kit_link(&kit, entry, print_mistake, self);
}

static void compare_module(proof *self, const arena_plugin *entry) {
    file_path path;
    buffer engine = {0};
    failure why;
    if (file_find_bundled(&path, BUNDLED_ENGINE, &why) &&
        file_read(path.text, LIBRARY_MAX_BYTES, &engine, &why)) {
        module_tables_compare(entry, &engine, print_mistake, self);
    } else {
        print_mistake(self, why.text);
    }
    buffer_free(&engine);
}

static _Noreturn void load_and_exit(const char *path, const char *scratch, const char *label) {
    signal(SIGALRM, SIG_DFL);
    alarm(PROOF_SECONDS);
    buffer file = {0};
    failure why;
    bool is_loadable = library_read(path, &file, &why) && imports_check(&file, &why);
    proof self = {label};
    if (is_loadable) {
        statics_find(&file, print_mistake, &self);
    }
    const plugin_library *library = is_loadable ? library_open(path, scratch, &why) : NULL;
    if (library && library->kit) {
        compare_module(&self, library->entry);
    } else if (!library && !(is_loadable && print_table_mistakes(&self, path))) {
        print_mistake(&self, why.text);
    }
    _exit(self.mistakes == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

bool plugin_build_prove(const char *path, const char *scratch, const char *label, failure *why) {
    pid_t pid = fork();
    if (pid == 0) {
        load_and_exit(path, scratch, label);
    }
    int status = 0;
    if (pid < 0 || waitpid(pid, &status, 0) != pid) {
        return FAIL(why, "cannot start a process to load it: %s", strerror(errno));
    }
    if (WIFSIGNALED(status)) {
        return WTERMSIG(status) == SIGALRM
                   ? FAIL(why, "it did not load within %d s", PROOF_SECONDS)
                   : FAIL(why, "it crashed on loading: %s", strsignal(WTERMSIG(status)));
    }
    return WEXITSTATUS(status) == EXIT_SUCCESS || FAIL(why, "no server would load it");
}
