#include "cli/store/place.h"

#include "node/settings/settings.h"
#include "node/supervisor/private_redis.h"

#include <errno.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void take_flag(settings *sources, const flag_table *table, const char *name, const char *value) {
    for (const node_option *option = option_table; value && option < option_table + option_count; option++) {
        failure why;
        if (strcmp(option_flag(option).text, name) == 0 &&
            !settings_take_flag(sources, option, (char *)value, &why)) {
            flags_reject(table, "%s: %s", name, why.text);
        }
    }
}

bool store_place_find(store_place *place, const flag_table *table, failure *why) {
    signal(SIGPIPE, SIG_IGN);
    settings sources;
    settings_init(&sources, place->config);
    if (!settings_take_variables(&sources, why)) {
        return false;
    }
    take_flag(&sources, table, "--data-dir", place->data_dir);
    take_flag(&sources, table, "--redis", place->redis);
    if (!settings_read_file(&sources, &place->options, why)) {
        return false;
    }
    settings_override(&sources, &place->options);
    place->is_private = options_want_private_redis(&place->options);
    return true;
}

static bool connect_to_redis(store_place *place, failure *why) {
    bool is_new = place->server.pid > 0;
    failure cause;
    place->errand = errand_open(&place->options.redis, is_new ? &place->server : NULL, &cause);
    if (!place->errand && is_new) {
        return FAIL(why, "%s; see %s/" PRIVATE_REDIS_LOG, cause.text, place->options.data_dir.text);
    }
    return place->errand || FAIL(why, "cannot use Redis at %.200s: %s",
                                 store_address_format(&place->options.redis).text, cause.text);
}

/* Files that root made there would keep the service from starting. */
static bool check_owner(const char *folder, failure *why) {
    struct stat facts;
    if (stat(folder, &facts) != 0 || facts.st_uid == geteuid()) {
        return true;
    }
    const struct passwd *owner = getpwuid(facts.st_uid);
    return FAIL(why, "the data folder %s belongs to %s; run this as that user", folder,
                owner ? owner->pw_name : "somebody else");
}

bool store_place_occupy(store_place *place, failure *why) {
    if (!place->is_private) {
        return connect_to_redis(place, why);
    }
    const char *folder = place->options.data_dir.text;
    data_folder locks;
    return check_owner(folder, why) && data_folder_open(&locks, &place->options, why) &&
           private_redis_address(&place->options.redis, folder, why) &&
           private_redis_start(&place->server, folder, &locks, why) && connect_to_redis(place, why);
}

bool store_place_visit(store_place *place, failure *why) {
    if (!place->is_private) {
        return connect_to_redis(place, why);
    }
    const char *folder = place->options.data_dir.text;
    file_path own;
    if (!file_join(&own, folder, DATA_REDIS, why)) {
        return false;
    }
    if (access(own.text, X_OK) != 0) {
        return FAIL(why, "cannot use the private Redis in %s: %s; pass the node's --config, as its user",
                    folder, strerror(errno));
    }
    return private_redis_address(&place->options.redis, folder, why) &&
           (connect_to_redis(place, why) || store_place_occupy(place, why));
}

bool store_place_leave(store_place *place, failure *why) {
    errand_close(place->errand);
    place->errand = NULL;
    child_ending ending;
    child_signal(&place->server, SIGTERM);
    return !child_wait(&place->server, &ending) || ending.clean ||
           FAIL(why, "redis-server %s; see %s/" PRIVATE_REDIS_LOG, ending.text, place->options.data_dir.text);
}
