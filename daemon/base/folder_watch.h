/* Tells of the files in one folder as they come, change and go. It looks only at their names, sizes and
 * times. A change counts once it has stood for FOLDER_SETTLE_MS, so a quick copy or a delete-and-replace is
 * one. */
#pragma once

#include "base/failure.h"

#include <uv.h>

enum {
    FOLDER_SETTLE_MS = 50,
    FOLDER_POLL_MS = 700, /* for file systems that give no events, and folders that are made anew */
    FOLDER_MAX_FILES = 256,
};

typedef struct folder_watch folder_watch;

typedef void folder_change_handler(void *context, const char *path, bool present);

/* Watches the names that end with `suffix`, in any case, and do not start with a dot. Those that are there
 * now are reported before this returns, in order. Fails if the folder cannot be read. The strings must
 * outlive the watch. */
folder_watch *folder_watch_new(uv_loop_t *loop, const char *folder, const char *suffix,
                               folder_change_handler *on_change, void *context, failure *why);

/* Takes NULL. */
void folder_watch_free(folder_watch *self);
