#include "plugin/registry.h"

#include "base/file.h"
#include "base/memory.h"
#include "plugin/library.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct plugin_registry {
    file_path copy_dir;
    plugin_refusal_handler *on_refusal;
    void *context;
    atlas *places;
    size_t count;
    bool keeps_every_version;
    const plugin *plugins[PLUGIN_MAX_COUNT];
};

static void ignore_refusal(void *context, const char *path, const char *cause) {
    (void)context;
    (void)path;
    (void)cause;
}

plugin_registry *plugin_registry_new(const char *copy_dir, plugin_refusal_handler *on_refusal,
                                     void *context) {
    plugin_registry *registry = memory_new(sizeof *registry);
    snprintf(registry->copy_dir.text, sizeof registry->copy_dir.text, "%s", copy_dir);
    registry->on_refusal = on_refusal ? on_refusal : ignore_refusal;
    registry->context = context;
    return registry;
}

void plugin_registry_set(plugin_registry *registry, const plugin *const *plugins, size_t count) {
    /* Retained first, so that what is in both lists stays loaded. */
    for (size_t i = 0; i < count; i++) {
        plugin_retain(plugins[i]);
    }
    for (size_t i = 0; i < registry->count; i++) {
        plugin_release(registry->plugins[i]);
    }
    for (size_t i = 0; i < count; i++) {
        registry->plugins[i] = plugins[i];
    }
    registry->count = count;
}

void plugin_registry_free(plugin_registry *registry) {
    if (registry) {
        plugin_registry_set(registry, NULL, 0);
        free(registry->places);
        free(registry);
    }
}

void plugin_registry_set_atlas(plugin_registry *registry, atlas *places) {
    free(registry->places);
    registry->places = places;
}

const atlas *plugin_registry_atlas(const plugin_registry *registry) {
    static atlas empty; /* not const, which would put its megabyte of zeros in the program's file */
    return registry->places ? registry->places : &empty;
}

void plugin_registry_make_replaceable(plugin_registry *registry) {
    for (size_t i = 0; i < registry->count; i++) {
        registry->plugins[i]->library->replaceable = true;
    }
}

static bool replace(plugin_registry *registry, const plugin *present, const plugin *added) {
    for (size_t i = 0; present->library->replaceable && i < registry->count; i++) {
        if (registry->plugins[i] == present) {
            registry->plugins[i] = added;
            plugin_retain(added);
            plugin_release(present);
            return true;
        }
    }
    return false;
}

void plugin_registry_keep_every_version(plugin_registry *registry) {
    registry->keeps_every_version = true;
}

static const plugin *find(const plugin_registry *registry, arena_plugin_kind kind, const char *id) {
    for (size_t i = 0; i < registry->count; i++) {
        if (registry->plugins[i]->kind == kind && strcmp(registry->plugins[i]->id, id) == 0) {
            return registry->plugins[i];
        }
    }
    return NULL;
}

static bool add(plugin_registry *registry, const plugin *added, failure *why) {
    const plugin *present = find(registry, added->kind, added->id);
    if (present && !registry->keeps_every_version) {
        return replace(registry, present, added) ||
               FAIL(why, "there is a %s \"%s\" already (version %s)", plugin_kind_name(added->kind),
                    added->id, present->version);
    }
    if (registry->count == PLUGIN_MAX_COUNT) {
        return FAIL(why, "the limit of %d fighters and brains is reached", PLUGIN_MAX_COUNT);
    }
    size_t place = registry->count++;
    for (; place > 0 && registry->plugins[place - 1]->kind > added->kind; place--) {
        registry->plugins[place] = registry->plugins[place - 1];
    }
    registry->plugins[place] = added;
    plugin_retain(added);
    return true;
}

static void load_file(plugin_registry *registry, const char *path) {
    failure why;
    plugin_library *library = library_open(path, registry->copy_dir.text, &why);
    if (!library) {
        registry->on_refusal(registry->context, path, why.text);
        return;
    }
    for (int32_t i = 0; i < library->plugin_count; i++) {
        if (!add(registry, &library->plugins[i], &why)) {
            registry->on_refusal(registry->context, path, why.text);
        }
    }
    plugin_release(&library->plugins[0]);
}

static int is_plugin_name(const struct dirent *entry) {
    const char *extension = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && extension && strcmp(extension, ".so") == 0;
}

bool plugin_registry_load_dir(plugin_registry *registry, const char *dir, failure *why) {
    struct dirent **entries = NULL;
    int count = scandir(dir, &entries, is_plugin_name, alphasort);
    if (count < 0) {
        return FAIL(why, "cannot read the plugin folder %s: %s", dir, strerror(errno));
    }
    for (int i = 0; i < count; i++) {
        file_path path;
        failure cause;
        if (file_join(&path, dir, entries[i]->d_name, &cause)) {
            load_file(registry, path.text);
        } else {
            registry->on_refusal(registry->context, entries[i]->d_name, cause.text);
        }
        free(entries[i]);
    }
    free(entries);
    return true;
}

size_t plugin_registry_count(const plugin_registry *registry) {
    return registry->count;
}

const plugin *plugin_registry_at(const plugin_registry *registry, size_t index) {
    return registry->plugins[index];
}

const plugin *plugin_registry_find(const plugin_registry *registry, arena_plugin_kind kind, const char *id,
                                   failure *why) {
    const plugin *found = find(registry, kind, id);
    if (found) {
        return found;
    }
    buffer known = {0};
    for (size_t i = 0; i < registry->count; i++) {
        if (registry->plugins[i]->kind == kind) {
            buffer_printf(&known, "%s%s", known.size ? ", " : "", registry->plugins[i]->id);
        }
    }
    failure_set(why, "there is no %s \"%s\"; the %ss are: %s", plugin_kind_name(kind), id,
                plugin_kind_name(kind), known.size ? (const char *)known.data : "none");
    buffer_free(&known);
    return NULL;
}

const plugin *plugin_registry_find_module(const plugin_registry *registry, const char *hash) {
    for (size_t i = 0; i < registry->count; i++) {
        if (registry->plugins[i]->kit && strcmp(registry->plugins[i]->module_hash.hex, hash) == 0) {
            return registry->plugins[i];
        }
    }
    return NULL;
}

const char *plugin_kind_name(arena_plugin_kind kind) {
    return kind == ARENA_FIGHTER_PLUGIN ? "fighter" : "brain";
}
