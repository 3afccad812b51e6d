#include "node/api/catalog.h"

#include "base/file.h"
#include "base/memory.h"
#include "node/api/atlas_json.h"
#include "proto/text.h"

#include <arena/brain.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ENGINE_BYTES = 16 << 20,
    NAME_BYTES = 96,
};

void catalog_list_modules(catalog *offer, store *redis) {
    digest hashes[PLUGIN_MAX_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < plugin_registry_count(offer->registry); i++) {
        const plugin *entry = plugin_registry_at(offer->registry, i);
        if (entry->kind != ARENA_FIGHTER_PLUGIN) {
            continue;
        }
        store_module module = {offer->fighter_hashes[count].hex, entry->module, entry->module_size};
        if (redis && !catalog_find_module(offer, entry->module_hash.hex)) {
            store_add_module(redis, &(store_module){entry->module_hash.hex, module.bytes, module.size});
        }
        hashes[count++] = entry->module_hash;
        offer->module_list[count] = module;
    }
    memcpy(offer->fighter_hashes, hashes, count * sizeof hashes[0]);
    offer->modules.count = 1 + count;
}

bool catalog_load(catalog *offer, failure *why) {
    file_path engine;
    file_path web;
    offer->registry = plugin_registry_new("", NULL, NULL);
    if (!file_find_bundled(&engine, BUNDLED_ENGINE, why) || !file_find_bundled(&web, BUNDLED_WEB, why) ||
        !file_read(engine.text, MAX_ENGINE_BYTES, &offer->engine, why)) {
        return false;
    }
    offer->engine_hash = digest_of(offer->engine.data, offer->engine.size);
    offer->module_list[0] = (store_module){offer->engine_hash.hex, offer->engine.data, offer->engine.size};
    offer->modules = (store_modules){offer->module_list, 1};
    offer->site = net_site_load(web.text, why);
    return offer->site != NULL;
}

bool catalog_follow_atlas(catalog *offer, const board *shared) {
    if (offer->atlas_edition && offer->atlas_edition == atomic_load(&shared->atlas_seqlock.edition)) {
        return true;
    }
    atlas *copy = memory_new(sizeof *copy);
    uint32_t number = seqlock_copy(&shared->atlas_seqlock, &shared->atlas, copy);
    if (number == 0) {
        free(copy);
        return false;
    }
    offer->atlas_edition = number;
    plugin_registry_set_atlas(offer->registry, copy);
    json_t *gauntlet = atlas_json_gauntlet(&copy->gauntlet);
    free(offer->gauntlet_json);
    offer->gauntlet_json = json_dumps(gauntlet, JSON_COMPACT);
    json_decref(gauntlet);
    return true;
}

void catalog_free(catalog *offer) {
    free(offer->gauntlet_json);
    if (offer->site) {
        net_site_free(offer->site);
    }
    if (offer->registry) {
        plugin_registry_free(offer->registry);
    }
    buffer_free(&offer->engine);
}

static json_t *describe(const char *id, const char *version, const char *name) {
    char valid_name[NAME_BYTES];
    PROTO_SET_TEXT(valid_name, name);
    return json_pack("{s:s,s:s#,s:s}", "id", id, "version", version, PLUGIN_VERSION_LENGTH, "name",
                     valid_name);
}

static json_t *list_plugins(const catalog *offer, arena_plugin_kind kind) {
    json_t *entries = json_array();
    for (size_t i = 0; i < plugin_registry_count(offer->registry); i++) {
        const plugin *entry = plugin_registry_at(offer->registry, i);
        if (entry->kind != kind) {
            continue;
        }
        json_t *described = describe(entry->id, entry->version, entry->name);
        if (kind == ARENA_FIGHTER_PLUGIN) {
            json_object_set_new(described, "module", json_string(entry->module_hash.hex));
        } else {
            json_object_set_new(described, "for_enemies", json_boolean(entry->flags & ARENA_FOR_ENEMIES));
        }
        json_array_append_new(entries, described);
    }
    return entries;
}

json_t *catalog_roster(const catalog *offer) {
    return json_pack("{s:s,s:o,s:o,s:o,s:o}", "engine", offer->engine_hash.hex, "fighters",
                     list_plugins(offer, ARENA_FIGHTER_PLUGIN), "brains",
                     list_plugins(offer, ARENA_BRAIN_PLUGIN), "stages",
                     atlas_json_stages(plugin_registry_atlas(offer->registry)), "modes", atlas_json_modes());
}

const store_module *catalog_find_module(const catalog *offer, const char *hash) {
    for (size_t i = 0; i < offer->modules.count; i++) {
        if (strcmp(offer->module_list[i].hash, hash) == 0) {
            return &offer->module_list[i];
        }
    }
    return NULL;
}
