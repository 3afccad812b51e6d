/* arenad's settings. One table drives the config file, the ARENA_* variables, the flags, --help,
 * --check-config and config/arenad.conf. */
#pragma once

#include "base/log.h"
#include "base/quantity.h"
#include "lobby/quotas.h"
#include "net/limits.h"
#include "net/listener.h"
#include "store/address.h"

#define OPTION_VARIABLE_PREFIX "ARENA_"

enum {
    NODE_MAX_WORKERS = 64,
    NODE_MAX_EXHIBITIONS = 1000,
    NODE_MAX_FOLDERS = 8,
    NODE_MAX_WORDS = 16,
    NODE_WORD_BYTES = 256,
    NODE_NAME_BYTES = 33,
    NODE_URL_BYTES = 256,
    NODE_TOKEN_BYTES = 256,
};

typedef struct option_paths {
    file_path items[NODE_MAX_FOLDERS];
    int count;
} option_paths;

typedef struct option_list {
    char items[NODE_MAX_WORDS][NODE_WORD_BYTES];
    int count;
} option_list;

/* Plain data, which workers get from their supervisor as it is. */
typedef struct node_options {
    net_address listen;
    net_address admin_listen;
    char admin_token[NODE_TOKEN_BYTES];
    log_settings log;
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
    int64_t keep_results_days;
    int64_t keep_guest_results_days;
    int64_t keep_exhibitions;
    int64_t max_matches;
    int64_t max_connections;
    net_limits sockets;
    address_quotas by_address;
    option_list trusted_proxies;
    option_list allowed_origins;
} node_options;

/* With the type of its field. */
typedef enum option_kind {
    OPTION_ADDRESS, /* net_address */
    OPTION_URL,     /* char[NODE_URL_BYTES] */
    OPTION_NAME,    /* char[NODE_NAME_BYTES] */
    OPTION_PATH,    /* file_path */
    OPTION_PATHS,   /* option_paths; may be given several times */
    OPTION_REDIS,   /* store_address */
    OPTION_NUMBER,  /* int64_t, from `minimum` to `maximum`, in `unit` */
    OPTION_SWITCH,  /* bool: on or off */
    OPTION_CHOICE,  /* int64_t: an index into `choices` */
    OPTION_SECRET,  /* any array of char: empty, or at least `minimum` bytes. Never printed */
    OPTION_LIST,    /* option_list: words between commas or spaces; may be given several times */
} option_kind;

typedef struct node_option {
    const char *section;
    const char *key;   /* which gives the flag and the variable their names */
    const char *value; /* what --help calls it */
    const char *help;
    const char *initial; /* NULL: none, or one that depends on the machine */
    option_kind kind;
    size_t offset;
    size_t size;
    int64_t minimum;
    int64_t maximum;
    quantity_unit unit;
    bool is_live; /* a reload rewrites it in the board: read it there at each use, or at each announcement */
    const char *const *choices;                    /* ends at NULL */
    bool (*check)(const char *word, failure *why); /* of a secret, or of each word of a list; may be NULL */
    const char *example;                           /* for config/arenad.conf, where `initial` is NULL */
    const char *note;                              /* more sentences for config/arenad.conf */
} node_option;

typedef struct option_name {
    char text[64];
} option_name;

extern const node_option option_table[];
extern const size_t option_count;

option_name option_flag(const node_option *option);
option_name option_variable(const node_option *option);

void options_set_defaults(node_options *options);

/* Fails if the admin port, at this address, would be open to other machines with no token. */
bool options_protect_admin(const node_options *options, const net_address *address, failure *why);

bool options_want_private_redis(const node_options *options);

/* Letters, digits, - and _: safe in a URL and in a key. */
bool options_is_node_name(const char *name);
