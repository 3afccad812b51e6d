/* arena store restore. A Redis with an append-only file ignores a snapshot, and a shared one holds other
 * data too, so the backup is loaded into a scratch server, and Arena's keys are copied from there. */
#include "store/restore.h"
#include "cli/common/commands.h"
#include "cli/store/place.h"
#include "node/supervisor/private_redis.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct scratch {
    file_path folder;
    child server;
    errand *errand;
} scratch;

static bool load_backup(scratch *backup, const char *path, failure *why) {
    file_path whole;
    if (!realpath(path, whole.text) || access(whole.text, R_OK) != 0) {
        return FAIL(why, "%s", strerror(errno));
    }
    store_address address;
    if (!file_make_temporary_folder(&backup->folder, "arena-restore", why) ||
        !private_redis_address(&address, backup->folder.text, why) ||
        !private_redis_start_scratch(&backup->server, backup->folder.text, whole.text, why)) {
        return false;
    }
    failure cause;
    backup->errand = errand_open(&address, &backup->server, &cause);
    return backup->errand ||
           FAIL(why, "%s; it is damaged, no backup, or from a newer Redis (redis-check-rdb says which)",
                cause.text);
}

static void drop_backup(scratch *backup) {
    errand_close(backup->errand);
    child_ending ending;
    child_signal(&backup->server, SIGKILL);
    child_wait(&backup->server, &ending);
    if (backup->folder.text[0]) {
        file_remove_tree(backup->folder.text);
    }
}

static bool restore(store_place *place, const char *path, int database, bool may_replace,
                    restore_contents *contents, failure *why) {
    scratch backup = {0};
    bool restored = false;
    if (!load_backup(&backup, path, why) || !restore_prepare(backup.errand, database, why)) {
        failure_add_context(why, "cannot restore %s", path);
    } else if (store_place_occupy(place, why)) {
        restored = restore_copy(backup.errand, place->errand, contents, may_replace, why);
        if (!restored) {
            failure_add_context(why, "cannot restore into %.200s",
                                place->is_private ? place->options.data_dir.text
                                                  : store_address_format(&place->options.redis).text);
        }
    }
    drop_backup(&backup);
    failure later;
    return store_place_leave(place, restored ? why : &later) && restored;
}

int command_store_restore(int argc, char **argv) {
    static store_place place;
    const char *path = NULL;
    bool may_replace = false;
    int64_t database = RESTORE_ONLY_DATABASE;
    const flag flags[] = {{"FILE", NULL, "a backup, or any Redis snapshot with Arena's data", .text = &path},
                          STORE_PLACE_FLAGS(&place),
                          {"--replace", NULL, "delete the Arena data that is there", .on = &may_replace},
                          {"--from-db", "N", "the snapshot's database, if several have Arena's data",
                           .number = &database, .maximum = RESTORE_MAX_DATABASES - 1},
                          {0}};
    flag_table table = {"arena store restore",
                        "Copies a backup into a private or a shared Redis, whose nodes must be stopped.",
                        flags};
    flags_parse(&table, argc, argv);
    failure why;
    restore_contents contents = {0};
    bool restored = store_place_find(&place, &table, &why) &&
                    restore(&place, path, (int)database, may_replace, &contents, &why);
    if (!restored) {
        return command_fail(&why);
    }
    printf("Restored %s. Accounts: %" PRId64 ", replays: %" PRId64 ", live matches: %" PRId64 "\n", path,
           contents.accounts, contents.replays, contents.live_matches);
    return EXIT_SUCCESS;
}
