/* Tells of changes to the .c and .h files in a plugin's folder and in the folders below it, also new ones. It
 * passes over hidden folders and links. */
#pragma once

#include "base/folder_watch.h"

enum {
    SOURCE_WATCH_MAX_FOLDERS = 64 /* those nearest the top go first */
};

typedef struct source_watch source_watch;

/* Fails if the top folder cannot be read. */
source_watch *source_watch_new(uv_loop_t *loop, const char *folder, folder_change_handler *on_change,
                               void *context, failure *why);

/* Takes NULL. */
void source_watch_free(source_watch *self);
