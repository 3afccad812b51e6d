/* arenad's settings. One table drives the flags, --help, the config file and --check-config. */
#pragma once

#include "net/listener.h"
#include "store/address.h"

enum {
    NODE_MAX_WORKERS = 64,
    NODE_MAX_EXHIBITIONS = 1000,
    NODE_MAX_FOLDERS = 8,
    NODE_NAME_BYTES = 33,
    NODE_URL_BYTES = 256,
};

typedef struct option_paths {
    file_path items[NODE_MAX_FOLDERS];
    int count;
} option_paths;

/* Plain data, which workers get from their supervisor as it is. */
typedef struct node_options {
    net_address listen;
    net_address admin_listen;
    char public_url[NODE_URL_BYTES];
    char node_name[NODE_NAME_BYTES];
    file_path data_dir;
    store_address redis; /* all zeros: a private server */
    int64_t workers;
    option_paths plugin_dirs;
    option_paths stage_dirs;
    int64_t exhibitions;
    int64_t drain_seconds;
    int64_t keep_replays_days;
    int64_t keep_exhibitions;
    int64_t max_matches;
    int64_t max_connections;
} node_options;

typedef enum option_kind {
    OPTION_ADDRESS,
    OPTION_URL,
    OPTION_NAME,
    OPTION_PATH,
    OPTION_PATHS, /* may be given several times */
    OPTION_REDIS,
    OPTION_NUMBER,
} option_kind;

typedef struct node_option {
    const char *section;
    const char *key;
    const char *flag;
    const char *value; /* what --help calls it */
    const char *help;
    const char *initial; /* NULL: none, or one that depends on the machine */
    option_kind kind;
    size_t offset;
    int64_t minimum;
    int64_t maximum;
} node_option;

extern const node_option option_table[];
extern const size_t option_count;

void options_set_defaults(node_options *options);

/* The cause names neither the option nor a secret. OPTION_PATHS adds to its list, or empties it for "". */
bool options_set(node_options *options, const node_option *option, const char *value, failure *why);

/* Appends a config file that gives these settings, but for any password. */
void options_print(const node_options *options, buffer *text);

bool options_want_private_redis(const node_options *options);

/* Letters, digits, - and _: safe in a URL and in a key. */
bool options_is_node_name(const char *name);
