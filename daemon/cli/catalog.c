#include "cli/catalog.h"

#include "base/file.h"
#include "cli/commands.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_ENGINE_BYTES = 16 << 20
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
    /* What is loaded stays loaded without its file, so nothing is left behind however the command ends. */
    file_remove_tree(copies.text);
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
    bool done = fighter && job(fighter->kit, options, &why);
    plugin_registry_free(registry);
    return done ? EXIT_SUCCESS : command_fail(&why);
}
