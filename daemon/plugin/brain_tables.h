/* A brain's tables, checked and copied at this ABI version's sizes. */
#pragma once

#include "sim/kit.h"

#include <arena/brain.h>

/* False when there was any mistake. `on_mistake` hears of each. */
bool brain_tables_read(arena_brain *brain, const arena_plugin *entry, sim_mistake_handler *on_mistake,
                       void *context);

arena_profile brain_tables_profile(const arena_brain *brain, int32_t index);
