/* The supervisor's state, for the files that drive it. Nothing outside this folder includes it. */
#pragma once

#include "base/child.h"
#include "node/admin/admin.h"
#include "node/content/atlas_watcher.h"
#include "node/crew/revoker.h"
#include "node/crew/router.h"
#include "node/shared/data_folder.h"
#include "node/supervisor/notifier.h"
#include "node/supervisor/terminal.h"

enum {
    SUPERVISOR_SIGNALS = 4
};

/* Each follows the one before, though a failure to start skips to STOPPING_WORKERS. */
typedef enum phase {
    AWAITING_REDIS,
    AWAITING_PLUGINS,
    AWAITING_WORKERS,
    SERVING,
    STOPPING_WORKERS,
    FLUSHING,
    STOPPING_REDIS,
} phase;

typedef struct supervisor {
    uv_loop_t loop;
    phase phase;
    bool failed;
    failure *why;
    uv_signal_t *signals[SUPERVISOR_SIGNALS];
    uv_timer_t *deadline; /* of the phase */

    board *board;
    int board_descriptor;
    data_folder folder;
    net_listener *public_port;
    net_listener *admin_port;
    crew *crew;
    plugin_watcher *plugin_watcher;
    atlas_watcher *atlas_watcher;
    bool has_roster;
    router *router;
    admin *admin;
    notifier *notifier;
    reloader reloader;
    terminal *terminal;

    store *store;
    revoker *revoker;
    bool redis_missed; /* its absence has been logged */
    bool owns_redis;
    child redis;
    uv_timer_t *redis_restart;
} supervisor;

/* supervisor.c */
void supervisor_limit_start(
    supervisor *self); /* the node fails unless this phase of its start ends in time */
void supervisor_start_workers_if_due(supervisor *self);

/* resources.c */
bool supervisor_claim_resources(supervisor *self, const node_options *given);
int64_t supervisor_fit_descriptor_limit(node_options *options);
digest supervisor_name_home(const node_options *options);

/* redis_events.c */
void supervisor_open_store(supervisor *self);
void supervisor_on_redis_end(supervisor *self, const child_ending *ending);

/* stopping.c */
void supervisor_stop(supervisor *self, hall_drain haste);
void supervisor_fail(supervisor *self, const char *cause);
void supervisor_record_failure(supervisor *self, const char *cause); /* the first counts; it stops nothing */
void supervisor_flush_once_workers_are_gone(supervisor *self);
void supervisor_close_ports(supervisor *self);
void supervisor_leave_loop(uv_timer_t *timer);
