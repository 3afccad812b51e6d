/* Finding and running clang and lld, with no shell in between. */
#pragma once

#include "base/file.h"

#include <signal.h>

enum {
    TOOL_SECONDS = 120, /* for one run */
    TOOL_MAX_OUTPUT_BYTES = 32 << 10,
};

typedef struct toolchain {
    file_path clang;
    file_path wasm_linker;
    file_path native_linker;
} toolchain;

/* The failure names all that is missing, and how to install it. */
bool toolchain_find(toolchain *tools, failure *why);

/* Holds back the signals that would end this process, so that it can clear up first. Call it before
 * toolchain_run, which fails when one arrives; restoring the mask `before` then lets it take effect. */
void toolchain_hold_signals(sigset_t *before);

/* Runs a tool to its end, in `folder` unless that is NULL. Appends what it printed to `output`, but
 * each message only once: a fighter is compiled twice, and ARENA_LIST expands its items twice at each level.
 */
bool toolchain_run(const char *const *arguments, const char *folder, buffer *output, failure *why);
