/* An author's folder: the C files in it make one plugin, which is named after it. */
#pragma once

#include "base/file.h"

enum {
    PLUGIN_FOLDER_MAX_SOURCES = 64
};

typedef struct plugin_folder {
    file_path path;    /* as the author gave it, for short messages; but never like a flag */
    file_path product; /* DIR/NAME.so */
    int source_count;
    char sources[PLUGIN_FOLDER_MAX_SOURCES][NAME_MAX + 1]; /* their names, in order */
} plugin_folder;

bool plugin_folder_read(plugin_folder *folder, const char *path, failure *why);
