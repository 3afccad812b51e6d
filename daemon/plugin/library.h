/* One loaded plugin file, and the fighter or the brain's profiles that it offers. */
#pragma once

#include "base/file.h"
#include "plugin/registry.h"

#include <arena/brain.h>

enum {
    LIBRARY_MAX_BYTES = 16 << 20,
    LIBRARY_MAX_PLUGINS = 16
};

struct plugin_library {
    digest file;
    int descriptor; /* of its copy, which can be read this way even once it is deleted */
    void *handle;
    const arena_plugin *entry;
    int references;
    bool replaceable; /* in its registry */
    sim_kit *kit;
    arena_brain brain;
    int32_t plugin_count;
    plugin plugins[LIBRARY_MAX_PLUGINS];
};

/* Reads a whole shared object into `file`, which the caller frees either way. */
bool library_read(const char *path, buffer *file, failure *why);

/* Writes it into `copy_dir` under its hash, unless it is there already. */
bool library_keep_copy(const buffer *file, const char *copy_dir, digest *hash, failure *why);

bool library_find_copy(file_path *copy, const char *copy_dir, const digest *hash, failure *why);

/* Loads a copy. It comes with one reference, which plugin_release on any of its plugins gives back. Any
 * thread may call this; the library then belongs to one thread. */
plugin_library *library_load(const char *copy_dir, const digest *hash, failure *why);

/* All three. */
plugin_library *library_open(const char *path, const char *copy_dir, failure *why);
