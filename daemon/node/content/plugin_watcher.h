/* The supervisor's keeper of plugins: watches the folders, has each new file vetted, and publishes the roster
 * that workers load. It never loads a plugin itself. */
#pragma once

#include "node/shared/board.h"

#include <jansson.h>

typedef struct plugin_watcher plugin_watcher;

/* Fails when a folder or the rulings cannot be read. `on_roster` hears of each edition, and never before
 * this returns. The first comes once every file that was there at the start has been vetted. */
plugin_watcher *plugin_watcher_new(uv_loop_t *loop, board *shared, void (*on_roster)(void *context),
                                   void *context, failure *why);

/* Takes NULL. */
void plugin_watcher_free(plugin_watcher *self);

/* Call on SIGCHLD. */
void plugin_watcher_reap(plugin_watcher *self);

/* Whether any file has given a fighter, in play or not. */
bool plugin_watcher_knows_a_fighter(const plugin_watcher *self);

/* Quarantines the file, unless it is bundled and only ran out of time: a machine that is swapping can cause
 * that, and the node would be left without its bots until an operator came. */
void plugin_watcher_judge_fault(plugin_watcher *self, const digest *file, const char *cause, bool overran);

/* Enabling also ends a quarantine. False when no file offers that id. */
bool plugin_watcher_set_enabled(plugin_watcher *self, const char *id, bool enabled);

/* The reply of the admin port's /plugins. */
json_t *plugin_watcher_list(const plugin_watcher *self);
