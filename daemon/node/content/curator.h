/* The supervisor's keeper of plugins: watches the folders, has each new file vetted, and publishes the roster
 * that workers load. It never loads a plugin itself. */
#pragma once

#include "node/shared/board.h"

#include <jansson.h>

typedef struct curator curator;

/* Fails when a folder or the rulings cannot be read. `on_roster` hears of each edition, and never before
 * this returns. The first comes once every file that was there at the start has been vetted. */
curator *curator_new(uv_loop_t *loop, board *shared, void (*on_roster)(void *context), void *context,
                     failure *why);

/* Takes NULL. */
void curator_free(curator *self);

/* Call on SIGCHLD. */
void curator_reap(curator *self);

/* Whether any file has given a fighter, in play or not. */
bool curator_knows_a_fighter(const curator *self);

/* Quarantines the file, unless it is bundled and only ran out of time: a machine that is swapping can cause
 * that, and the node would be left without its bots until an operator came. */
void curator_judge_fault(curator *self, const digest *file, const char *cause, bool overran);

/* Enabling also ends a quarantine. False when no file offers that id. */
bool curator_set_enabled(curator *self, const char *id, bool enabled);

/* The reply of the admin port's /plugins. */
json_t *curator_list(const curator *self);
