/* How the whole node is doing, as its supervisor sees it: for /readyz, /status and /metrics. */
#pragma once

#include "base/child.h"
#include "node/admin/recent.h"
#include "node/content/plugin_watcher.h"
#include "node/crew/crew.h"
#include "store/spool.h"

/* All borrowed. */
typedef struct node_vitals {
    const board *board;
    const crew *crew;
    const store *store;
    const plugin_watcher *plugin_watcher;
    const child *private_redis; /* not running when the node uses another */
    const recent *recent;
    int64_t started_at_ns;
    int64_t started_at_ms; /* Unix time */
} node_vitals;

typedef struct node_hindrance {
    const char *code; /* NULL: there is none */
    const char *text;
} node_hindrance;

/* What keeps the node from taking new matches. */
node_hindrance vitals_hindrance(const node_vitals *node);

bool vitals_has_redis(const node_vitals *node);
bool vitals_is_draining(const node_vitals *node);
spool_depth vitals_spool_depth(const node_vitals *node);

/* How many plugins are in each state of /plugins, and how many files are `refused`. The caller releases it.
 */
json_t *vitals_count_plugins(const node_vitals *node);

/* Appends every metric: the board's, and those that are measured when they are asked for. */
void vitals_print_metrics(const node_vitals *node, buffer *text);
