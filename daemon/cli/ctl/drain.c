/* arena ctl drain */
#include "cli/common/admin_client.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"

#include <stdlib.h>
#include <uv.h>

enum {
    POLL_MS = 100
};

static json_int_t count_matches(const json_t *status) {
    json_int_t matches = 0;
    size_t index = 0;
    const json_t *worker = NULL;
    json_array_foreach(json_object_get(status, "workers"), index, worker) {
        matches += json_integer_value(json_object_get(worker, "matches"));
    }
    return matches;
}

/* The node's own drain_seconds bounds the wait. */
static json_t *wait_until_empty(json_t *status, const char *address, failure *why) {
    json_int_t told = 0;
    while (status && count_matches(status) > 0) {
        if (count_matches(status) != told) {
            told = count_matches(status);
            fprintf(stderr, "matches left: %" JSON_INTEGER_FORMAT "\n", told);
        }
        bool is_draining = json_is_true(json_object_get(status, "draining"));
        json_decref(status);
        if (!is_draining) {
            failure_set(why, "the drain was cancelled");
            return NULL;
        }
        uv_sleep(POLL_MS);
        status = admin_ask(address, "GET", "/status", why);
    }
    return status;
}

int command_ctl_drain(int argc, char **argv) {
    const char *address = DEFAULT_ADMIN;
    bool cancels = false;
    bool as_json = false;
    const flag flags[] = {{"--cancel", NULL, "have the node take matches again", .on = &cancels},
                          ADMIN_FLAG(&address),
                          {"--json", NULL, "print the node's status as JSON", .on = &as_json},
                          {0}};
    flags_parse(
        &(flag_table){"arena ctl drain",
                      "Hands a node's matches to the other nodes, and waits until it has none. The node "
                      "stays up, and takes no more.",
                      flags},
        argc, argv);
    failure why;
    json_t *status = admin_ask(address, "POST", cancels ? "/drain/cancel" : "/drain", &why);
    status = cancels ? status : wait_until_empty(status, address, &why);
    if (!status) {
        return command_fail(&why);
    }
    if (as_json) {
        command_print_json(status);
    } else {
        puts(cancels ? "The node takes matches again." : "The node has no matches, and takes none.");
        json_decref(status);
    }
    return EXIT_SUCCESS;
}
