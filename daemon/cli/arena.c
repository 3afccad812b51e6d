/* The `arena` program: finds the subcommand, and runs it. */
#include "base/memory.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct command {
    const char *group;
    const char *name; /* NULL when the group is the whole name */
    const char *summary;
    int (*run)(int argc, char **argv);
} command;

static const command commands[] = {
    {"sim", NULL, "run matches with no network, as fast as possible", command_sim},
    {"plugin", "new", "start a fighter or a brain of your own", command_plugin_new},
    {"plugin", "dev", "play it in a browser, and build it again on each save", command_plugin_dev},
    {"plugin", "build", "make its one file to ship", command_plugin_build},
    {"plugin", "list", "list the fighters and brains", command_plugin_list},
    {"plugin", "check", "look for every kind of mistake in a plugin file", command_plugin_check},
    {"plugin", "frames", "print a fighter's frame data", command_plugin_frames},
    {"plugin", "sheet", "draw a fighter's key poses and boxes as SVG", command_plugin_sheet},
    {"plugin", "graph", "print the state machine and a fighter's combo tree for Graphviz",
     command_plugin_graph},
    {"stage", "check", "find the mistakes in stage and gauntlet files", command_stage_check},
    {"replay", "info", "say what match a replay holds", command_replay_info},
    {"replay", "verify", "step through a replay and compare its hashes", command_replay_verify},
    {"replay", "inputs", "print a replay's inputs as a script for arena sim", command_replay_inputs},
    {"store", "backup", "save a snapshot of a node's Redis", command_store_backup},
    {"store", "restore", "copy a backup into a private or a shared Redis", command_store_restore},
    {"bench", NULL, "play duels on a running service, and measure it", command_bench},
    {"ctl", "status", "say how a running node is doing", command_ctl_status},
    {"ctl", "drain", "hand a node's matches to the other nodes", command_ctl_drain},
    {"ctl", "reload", "have a node read its config file again", command_ctl_reload},
    {"ctl", "plugins", "list a running node's plugins", command_ctl_plugins},
    {"ctl", "disable", "keep a plugin out of new matches", command_ctl_disable},
    {"ctl", "enable", "put a disabled or quarantined plugin back in play", command_ctl_enable},
    {"ctl", "kick", "close the sockets of a player or an address", command_ctl_kick},
    {"ctl", "ban", "keep a player or an address out", command_ctl_ban},
    {"ctl", "unban", "lift a ban", command_ctl_unban},
    {"ctl", "bans", "list the bans", command_ctl_bans},
};

int command_fail(const failure *why) {
    fprintf(stderr, "arena: %s\n", why->text);
    return EXIT_FAILURE;
}

void command_print_json(json_t *value) {
    enum {
        SIGNIFICANT_DIGITS = 9
    };
    json_dumpf(value, stdout, JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    putchar('\n');
    json_decref(value);
}

static void print_help(FILE *stream, const char *group) {
    fprintf(stream, "Usage: arena COMMAND [flags]\n\n");
    for (const command *entry = commands; entry < commands + COUNT_OF(commands); entry++) {
        if (!group || strcmp(group, entry->group) == 0) {
            fprintf(stream, "  %-6s %-8s %s\n", entry->group, entry->name ? entry->name : "", entry->summary);
        }
    }
    fprintf(stream, "\nEach command answers --help. arena --version prints the version.\n");
}

static bool asks_for_help(const char *argument) {
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static int run(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "";
    const char *second = argc > 2 ? argv[2] : "";
    if (strcmp(first, "--version") == 0) {
        printf("arena %s\n", ARENA_VERSION);
        return EXIT_SUCCESS;
    }
    const char *group = NULL;
    for (const command *entry = commands; entry < commands + COUNT_OF(commands); entry++) {
        if (strcmp(first, entry->group) != 0) {
            continue;
        }
        group = entry->group;
        if (!entry->name || strcmp(second, entry->name) == 0) {
            int used = entry->name ? 3 : 2;
            return entry->run(argc - used, argv + used);
        }
    }
    const char *unknown = group ? second : first;
    if (asks_for_help(unknown)) {
        print_help(stdout, group);
        return EXIT_SUCCESS;
    }
    if (*unknown) {
        fprintf(stderr, "arena: unknown command \"%s\"\n", unknown);
    }
    print_help(stderr, group);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "arena: cannot write the output: %s\n", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
