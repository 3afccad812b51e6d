#include "cli/common/catalog.h"

#include "atlas/shelf.h"
#include "base/file.h"
#include "cli/common/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_ENGINE_BYTES = 16 << 20,
    MAX_STATUS_BYTES = 64 << 10,
};

static void warn(void *context, const char *path, const char *cause) {
    (void)context;
    fprintf(stderr, "arena: passing over %s: %s\n", path, cause);
}

static bool load_all(plugin_registry *registry, const flag_list *folders, failure *why) {
    file_path bundled;
    bool loaded = file_find_bundled(&bundled, BUNDLED_PLUGINS, why) &&
                  plugin_registry_load_dir(registry, bundled.text, why);
    plugin_registry_make_replaceable(registry);
    for (int i = 0; loaded && i < folders->count; i++) {
        loaded = plugin_registry_load_dir(registry, folders->items[i], why);
    }
    return loaded;
}

static bool is_being_debugged(void) {
    buffer status = {0};
    failure ignored;
    bool traced = file_read("/proc/self/status", MAX_STATUS_BYTES, &status, &ignored) &&
                  strstr((const char *)status.data, "\nTracerPid:\t") &&
                  !strstr((const char *)status.data, "\nTracerPid:\t0\n");
    buffer_free(&status);
    return traced;
}

static file_path debugged_copies;

static void remove_debugged_copies(void) {
    file_remove_tree(debugged_copies.text);
}

/* What is loaded stays loaded without its file, so nothing need be left behind however the command ends. Only
 * a debugger goes on reading the files. */
static void remove_copies(const file_path *copies) {
    if (!debugged_copies.text[0] && is_being_debugged()) {
        debugged_copies = *copies;
        atexit(remove_debugged_copies);
    } else {
        file_remove_tree(copies->text);
    }
}

static plugin_registry *open_folders(const flag_list *folders, bool every_version, failure *why) {
    file_path copies;
    if (!file_make_temporary_folder(&copies, "arena-plugins", why)) {
        return NULL;
    }
    plugin_registry *registry = plugin_registry_new(copies.text, warn, NULL);
    if (every_version) {
        plugin_registry_keep_every_version(registry);
    }
    bool loaded = load_all(registry, folders, why);
    remove_copies(&copies);
    if (!loaded) {
        plugin_registry_free(registry);
        return NULL;
    }
    return registry;
}

plugin_registry *catalog_open(const flag_list *folders, failure *why) {
    return open_folders(folders, false, why);
}

plugin_registry *catalog_open_every_version(const flag_list *folders, failure *why) {
    return open_folders(folders, true, why);
}

bool catalog_add_stages(plugin_registry *registry, const flag_list *folders, failure *why) {
    file_path prefix;
    atlas *places = file_find_bundled(&prefix, ".", why)
                        ? shelf_load(prefix.text, folders->items, folders->count, why)
                        : NULL;
    plugin_registry_set_atlas(registry, places);
    return places != NULL;
}

bool catalog_engine_hash(digest *hash, failure *why) {
    file_path path;
    buffer engine = {0};
    bool found =
        file_find_bundled(&path, BUNDLED_ENGINE, why) && file_read(path.text, MAX_ENGINE_BYTES, &engine, why);
    if (found) {
        *hash = digest_of(engine.data, engine.size);
    }
    buffer_free(&engine);
    return found;
}

int catalog_run_on_fighter(const flag_list *folders, const char *id, fighter_job *job, const void *options) {
    failure why;
    plugin_registry *registry = catalog_open(folders, &why);
    const plugin *fighter = registry ? plugin_registry_find(registry, ARENA_FIGHTER_PLUGIN, id, &why) : NULL;
    if (registry && !fighter && folders->count == 0) {
        const failure cause = why;
        failure_set(&why, "%s. For one of your own, add --plugin-dir DIR", cause.text);
    }
    bool done = fighter && job(fighter->kit, options, &why);
    plugin_registry_free(registry);
    return done ? EXIT_SUCCESS : command_fail(&why);
}
