/* The plugins that a subcommand can use: the bundled ones, and those in the folders that it was given. */
#pragma once

#include "cli/common/flags.h"
#include "plugin/registry.h"

#define CATALOG_FLAG(folders) \
    { "--plugin-dir", "DIR", "load the plugins there too (may be repeated)", .list = (folders) }

/* Warns on standard error of each file that it passes over. Free it with plugin_registry_free. */
plugin_registry *catalog_open(const flag_list *folders, failure *why);

/* Likewise, but a folder may hold other versions of a fighter, as an old replay needs. */
plugin_registry *catalog_open_every_version(const flag_list *folders, failure *why);

/* Gives the registry the bundled stages and levels, and those of the folders. Any mistake fails it. */
bool catalog_add_stages(plugin_registry *registry, const flag_list *folders, failure *why);

#define FIGHTER_OPERAND(id) \
    { "FIGHTER", NULL, "its id", .text = (id) }

/* Runs `job` on one fighter's kit, and returns the exit status. */
typedef bool fighter_job(const sim_kit *kit, const void *options, failure *why);
int catalog_run_on_fighter(const flag_list *folders, const char *id, fighter_job *job, const void *options);

/* Of the bundled engine.wasm. */
bool catalog_engine_hash(digest *hash, failure *why);
