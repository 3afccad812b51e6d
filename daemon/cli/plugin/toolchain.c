#include "cli/plugin/toolchain.h"

#include "base/child.h"
#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static bool find_in(file_path *found, const char *folder, const char *name) {
    failure ignored;
    file_path absolute;
    return realpath(folder, absolute.text) && file_join(found, absolute.text, name, &ignored) &&
           access(found->text, X_OK) == 0;
}

static bool find_in_path(file_path *found, const char *name) {
    for (const char *rest = getenv("PATH"); rest && *rest;) {
        size_t length = strcspn(rest, ":");
        file_path folder;
        snprintf(folder.text, sizeof folder.text, "%.*s", (int)length, rest);
        if (find_in(found, folder.text, name)) {
            return true;
        }
        rest += length + (rest[length] == ':');
    }
    return false;
}

/* The linker of clang's own release comes first, as in ArenaPlugins.cmake. */
static bool find_linker(file_path *found, const char *clang, const char *name) {
    file_path folder;
    char *slash = clang && realpath(clang, folder.text) ? strrchr(folder.text, '/') : NULL;
    if (slash) {
        *slash = 0;
    }
    return (slash && find_in(found, folder.text, name)) || find_in_path(found, name);
}

bool toolchain_find(toolchain *tools, failure *why) {
    const char *clang = find_in_path(&tools->clang, "clang") ? tools->clang.text : NULL;
    bool has_lld = find_linker(&tools->wasm_linker, clang, "wasm-ld") &&
                   find_linker(&tools->native_linker, clang, "ld.lld");
    if (clang && has_lld) {
        return true;
    }
    return FAIL(why, "%s not in PATH. On Debian or Ubuntu: sudo apt install %s",
                clang     ? "lld (wasm-ld and ld.lld) is"
                : has_lld ? "clang is"
                          : "clang and lld are",
                clang     ? "lld"
                : has_lld ? "clang"
                          : "clang lld");
}

/* One that we were told to ignore, as by nohup, stays ignored. */
static sigset_t awaited_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&signals, endings[i]);
        }
    }
    return signals;
}

void toolchain_hold_signals(sigset_t *before) {
    sigset_t signals = awaited_signals();
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &signals, before);
}

static bool await_end(child *tool, const char *name, failure *why) {
    sigset_t signals = awaited_signals();
    child_ending ending;
    while (!child_reap(tool, &ending)) {
        int number = sigtimedwait(&signals, NULL, &(struct timespec){.tv_sec = TOOL_SECONDS});
        if (number == SIGCHLD || (number < 0 && errno == EINTR)) {
            continue;
        }
        kill(-tool->pid, SIGKILL);
        waitpid(tool->pid, NULL, 0);
        if (number < 0) {
            return FAIL(why, "%s did not finish within %d s", name, TOOL_SECONDS);
        }
        raise(number);
        return FAIL(why, "interrupted");
    }
    return (ending.clean && !ending.signal_number) || FAIL(why, "%s %s", name, ending.text);
}

static bool has(const char *text, size_t size, const char *part) {
    return memmem(text, size, part, strlen(part));
}

/* A repeated error or warning goes, with the notes under it; and so does clang's count of them. */
static void append_news(buffer *output, const char *text, size_t size) {
    bool is_repeat = false;
    while (size > 0) {
        const char *end = memchr(text, '\n', size);
        size_t length = end ? (size_t)(end + 1 - text) : size;
        if (has(text, length, "error: ") || has(text, length, "warning: ")) {
            is_repeat = output->data && memmem(output->data, output->size, text, length);
        }
        bool is_count = isdigit((unsigned char)text[0]) && has(text, length, " generated.\n");
        if (!is_repeat && !is_count) {
            buffer_append(output, text, length);
        }
        text += length;
        size -= length;
    }
}

static void collect(int printed, buffer *output) {
    char text[TOOL_MAX_OUTPUT_BYTES];
    ssize_t size = pread(printed, text, sizeof text, 0);
    append_news(output, text, size > 0 ? (size_t)size : 0);
    if (size == sizeof text) {
        buffer_printf(output, "\n(the rest is left out)\n");
    }
}

bool toolchain_run(const char *const *arguments, const char *folder, buffer *output, failure *why) {
    int printed = memfd_create("output", MFD_CLOEXEC);
    if (printed < 0) {
        return FAIL(why, "cannot keep the output of %s: %s", arguments[0], strerror(errno));
    }
    child tool = {0};
    child_plan plan = {arguments[0], arguments, folder, .output = printed, .orphan_signal = SIGKILL};
    bool passed = child_start(&tool, &plan, why) && await_end(&tool, basename(arguments[0]), why);
    collect(printed, output);
    close(printed);
    return passed;
}
