#include "node/supervisor/private_redis.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Relative to the server's own folder, whose whole path may be too long for a socket's address. */
#define SOCKET_NAME "redis.sock"
#define SNAPSHOT_NAME "backup.rdb"

/* clang-format off */
static const char *const lasting_arguments[] = {
    "redis-server",
    "--port", "0",
    "--unixsocket", SOCKET_NAME,
    "--unixsocketperm", "600",
    "--appendonly", "yes",
    "--appendfsync", "everysec",
    "--save", "",
    "--hz", "4", /* its housekeeping is much of what an idle node costs */
    "--repl-diskless-sync-delay", "0", /* or each backup would wait for others to join it */
    "--loglevel", "warning",
    NULL,
};
static const char *const scratch_arguments[] = {
    "redis-server",
    "--port", "0",
    "--unixsocket", SOCKET_NAME,
    "--dbfilename", SNAPSHOT_NAME,
    "--databases", "256",
    "--save", "",
    NULL,
};
/* clang-format on */

bool private_redis_address(store_address *address, const char *data_dir, failure *why) {
    *address = (store_address){0};
    return file_join(&address->socket, data_dir, DATA_REDIS "/" SOCKET_NAME, why);
}

/* The server and its file checker are one program, which goes by the name that it is given. Debian's
 * redis-tools has it; its redis-server adds only a link, and a system service that nobody here wants. */
static bool start_from_tools(child *process, child_plan plan) {
    plan.program = "redis-check-rdb";
    failure ignored;
    return child_start(process, &plan, &ignored);
}

static bool start(child *process, const char *const *arguments, const char *data_dir, int lock,
                  failure *why) {
    file_path folder;
    file_path log_path;
    if (!file_join(&folder, data_dir, DATA_REDIS, why) ||
        !file_join(&log_path, data_dir, PRIVATE_REDIS_LOG, why)) {
        return false;
    }
    int log_file = open(log_path.text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (log_file < 0) {
        return FAIL(why, "cannot write %s: %s", log_path.text, strerror(errno));
    }
    child_plan plan = {
        .program = arguments[0],
        .arguments = arguments,
        .folder = folder.text,
        .output = log_file,
        .passed = {lock},
        .orphan_signal = SIGTERM,
    };
    failure cause;
    bool started = child_start(process, &plan, &cause) || start_from_tools(process, plan) ||
                   FAIL(why, "%s; install it, or pass --redis URL", cause.text);
    close(log_file);
    return started;
}

bool private_redis_start(child *process, const char *data_dir, const data_folder *locks, failure *why) {
    return start(process, lasting_arguments, data_dir, locks->children_lock, why);
}

bool private_redis_start_scratch(child *process, const char *folder, const char *snapshot, failure *why) {
    file_path own;
    file_path link;
    if (!file_join(&own, folder, DATA_REDIS, why) || !file_join(&link, own.text, SNAPSHOT_NAME, why)) {
        return false;
    }
    if (mkdir(own.text, S_IRWXU) != 0 || symlink(snapshot, link.text) != 0) {
        return FAIL(why, "cannot write in %s: %s", folder, strerror(errno));
    }
    return start(process, scratch_arguments, folder, 0, why);
}
