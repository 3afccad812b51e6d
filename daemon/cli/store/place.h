/* The Redis that an `arena store` command works on, found from the same settings as arenad's. */
#pragma once

#include "cli/common/flags.h"
#include "node/settings/options.h"
#include "store/errand.h"

/* A zeroed one is ready for its flags. */
typedef struct store_place {
    const char *config;
    const char *data_dir;
    const char *redis;

    node_options options;
    bool is_private;
    child server; /* a stopped node's private Redis, while this program runs it */
    errand *errand;
} store_place;

/* clang-format off */
#define STORE_PLACE_FLAGS(place)                                                                    \
    {"--config", "FILE", "the node's settings", .text = &(place)->config},                          \
    {"--data-dir", "DIR", "the data folder of a node with a private Redis", .text = &(place)->data_dir}, \
    {"--redis", "URL", "a shared Redis", .text = &(place)->redis}
/* clang-format on */

/* Reads the settings, which gives `options.redis` for a shared Redis. Exits after wrong usage. */
bool store_place_find(store_place *place, const flag_table *table, failure *why);

/* Connects, whether or not the node is running. */
bool store_place_visit(store_place *place, failure *why);

/* The same, but a private Redis is made if need be, and refused if its node is running. */
bool store_place_occupy(store_place *place, failure *why);

/* Closes whatever is open. False if a private Redis did not then stop cleanly, with its data on the disk. */
bool store_place_leave(store_place *place, failure *why);
