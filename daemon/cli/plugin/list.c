#include "cli/common/catalog.h"
#include "cli/common/commands.h"

#include <stdio.h>
#include <stdlib.h>

int command_plugin_list(int argc, char **argv) {
    bool as_json = false;
    flag_list folders = {0};
    const flag flags[] = {CATALOG_FLAG(&folders), {"--json", NULL, "print JSON", .on = &as_json}, {0}};
    flags_parse(&(flag_table){"arena plugin list", "Lists the fighters and brains.", flags}, argc, argv);

    failure why;
    plugin_registry *registry = catalog_open(&folders, &why);
    if (!registry) {
        return command_fail(&why);
    }
    json_t *list = json_array();
    for (size_t i = 0; i < plugin_registry_count(registry); i++) {
        const plugin *entry = plugin_registry_at(registry, i);
        const char *kind = plugin_kind_name(entry->kind);
        json_array_append_new(
            list, json_pack("{ss ss ss}", "id", entry->id, "kind", kind, "version", entry->version));
        if (!as_json) {
            printf("%-8s %-16s %s  %s\n", kind, entry->id, entry->version, entry->name);
        }
    }
    if (as_json) {
        command_print_json(json_incref(list));
    }
    json_decref(list);
    plugin_registry_free(registry);
    return EXIT_SUCCESS;
}
