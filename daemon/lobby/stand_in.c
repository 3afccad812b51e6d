#include "lobby/stand_in.h"

#include <arena/brain.h>
#include <string.h>

const char *stand_in_brain(const plugin_registry *registry, const char *preferred) {
    const char *chosen = NULL;
    for (size_t i = 0; i < plugin_registry_count(registry); i++) {
        const plugin *entry = plugin_registry_at(registry, i);
        bool plays_seats = entry->kind == ARENA_BRAIN_PLUGIN && !(entry->flags & ARENA_FOR_ENEMIES);
        if (plays_seats && (!chosen || strcmp(entry->id, preferred) == 0)) {
            chosen = entry->id;
        }
    }
    return chosen;
}
