/* The supervisor's keeper of stages and levels: watches their folders, and puts the atlas on the board. */
#pragma once

#include "node/shared/board.h"

#include <uv.h>

typedef struct atlas_watcher atlas_watcher;

/* Fails when a folder cannot be read. The first atlas is on the board when this returns, and `on_atlas` hears
 * of each later one. */
atlas_watcher *atlas_watcher_new(uv_loop_t *loop, board *shared, void (*on_atlas)(void *context),
                                 void *context, failure *why);

/* Takes NULL. */
void atlas_watcher_free(atlas_watcher *self);
