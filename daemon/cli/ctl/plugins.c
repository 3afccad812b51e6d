/* arena ctl plugins, disable and enable */
#include "base/clock.h"
#include "base/json_text.h"
#include "cli/common/admin_client.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"
#include "sim/descriptor.h"
#include "sim/text.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum {
    POLL_MS = 10
};

/* With an id, only the plugins that have it. */
static void print_list(const json_t *list, const char *id) {
    size_t index = 0;
    const json_t *each = NULL;
    json_array_foreach(json_object_get(list, "plugins"), index, each) {
        if (id && strcmp(json_text_at(each, "id"), id) != 0) {
            continue;
        }
        printf("%-8s %-16s %s  %-12s %s\n", json_text_at(each, "kind"), json_text_at(each, "id"),
               json_text_at(each, "version"), json_text_at(each, "state"),
               json_is_true(json_object_get(each, "bundled")) ? "bundled" : json_text_at(each, "file"));
        if (*json_text_at(each, "cause")) {
            printf("  %s\n", json_text_at(each, "cause"));
        }
    }
    json_array_foreach(id ? NULL : json_object_get(list, "refused"), index, each) {
        printf("refused  %s\n  %s\n", json_text_at(each, "file"), json_text_at(each, "cause"));
    }
}

static int show(json_t *list, const char *id, bool as_json, const failure *why) {
    if (!list) {
        return command_fail(why);
    }
    if (as_json) {
        command_print_json(list);
    } else {
        print_list(list, id);
        json_decref(list);
    }
    return EXIT_SUCCESS;
}

int command_ctl_plugins(int argc, char **argv) {
    const char *address = DEFAULT_ADMIN;
    bool as_json = false;
    const flag flags[] = {ADMIN_FLAG(&address), {"--json", NULL, "print JSON", .on = &as_json}, {0}};
    flags_parse(&(flag_table){"arena ctl plugins",
                              "Lists a running node's plugins, and the files that it refused.", flags},
                argc, argv);
    failure why;
    return show(admin_ask(address, "GET", "/plugins", &why), NULL, as_json, &why);
}

static json_t *wait_for_workers(json_t *list, const char *address, failure *why) {
    int64_t deadline_ns = clock_monotonic_ns() + ADMIN_TIMEOUT_SECONDS * NS_PER_SECOND;
    while (list && !json_is_true(json_object_get(list, "settled"))) {
        json_decref(list);
        if (clock_monotonic_ns() > deadline_ns) {
            failure_set(why, "the change is made, but a worker has not taken it up in %d s",
                        ADMIN_TIMEOUT_SECONDS);
            return NULL;
        }
        uv_sleep(POLL_MS);
        list = admin_ask(address, "GET", "/plugins", why);
    }
    return list;
}

static int rule(const char *command, const char *summary, int argc, char **argv) {
    const char *address = DEFAULT_ADMIN;
    const char *id = NULL;
    bool as_json = false;
    const flag flags[] = {{"ID", NULL, "a fighter's or a brain's", .text = &id},
                          ADMIN_FLAG(&address),
                          {"--json", NULL, "print every plugin as JSON", .on = &as_json},
                          {0}};
    const flag_table table = {command, summary, flags};
    flags_parse(&table, argc, argv);
    if (!sim_text_is_id(id)) {
        flags_reject(&table, "an id is 1 to 31 lower-case letters, digits, - or _");
    }
    char path[2 * SIM_ID_BYTES];
    snprintf(path, sizeof path, "/plugins/%s/%s", id, strrchr(command, ' ') + 1);
    failure why;
    return show(wait_for_workers(admin_ask(address, "POST", path, &why), address, &why), id, as_json, &why);
}

int command_ctl_disable(int argc, char **argv) {
    return rule("arena ctl disable", "Keeps a fighter or a brain out of new matches, also after a restart.",
                argc, argv);
}

int command_ctl_enable(int argc, char **argv) {
    return rule("arena ctl enable", "Puts a disabled or quarantined plugin back in play.", argc, argv);
}
