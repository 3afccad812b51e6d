/* arena store backup */
#include "cli/common/commands.h"
#include "cli/store/place.h"
#include "store/keys.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_ARGUMENTS = 12,
    LAST_WORDS_BYTES = 200,
};

/* What a tool printed last, as one line. */
static void fail_with_last_words(int output, const char *tool, failure *why) {
    char words[LAST_WORDS_BYTES + 1] = "";
    off_t size = lseek(output, 0, SEEK_END);
    ssize_t got =
        pread(output, words, LAST_WORDS_BYTES, size > LAST_WORDS_BYTES ? size - LAST_WORDS_BYTES : 0);
    for (ssize_t i = 0; i < got; i++) {
        if (words[i] == '\n' || words[i] == '\r') {
            words[i] = i == got - 1 ? '\0' : ' ';
        }
    }
    failure_set(why, "%s failed: %s", tool, words);
}

static bool run_tool(const char *const *arguments, const char *folder, failure *why) {
    int output = memfd_create("output", MFD_CLOEXEC);
    if (output < 0) {
        return FAIL(why, "cannot run %s: %s", arguments[0], strerror(errno));
    }
    child_plan plan = {arguments[0], arguments, folder, output, .orphan_signal = SIGTERM};
    child tool = {0};
    child_ending ending;
    bool succeeded = child_start(&tool, &plan, why);
    if (succeeded && !(child_wait(&tool, &ending) && ending.clean && !ending.signal_number)) {
        fail_with_last_words(output, arguments[0], why);
        succeeded = false;
    }
    close(output);
    return succeeded;
}

/* Redis forks for this, so the snapshot is of one instant, and the matches play on. */
static bool fetch_snapshot(const store_address *address, const char *path, failure *why) {
    const char *arguments[MAX_ARGUMENTS] = {"redis-cli", "--rdb", path};
    const char **next = arguments + 3;
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%hu", (unsigned short)address->port);
    /* From its own folder, a socket's name is short enough for an address. */
    file_path folder = address->socket;
    char *slash = strrchr(folder.text, '/');
    if (slash) {
        *next++ = "-s";
        *next++ = address->socket.text + (slash + 1 - folder.text);
        slash[1] = 0;
    } else {
        *next++ = "-h";
        *next++ = address->host;
        *next++ = "-p";
        *next++ = port;
    }
    if (address->user[0]) {
        *next++ = "--user";
        *next++ = address->user;
    }
    /* Other users can see arguments, but not the environment. */
    unsetenv("REDISCLI_AUTH");
    if (address->user[0] || address->password[0]) {
        setenv("REDISCLI_AUTH", address->password, true);
    }
    return run_tool(arguments, slash ? folder.text : NULL, why);
}

static bool check_has_data(store_place *place, failure *why) {
    buffer schema = {0};
    bool answered = errand_ask(place->errand, COMMAND("GET", KEY_SCHEMA), &schema, why);
    bool has_data = schema.size > 0;
    buffer_free(&schema);
    return answered && (has_data || FAIL(why, "Redis at %.200s has no Arena data",
                                         store_address_format(&place->options.redis).text));
}

/* An earlier backup of that name is replaced only by a whole, checked one. */
static bool write_backup(const store_address *address, const char *path, failure *why) {
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
        return FAIL(why, "cannot write %s: it is not a file", path);
    }
    buffer name = {0};
    buffer_printf(&name, "%s.partial-XXXXXX", path);
    int file = mkostemp((char *)name.data, O_CLOEXEC);
    file_path partial;
    bool written = (file >= 0 && realpath((char *)name.data, partial.text)) ||
                   FAIL(why, "cannot write %s: %s", path, strerror(errno));
    written = written && fetch_snapshot(address, partial.text, why) &&
              run_tool((const char *[]){"redis-check-rdb", partial.text, NULL}, NULL, why) &&
              ((fsync(file) == 0 && rename(partial.text, path) == 0) ||
               FAIL(why, "cannot write %s: %s", path, strerror(errno)));
    if (file >= 0) {
        close(file);
    }
    if (file >= 0 && !written) {
        unlink((char *)name.data);
    }
    buffer_free(&name);
    return written;
}

int command_store_backup(int argc, char **argv) {
    static store_place place;
    const char *path = NULL;
    const flag flags[] = {
        {"FILE", NULL, "the snapshot to write", .text = &path}, STORE_PLACE_FLAGS(&place), {0}};
    flag_table table = {"arena store backup",
                        "Saves a snapshot of a node's Redis, whether or not the node is running.", flags};
    flags_parse(&table, argc, argv);
    failure why;
    bool saved = store_place_find(&place, &table, &why) && store_place_visit(&place, &why) &&
                 check_has_data(&place, &why) && write_backup(&place.options.redis, path, &why);
    failure later;
    if (!store_place_leave(&place, saved ? &why : &later) || !saved) {
        return command_fail(&why);
    }
    printf("Saved %s\n", path);
    return EXIT_SUCCESS;
}
