/* One loaded plugin file, and the fighter or the brain's profiles that it offers. */
#pragma once

#include "plugin/registry.h"

#include <arena/brain.h>

enum {
    LIBRARY_MAX_BYTES = 16 << 20,
    LIBRARY_MAX_PLUGINS = 16
};

struct plugin_library {
    void *handle;
    int references;
    sim_kit *kit;
    arena_brain brain;
    int32_t plugin_count;
    plugin plugins[LIBRARY_MAX_PLUGINS];
};

/* Comes with one reference, which plugin_release on any of its plugins gives back. */
plugin_library *library_open(const char *path, const char *copy_dir, failure *why);
