/* Whether a browser can load a fighter's wasm module, and finds in it the very tables that the server has. */
#pragma once

#include "base/buffer.h"
#include "sim/kit.h"

/* The entry's own pointers must be sound. `on_mistake` hears of each field that differs. */
void module_tables_compare(const arena_plugin *entry, const buffer *engine, sim_mistake_handler *on_mistake,
                           void *context);
