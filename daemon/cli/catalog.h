/* The plugins that a subcommand can use: the bundled ones, and those in the folders that it was given. */
#pragma once

#include "cli/flags.h"
#include "plugin/registry.h"

#define CATALOG_FLAG(folders) \
    { "--plugin-dir", "DIR", "load the plugins there too (may be repeated)", .list = (folders) }

/* Warns on standard error of each file that it passes over. Free it with plugin_registry_free. */
plugin_registry *catalog_open(const flag_list *folders, failure *why);
