/* What a worker has to offer, read from disk when it starts: plugins, the engine and the web files. */
#pragma once

#include "net/site.h"
#include "node/options.h"
#include "plugin/registry.h"
#include "store/store.h"

typedef struct catalog {
    plugin_registry *registry;
    net_site *site;
    buffer engine;
    digest engine_hash;
    store_module modules[PLUGIN_MAX_COUNT + 1]; /* the engine's, and each fighter's */
    size_t module_count;
} catalog;

/* Takes a zeroed catalog, which must be freed either way. Logs the plugins that it passes over, if asked. */
bool catalog_load(catalog *offer, const node_options *options, bool log_refusals, failure *why);
void catalog_free(catalog *offer);

/* The reply of /api/v1/roster. */
json_t *catalog_roster(const catalog *offer);

const store_module *catalog_find_module(const catalog *offer, const char *hash);
