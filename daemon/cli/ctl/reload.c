/* arena ctl reload */
#include "cli/common/admin_client.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"

#include <stdlib.h>

static size_t print_keys(const json_t *report, const char *list, const char *lead) {
    const json_t *keys = json_object_get(report, list);
    size_t count = json_array_size(keys);
    for (size_t i = 0; i < count; i++) {
        const char *key = json_string_value(json_array_get(keys, i));
        printf("%s%s%s", i == 0 ? lead : ", ", key ? key : "?", i + 1 == count ? "\n" : "");
    }
    return count;
}

int command_ctl_reload(int argc, char **argv) {
    const char *address = DEFAULT_ADMIN;
    bool as_json = false;
    const flag flags[] = {
        ADMIN_FLAG(&address), {"--json", NULL, "print what changed as JSON", .on = &as_json}, {0}};
    flags_parse(&(flag_table){"arena ctl reload",
                              "Has a node read its config file again. It applies what it can while running, "
                              "and names the rest. A bad file changes nothing.",
                              flags},
                argc, argv);
    failure why;
    json_t *report = admin_ask(address, "POST", "/reload", &why);
    if (!report) {
        return command_fail(&why);
    }
    if (as_json) {
        command_print_json(report);
        return EXIT_SUCCESS;
    }
    size_t changes = print_keys(report, "applied", "Applied: ");
    changes += print_keys(report, "needs_restart", "Not applied until a restart: ");
    if (changes == 0) {
        puts("Nothing has changed.");
    }
    print_keys(report, "overridden", "Overridden by a flag or a variable: ");
    json_decref(report);
    return EXIT_SUCCESS;
}
