#include "node/options.h"

#include "base/memory.h"
#include "base/text.h"
#include "hall/record.h"

#include <assert.h>
#include <inttypes.h>
#include <pwd.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
#define AT(field) offsetof(node_options, field)

enum {
    LARGEST_LIMIT = 1000000,
    LONGEST_RETENTION_DAYS = 36500,
    LONGEST_DRAIN_SECONDS = 86400,
};

const node_option option_table[] = {
    {"server", "listen", "--listen", "HOST:PORT", "where players connect; port 0 picks a free one",
     "127.0.0.1:8080", OPTION_ADDRESS, AT(listen)},
    {"server", "admin_listen", "--admin-listen", "HOST:PORT", "where health, status and metrics are served",
     "127.0.0.1:8081", OPTION_ADDRESS, AT(admin_listen)},
    {"server", "public_url", "--public-url", "URL", "the address that players use, when behind a proxy", NULL,
     OPTION_URL, AT(public_url)},
    {"server", "node_name", "--node-name", "NAME", "names this node in socket URLs (made up once, and kept)",
     NULL, OPTION_NAME, AT(node_name)},
    {"server", "data_dir", "--data-dir", "DIR",
     "where data is kept ($XDG_DATA_HOME/arena, or ~/.local/share/arena)", NULL, OPTION_PATH, AT(data_dir)},
    {"server", "redis", "--redis", "URL",
     "redis://[USER][:PASSWORD]@HOST:PORT/DB or unix:///PATH?db=N (a private server)", NULL, OPTION_REDIS,
     AT(redis)},
    {"server", "workers", "--workers", "N", "processes that run matches (one a core)", NULL, OPTION_NUMBER,
     AT(workers), 1, NODE_MAX_WORKERS},
    {"server", "plugin_dir", "--plugin-dir", "DIR",
     "a watched folder of fighters and brains; may be repeated", NULL, OPTION_PATHS, AT(plugin_dirs)},
    {"server", "stage_dir", "--stage-dir", "DIR", "a watched folder of stages and levels; may be repeated",
     NULL, OPTION_PATHS, AT(stage_dirs)},
    {"server", "exhibitions", "--exhibitions", "N", "matches between bots, kept running for spectators", "2",
     OPTION_NUMBER, AT(exhibitions), 0, NODE_MAX_EXHIBITIONS},
    {"server", "drain_seconds", "--drain-seconds", "N",
     "how long a stop waits for matches that no other node can run", "300", OPTION_NUMBER, AT(drain_seconds),
     0, LONGEST_DRAIN_SECONDS},
    {"retention", "keep_replays_days", "--keep-replays-days", "N",
     "how long people's replays are kept; 0: for good", "0", OPTION_NUMBER, AT(keep_replays_days), 0,
     LONGEST_RETENTION_DAYS},
    {"retention", "keep_exhibitions", "--keep-exhibitions", "N",
     "how many finished matches between bots are kept", "200", OPTION_NUMBER, AT(keep_exhibitions), 1,
     LARGEST_LIMIT},
    {"limits", "max_matches", "--max-matches", "N", "live matches on this node", "2000", OPTION_NUMBER,
     AT(max_matches), 1, LARGEST_LIMIT},
    {"limits", "max_connections", "--max-connections", "N", "connections to this node's public port", "10000",
     OPTION_NUMBER, AT(max_connections), 1, LARGEST_LIMIT},
};

const size_t option_count = COUNT_OF(option_table);

static int64_t count_cores(void) {
    cpu_set_t usable;
    int64_t cores = sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : NODE_MAX_WORKERS;
    return cores < NODE_MAX_WORKERS ? cores : NODE_MAX_WORKERS;
}

/* Stays empty for a user who has no home. */
static void find_data_dir(file_path *path) {
    failure ignored;
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/') {
        file_join(path, data_home, "arena", &ignored);
        return;
    }
    const char *home = getenv("HOME");
    if (!home || !home[0]) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : NULL;
    }
    if (home) {
        file_join(path, home, ".local/share/arena", &ignored);
    }
}

void options_set_defaults(node_options *options) {
    memset(options, 0, sizeof *options);
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        failure why;
        bool valid = !option->initial || options_set(options, option, option->initial, &why);
        assert(valid);
    }
    options->workers = count_cores();
    find_data_dir(&options->data_dir);
}

bool options_is_node_name(const char *name) {
    size_t length = strlen(name);
    return length > 0 && length < NODE_NAME_BYTES && strspn(name, NAME_CHARACTERS) == length;
}

static bool set_name(char *name, const char *value, failure *why) {
    if (strcmp(value, MATCH_WATCH_NAME) == 0) {
        return FAIL(why,
                    "\"%s\" is taken by the spectators' URLs, " MATCH_WATCH_PATH "MATCH; choose another name",
                    value);
    }
    if (value[0] && !options_is_node_name(value)) {
        return FAIL(why, "\"%s\" is not up to %d letters, digits, - and _", value, NODE_NAME_BYTES - 1);
    }
    return text_copy(name, NODE_NAME_BYTES, value);
}

static bool set_url(char *url, const char *value, failure *why) {
    const char *after_https = text_after(value, "https://");
    const char *host = after_https ? after_https : text_after(value, "http://");
    if (value[0] && (!host || !host[0] || host[0] == '/' || strpbrk(host, " \t\r\n?#@"))) {
        return FAIL(why, "it must look like https://HOST/ or https://HOST/PATH/");
    }
    const char *slash = !value[0] || text_ends_with(value, "/") ? "" : "/";
    return snprintf(url, NODE_URL_BYTES, "%s%s", value, slash) < NODE_URL_BYTES ||
           FAIL(why, "it is longer than %d bytes", NODE_URL_BYTES - 1);
}

static bool set_path(file_path *path, const char *value, failure *why) {
    return (value[0] && TEXT_COPY(path->text, value)) || FAIL(why, "the path is empty or too long");
}

static bool add_path(option_paths *paths, const char *value, failure *why) {
    if (!value[0]) {
        paths->count = 0;
        return true;
    }
    if (paths->count == NODE_MAX_FOLDERS) {
        return FAIL(why, "it may be given at most %d times", NODE_MAX_FOLDERS);
    }
    return set_path(&paths->items[paths->count++], value, why);
}

static bool set_redis(store_address *address, const char *value, failure *why) {
    *address = (store_address){0};
    return !value[0] || store_address_parse(address, value, why);
}

bool options_set(node_options *options, const node_option *option, const char *value, failure *why) {
    void *field = (char *)options + option->offset;
    switch (option->kind) {
    case OPTION_ADDRESS:
        return net_address_parse(field, value, why);
    case OPTION_URL:
        return set_url(field, value, why);
    case OPTION_NAME:
        return set_name(field, value, why);
    case OPTION_PATH:
        return set_path(field, value, why);
    case OPTION_PATHS:
        return add_path(field, value, why);
    case OPTION_REDIS:
        return set_redis(field, value, why);
    default:
        return text_to_number(value, option->minimum, option->maximum, field) ||
               FAIL(why, "\"%s\" is not a whole number from %" PRId64 " to %" PRId64, value, option->minimum,
                    option->maximum);
    }
}

bool options_want_private_redis(const node_options *options) {
    return !options->redis.host[0] && !options->redis.socket.text[0];
}

static void print_line(buffer *text, const node_option *option, const char *value) {
    buffer_printf(text, "%s =%s%s\n", option->key, value[0] ? " " : "", value);
}

static void print_paths(buffer *text, const node_option *option, const option_paths *paths) {
    if (paths->count == 0) {
        print_line(text, option, "");
    }
    for (int i = 0; i < paths->count; i++) {
        print_line(text, option, paths->items[i].text);
    }
}

static void print_option(const node_options *options, const node_option *option, buffer *text) {
    const void *field = (const char *)options + option->offset;
    switch (option->kind) {
    case OPTION_ADDRESS:
        print_line(text, option, net_address_format(field).text);
        break;
    case OPTION_PATHS:
        print_paths(text, option, field);
        break;
    case OPTION_REDIS:
        print_line(text, option, options_want_private_redis(options) ? "" : store_address_format(field).text);
        break;
    case OPTION_NUMBER:
        buffer_printf(text, "%s = %" PRId64 "\n", option->key, *(const int64_t *)field);
        break;
    default:
        print_line(text, option, field);
    }
}

void options_print(const node_options *options, buffer *text) {
    for (size_t i = 0; i < option_count; i++) {
        if (i == 0 || strcmp(option_table[i].section, option_table[i - 1].section) != 0) {
            buffer_printf(text, "%s[%s]\n", i == 0 ? "" : "\n", option_table[i].section);
        }
        print_option(options, &option_table[i], text);
    }
}
