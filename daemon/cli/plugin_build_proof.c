#include "cli/plugin_build_proof.h"

#include "plugin/imports.h"
#include "plugin/library.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void print_mistake(void *label, const char *mistake) {
    fprintf(stderr, "%s: error: %s\n", (const char *)label, mistake);
}

/* Loading tells of the first mistake only. */
static bool print_table_mistakes(const char *path, const char *label) {
    static sim_kit kit;
    failure why;
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const arena_plugin *entry = handle ? dlsym(handle, "arena_plugin_entry") : NULL;
    return entry && sim_entry_check(entry, why.text, sizeof why.text) &&
           entry->kind == ARENA_FIGHTER_PLUGIN && !sim_kit_link(&kit, entry, print_mistake, (void *)label);
}

static _Noreturn void load_and_exit(const char *path, const char *scratch, const char *label) {
    signal(SIGALRM, SIG_DFL);
    alarm(PROOF_SECONDS);
    buffer file = {0};
    failure why;
    bool is_loadable = library_read(path, &file, &why) && imports_check(&file, &why);
    if (is_loadable && library_open(path, scratch, &why)) {
        _exit(EXIT_SUCCESS);
    }
    if (!is_loadable || !print_table_mistakes(path, label)) {
        print_mistake((void *)label, why.text);
    }
    _exit(EXIT_FAILURE);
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
