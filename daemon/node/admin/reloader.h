/* Applies the config file to a running node, for SIGHUP and the admin port (docs/settings.md). */
#pragma once

#include "node/crew/crew.h"
#include "node/settings/settings.h"

#include <jansson.h>

typedef struct reloader {
    const settings *sources;
    node_options given; /* in force, as it was asked for: the board's also has what start-up filled in */
    board *board;
    crew *crew;
    net_address admin_address; /* as it is bound */
    int64_t most_connections;  /* that the limit on descriptors, which is fixed at the start, has room for */
} reloader;

/* Gives {applied, needs_restart, overridden}, each a list of keys, which the caller releases. Or gives NULL,
 * and has changed nothing. Logs either. */
json_t *reloader_run(reloader *self, failure *why);
