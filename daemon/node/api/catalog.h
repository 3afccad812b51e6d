/* What a worker has to offer: plugins, stages, and the engine and the web files that it read when it started.
 */
#pragma once

#include "net/site.h"
#include "node/shared/board.h"
#include "plugin/registry.h"
#include "store/store.h"

typedef struct catalog {
    plugin_registry *registry;
    uint32_t atlas_edition;
    char *gauntlet_json; /* the reply of /api/v1/gauntlet */
    net_site *site;
    buffer engine;
    digest engine_hash;
    store_modules modules;
    store_module module_list[PLUGIN_MAX_COUNT + 1]; /* the engine's, and each fighter's */
    digest fighter_hashes[PLUGIN_MAX_COUNT];        /* which outlast a fighter that is unloaded */
} catalog;

/* Takes a zeroed catalog, which must be freed either way. Its registry starts empty. */
bool catalog_load(catalog *offer, failure *why);
void catalog_free(catalog *offer);

/* Takes the atlas that is on the board, if it is new. False when one was being written. */
bool catalog_follow_atlas(catalog *offer, const board *shared);

/* Call whenever the registry has changed. The store, unless it is NULL, is given the modules that are new. */
void catalog_list_modules(catalog *offer, store *redis);

/* The reply of /api/v1/roster. */
json_t *catalog_roster(const catalog *offer);

const store_module *catalog_find_module(const catalog *offer, const char *hash);
