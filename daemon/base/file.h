/* Whole files, and where Arena's own files are. These calls block: keep them off a running tick loop. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"

#include <limits.h>

typedef struct file_path {
    char text[PATH_MAX];
} file_path;

/* Appends the file to `contents`, which the caller frees either way. Fails past `limit_bytes`. */
bool file_read(const char *path, size_t limit_bytes, buffer *contents, failure *why);

/* Replaces the file in one step, so that no reader sees half of it. */
bool file_write(const char *path, const void *bytes, size_t size, failure *why);

/* Makes a new, private folder in $TMPDIR or /tmp, whose name starts with `stem`. Its path is absolute, and
 * is empty after a failure. */
bool file_make_temporary_folder(file_path *path, const char *stem, failure *why);

/* Deletes a folder and all that is in it, as far as it can. Follows no link. */
void file_remove_tree(const char *path);

bool file_join(file_path *path, const char *folder, const char *name, failure *why);

/* Paths below the prefix, which is the folder above the running program's own. */
#define BUNDLED_PLUGINS "lib/arena/plugins"
#define BUNDLED_ENGINE "share/arena/engine.wasm"
#define BUNDLED_WEB "share/arena/web"
#define BUNDLED_STATUS_PAGE "share/arena/status"
#define BUNDLED_STAGES "share/arena/stages"
#define BUNDLED_GAUNTLET "share/arena/gauntlet"
#define BUNDLED_HEADERS "include"
#define BUNDLED_TEMPLATES "share/arena/templates"
#define BUNDLED_EMBEDDING "lib/cmake/Arena/module.c.in"
#define BUNDLED_MANUAL "share/doc/arena"
bool file_find_bundled(file_path *path, const char *below_prefix, failure *why);
