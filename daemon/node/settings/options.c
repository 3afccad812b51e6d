#include "node/settings/options.h"

#include "base/memory.h"
#include "net/origin.h"
#include "node/settings/option_values.h"
#include "node/settings/trust.h"
#include "proto/messages.h"

#include <assert.h>
#include <ctype.h>
#include <pwd.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
#define AT(field) offsetof(node_options, field), sizeof(((node_options *)NULL)->field)

enum {
    LARGEST_LIMIT = 1000000,
    LARGEST_QUEUE_BYTES = 16 << 20,
    LEAST_MESSAGE_BYTES = 512, /* the longest that the game sends must fit */
    LEAST_MESSAGES_PER_SECOND = 10,
    LONGEST_HANDSHAKE_SECONDS = 120,
    LONGEST_PING_SECONDS = 600,
    LONGEST_RETENTION_DAYS = 36500,
    LONGEST_DRAIN_SECONDS = 86400,
    SHORTEST_TOKEN_BYTES = 16,
};

static const char *const log_formats[] = {"text", "json", NULL};
static const char *const log_levels[] = {"debug", "info", "warning", "error", NULL};

/* It has to fit in an HTTP header. */
static bool check_token(const char *token, failure *why) {
    for (; *token; token++) {
        if (!isgraph((unsigned char)*token)) {
            return FAIL(why, "it may hold only ASCII letters, digits and punctuation");
        }
    }
    return true;
}

/* Keep each section's rows together. After a change, run `arenad --sample-config >config/arenad.conf`, and
 * give the option its row in docs/settings.md. */
const node_option option_table[] = {
    {"server", "listen", "HOST:PORT", "where players connect; port 0 picks a free one", "127.0.0.1:8080",
     OPTION_ADDRESS, AT(listen), .note = "0.0.0.0 opens the game to the network."},
    {"server", "admin_listen", "HOST:PORT", "where health, status and metrics are served", "127.0.0.1:8081",
     OPTION_ADDRESS, AT(admin_listen), .note = "Anything but loopback needs admin_token."},
    {"server", "admin_token", "TOKEN", "what the admin port asks for; at least 16 characters", NULL,
     OPTION_SECRET, AT(admin_token), SHORTEST_TOKEN_BYTES, .is_live = true, .check = check_token,
     .note = "Make one with: openssl rand -hex 24"},
    {"server", "public_url", "URL", "the address that players use, when behind a proxy", NULL, OPTION_URL,
     AT(public_url), .example = "https://arena.example.com/"},
    {"server", "node_name", "NAME", "names this node in socket URLs (made up once, and kept)", NULL,
     OPTION_NAME, AT(node_name), .example = "east-1",
     .note = "A proxy routes ws/NODE/... by it. It cannot be \"watch\"."},
    {"server", "data_dir", "DIR", "where data is kept ($XDG_DATA_HOME/arena, or ~/.local/share/arena)", NULL,
     OPTION_PATH, AT(data_dir), .example = "/var/lib/arena",
     .note = "It holds the private Redis, results that wait for Redis, and copies of the plugins."},
    {"server", "redis", "URL",
     "a Redis: redis://[USER][:PASSWORD]@HOST:PORT/DB or unix:///PATH?db=N (a private server)", NULL,
     OPTION_REDIS, AT(redis), .example = "redis://127.0.0.1:6379/0",
     .note = "A password is safer here than in a flag."},
    {"server", "workers", "N", "processes that run matches (one a core)", NULL, OPTION_NUMBER, AT(workers), 1,
     NODE_MAX_WORKERS, .example = "4"},
    {"server", "plugin_dir", "DIR", "a watched folder of fighters and brains; may be repeated", NULL,
     OPTION_PATHS, AT(plugin_dirs), .example = "/var/lib/arena-plugins",
     .note = "Plugins are native code, and run with arenad's rights."},
    {"server", "stage_dir", "DIR", "a watched folder of stages and levels; may be repeated", NULL,
     OPTION_PATHS, AT(stage_dirs), .example = "/var/lib/arena-stages",
     .note = "Its .stage and .gauntlet files add to the bundled ones, or replace them."},
    {"server", "exhibitions", "N", "matches between bots, kept running for spectators", "2", OPTION_NUMBER,
     AT(exhibitions), 0, NODE_MAX_EXHIBITIONS, .is_live = true,
     .note = "They do not count towards max_matches."},
    {"server", "drain_seconds", "N", "how long a stop waits for matches that no other node can run", "300",
     OPTION_NUMBER, AT(drain_seconds), 0, LONGEST_DRAIN_SECONDS, UNIT_SECONDS, .is_live = true},
    {"log", "log_format", "text|json", "how the log is written", "text", OPTION_CHOICE, AT(log.format),
     .is_live = true, .choices = log_formats},
    {"log", "log_level", "LEVEL", "the lowest level that is logged", "info", OPTION_CHOICE, AT(log.level),
     .is_live = true, .choices = log_levels},
    {"log", "log_matches", "LEVEL", "the level of the lines on a match's start and end", "info",
     OPTION_CHOICE, AT(log.match_level), .is_live = true, .choices = log_levels,
     .note = "Those of the server's own exhibitions are always debug."},
    {"retention", "keep_replays_days", "N", "how long people's replays are kept; 0: for good", "0",
     OPTION_NUMBER, AT(keep_replays_days), 0, LONGEST_RETENTION_DAYS, UNIT_DAYS, .is_live = true,
     .note = "A match's result stays when its replay goes."},
    {"retention", "keep_results_days", "N", "how long people's matches are kept at all; 0: for good", "0",
     OPTION_NUMBER, AT(keep_results_days), 0, LONGEST_RETENTION_DAYS, UNIT_DAYS, .is_live = true,
     .note = "Ratings, counts of wins and progress stay."},
    {"retention", "keep_guest_results_days", "N",
     "how long matches with no account in them are kept; 0: as others", "0", OPTION_NUMBER,
     AT(keep_guest_results_days), 0, LONGEST_RETENTION_DAYS, UNIT_DAYS, .is_live = true},
    {"retention", "keep_exhibitions", "N", "how many finished matches between bots are kept", "200",
     OPTION_NUMBER, AT(keep_exhibitions), 1, LARGEST_LIMIT, .is_live = true},
    {"limits", "max_matches", "N", "live matches on this node", "2000", OPTION_NUMBER, AT(max_matches), 1,
     LARGEST_LIMIT, .is_live = true, .note = "Past it, new players are told that the server is full."},
    {"limits", "max_connections", "N", "connections to this node's public port", "10000", OPTION_NUMBER,
     AT(max_connections), 1, LARGEST_LIMIT, .is_live = true, .note = "Past it, new ones get status 503."},
    {"limits", "max_message_bytes", "N", "the size of a client's message", "1024", OPTION_NUMBER,
     AT(sockets.message_bytes), LEAST_MESSAGE_BYTES, PROTO_MAX_CLIENT_MESSAGE_BYTES, UNIT_BYTES,
     .is_live = true},
    {"limits", "max_messages_per_second", "N", "messages from one socket", "500", OPTION_NUMBER,
     AT(sockets.messages_per_second), LEAST_MESSAGES_PER_SECOND, LARGEST_LIMIT, .is_live = true,
     .note = "Four seconds' worth may come at once. A player sends up to 60 a second for each seat."},
    {"limits", "max_queued_bytes", "N", "messages that wait for a slow reader", "65536", OPTION_NUMBER,
     AT(sockets.queued_bytes), PROTO_MAX_SERVER_MESSAGE_BYTES, LARGEST_QUEUE_BYTES, UNIT_BYTES,
     .is_live = true},
    {"limits", "handshake_seconds", "N", "for a request's headers, and again for a socket's first message",
     "10", OPTION_NUMBER, AT(sockets.handshake_seconds), 1, LONGEST_HANDSHAKE_SECONDS, UNIT_SECONDS,
     .is_live = true},
    {"limits", "ping_seconds", "N", "of silence before a socket is pinged, and again before it is closed",
     "20", OPTION_NUMBER, AT(sockets.ping_seconds), 1, LONGEST_PING_SECONDS, UNIT_SECONDS, .is_live = true},
    {"limits", "max_per_address", "N", "connections from one address; 0: no limits by address at all", "512",
     OPTION_NUMBER, AT(by_address.connections), 0, LARGEST_LIMIT, .is_live = true,
     .note = "An IPv6 /64 counts as one address. The defaults let 50 people play behind one."},
    {"limits", "max_matches_per_address", "N", "live matches that one address has started; 0: any", "100",
     OPTION_NUMBER, AT(by_address.live_matches), 0, LARGEST_LIMIT, .is_live = true},
    {"limits", "matches_per_hour", "N", "new matches from one address; 0: any", "2000", OPTION_NUMBER,
     AT(by_address.matches), 0, LARGEST_LIMIT, .is_live = true,
     .note = "Of this and the next three, an hour's worth may come at once."},
    {"limits", "accounts_per_hour", "N", "new accounts from one address; 0: any", "150", OPTION_NUMBER,
     AT(by_address.accounts), 0, LARGEST_LIMIT, .is_live = true},
    {"limits", "rooms_per_hour", "N", "new rooms from one address; 0: any", "600", OPTION_NUMBER,
     AT(by_address.rooms), 0, LARGEST_LIMIT, .is_live = true},
    {"limits", "guesses_per_hour", "N", "wrong recovery codes and room codes from one address; 0: any", "300",
     OPTION_NUMBER, AT(by_address.guesses), 0, LARGEST_LIMIT, .is_live = true},
    {"limits", "trusted_proxies", "RANGES", "proxies whose X-Forwarded-For is believed", NULL, OPTION_LIST,
     AT(trusted_proxies), .is_live = true, .check = trust_check_proxy, .example = "127.0.0.1, 10.0.0.0/8",
     .note = "Behind a proxy that is not named here, all players count as one address."},
    {"limits", "allowed_origins", "ORIGINS", "other sites whose pages may open sockets and frame the game",
     NULL, OPTION_LIST, AT(allowed_origins), .is_live = true, .check = net_origin_check,
     .example = "https://overlay.example.com", .note = "A star allows any."},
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
        bool valid = !option->initial || option_set(options, option, option->initial, &why);
        assert(valid);
    }
    options->workers = count_cores();
    find_data_dir(&options->data_dir);
}

bool options_is_node_name(const char *name) {
    size_t length = strlen(name);
    return length > 0 && length < NODE_NAME_BYTES && strspn(name, NAME_CHARACTERS) == length;
}

bool options_protect_admin(const node_options *options, const net_address *address, failure *why) {
    return options->admin_token[0] || net_host_is_loopback(address->host) ||
           FAIL(why,
                "the admin port at %s is not on loopback, so it needs a token; set admin_token or "
                "ARENA_ADMIN_TOKEN",
                net_address_format(address).text);
}

bool options_want_private_redis(const node_options *options) {
    return !options->redis.host[0] && !options->redis.socket.text[0];
}

static option_name spell(const char *prefix, const node_option *option, char gap, bool in_capitals) {
    option_name name;
    snprintf(name.text, sizeof name.text, "%s%s", prefix, option->key);
    for (char *at = name.text + strlen(prefix); *at; at++) {
        int letter = in_capitals ? toupper((unsigned char)*at) : *at;
        *at = (char)(*at == '_' ? gap : letter);
    }
    return name;
}

option_name option_flag(const node_option *option) {
    return spell("--", option, '-', false);
}

option_name option_variable(const node_option *option) {
    return spell(OPTION_VARIABLE_PREFIX, option, '_', true);
}
