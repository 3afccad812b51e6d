/* Keeps a worker's registry in step with the node's roster. New files are loaded on another thread, so no
 * match waits for the disk or the linker. */
#pragma once

#include "node/shared/board.h"

typedef struct plugin_loader plugin_loader;

/* Loads the present roster before it returns. `on_change` hears of each later one, once the registry has it.
 */
plugin_loader *plugin_loader_new(uv_loop_t *loop, board *shared, int worker, plugin_registry *registry,
                                 void (*on_change)(void *context), void *context);

/* Begins to load the roster if there is a new one. It costs nothing otherwise. */
void plugin_loader_check(plugin_loader *self);

/* Loads no more. Let the loop run dry, and then call plugin_loader_free. */
void plugin_loader_stop(plugin_loader *self);
void plugin_loader_free(plugin_loader *self);
