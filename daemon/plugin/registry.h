/* The loaded fighters and brains. A plugin is counted: the registry holds one reference, and a match
 * retains those that it began with, so a version stays loaded until its last match ends. */
#pragma once

#include "atlas/atlas.h"
#include "base/digest.h"
#include "base/failure.h"
#include "sim/kit.h"
#include "sim/sim.h"

#include <arena/plugin.h>

typedef struct plugin_library plugin_library;
typedef struct plugin_registry plugin_registry;

enum {
    PLUGIN_VERSION_LENGTH = 12,
    PLUGIN_MAX_COUNT = 256,
};

/* One fighter, or one profile of a brain. Read-only, and valid while it is retained or registered. */
typedef struct plugin {
    arena_plugin_kind kind;
    char id[SIM_ID_BYTES];
    const char *name;                        /* for people */
    char version[PLUGIN_VERSION_LENGTH + 1]; /* starts a fighter's module hash, or a brain's file hash */
    plugin_library *library;

    /* Fighters only. */
    const sim_kit *kit;
    const uint8_t *module; /* wasm */
    size_t module_size;
    digest module_hash;

    /* Brains only. */
    const struct arena_brain *brain;
    const void *profile;
    int32_t delay_ticks;
    uint32_t flags; /* the profile's */
} plugin;

/* Hears of each file that was passed over, and why. May be NULL. */
typedef void plugin_refusal_handler(void *context, const char *path, const char *cause);

/* Files are loaded from content-named copies in `copy_dir`, which must exist, so that overwriting or
 * deleting an original harms nothing. Several processes may share the folder. */
plugin_registry *plugin_registry_new(const char *copy_dir, plugin_refusal_handler *on_refusal, void *context);
void plugin_registry_free(plugin_registry *registry);

/* For an archive: from now on it takes any number of versions of one id. Finding by id gives the first. */
void plugin_registry_keep_every_version(plugin_registry *registry);

/* Loads every .so in a folder. Fails only when the folder cannot be read. */
bool plugin_registry_load_dir(plugin_registry *registry, const char *dir, failure *why);

/* What is loaded so far gives way to a later plugin with its id. */
void plugin_registry_make_replaceable(plugin_registry *registry);

/* Makes these the registry's plugins, in place of all that it has. */
void plugin_registry_set(plugin_registry *registry, const plugin *const *plugins, size_t count);

/* The stages and levels that go with its plugins. It owns the atlas from then on, and starts with an empty
 * one. What it gives is valid until the next is set. */
void plugin_registry_set_atlas(plugin_registry *registry, atlas *places);
const atlas *plugin_registry_atlas(const plugin_registry *registry);

/* Fighters come first, then brains; within a kind, by file name and then as declared. */
size_t plugin_registry_count(const plugin_registry *registry);
const plugin *plugin_registry_at(const plugin_registry *registry, size_t index);

/* On failure, names the ones that there are. */
const plugin *plugin_registry_find(const plugin_registry *registry, arena_plugin_kind kind, const char *id,
                                   failure *why);

/* The fighter whose wasm module has this hash, or NULL. */
const plugin *plugin_registry_find_module(const plugin_registry *registry, const char *hash);

/* "fighter" or "brain". */
const char *plugin_kind_name(arena_plugin_kind kind);

void plugin_retain(const plugin *retained);
void plugin_release(const plugin *released);
