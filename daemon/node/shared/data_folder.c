#include "node/shared/data_folder.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/token.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PRIVATE_FOLDER = 0700,
    PRIVATE_FILE = 0600,
    NAME_LENGTH = 8,
    LOCK_POLL_MS = 20,
    CHILDREN_WAIT_MS = 20000,
};

static bool make_writable(const char *path, failure *why) {
    file_path parent;
    TEXT_COPY(parent.text, path);
    for (char *slash = strchr(parent.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        mkdir(parent.text, PRIVATE_FOLDER);
        *slash = '/';
    }
    struct stat facts;
    if ((mkdir(path, PRIVATE_FOLDER) != 0 && errno != EEXIST) || stat(path, &facts) != 0) {
        return FAIL(why, "cannot make the data folder %s: %s", path, strerror(errno));
    }
    if (!S_ISDIR(facts.st_mode)) {
        return FAIL(why, "cannot use the data folder %s: it is not a folder", path);
    }
    return access(path, W_OK | X_OK) == 0 ||
           FAIL(why, "cannot write in the data folder %s: %s", path, strerror(errno));
}

static bool take_lock(int *lock, const char *folder, const char *name, int wait_ms, failure *why) {
    file_path path;
    if (!file_join(&path, folder, name, why)) {
        return false;
    }
    *lock = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    if (*lock < 0) {
        return FAIL(why, "cannot write in the data folder %s: %s", folder, strerror(errno));
    }
    for (int waited_ms = 0; flock(*lock, LOCK_EX | LOCK_NB) != 0; waited_ms += LOCK_POLL_MS) {
        if (errno != EWOULDBLOCK) {
            return FAIL(why, "cannot lock %s: %s", path.text, strerror(errno));
        }
        if (waited_ms >= wait_ms) {
            return FAIL(why, "another arenad is using the data folder %s; stop it, or pass --data-dir",
                        folder);
        }
        uv_sleep(LOCK_POLL_MS);
    }
    return true;
}

static bool make_parts(const char *folder, failure *why) {
    static const char *const parts[] = {DATA_REDIS, DATA_SPOOL, DATA_PLUGINS, DATA_FAULTS};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        file_path path;
        if (!file_join(&path, folder, parts[i], why) || !make_writable(path.text, why)) {
            return false;
        }
    }
    return true;
}

static bool settle_name(node_options *options, failure *why) {
    if (options->node_name[0]) {
        return true;
    }
    file_path path;
    if (!file_join(&path, options->data_dir.text, "node-name", why)) {
        return false;
    }
    buffer kept = {0};
    bool known = file_read(path.text, NODE_NAME_BYTES, &kept, why) && options_is_node_name((char *)kept.data);
    if (known) {
        TEXT_COPY(options->node_name, (char *)kept.data);
    } else {
        token_make(options->node_name, NAME_LENGTH, TOKEN_ALPHABET);
    }
    buffer_free(&kept);
    return known || file_write(path.text, options->node_name, NAME_LENGTH, why);
}

bool data_folder_open(data_folder *folder, node_options *options, failure *why) {
    file_path given = options->data_dir;
    char *path = options->data_dir.text;
    if (!given.text[0]) {
        return FAIL(why, "this user has no home for a data folder; pass --data-dir");
    }
    if (!make_writable(given.text, why)) {
        return false;
    }
    if (!realpath(given.text, path)) {
        return FAIL(why, "cannot use the data folder %s: %s", given.text, strerror(errno));
    }
    return take_lock(&folder->supervisor_lock, path, "arenad.lock", 0, why) &&
           take_lock(&folder->children_lock, path, "children.lock", CHILDREN_WAIT_MS, why) &&
           make_parts(path, why) && settle_name(options, why);
}
