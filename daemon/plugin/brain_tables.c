#include "plugin/brain_tables.h"

#include "plugin/library.h"
#include "sim/linker.h"

arena_profile brain_tables_profile(const arena_brain *brain, int32_t index) {
    arena_profile profile;
    link_item(&profile, sizeof profile, brain->profiles, index);
    return profile;
}

static void check_profile(linker *link, const arena_brain *brain, int32_t index) {
    arena_profile profile = brain_tables_profile(brain, index);
    size_t mark = link_enter_item(link, "profiles", index, "profile", profile.id);
    link_id(link, profile.id);
    link_text(link, "name", profile.name, true, LINK_NAME_BYTES);
    LINK_RANGE(link, &profile, delay_ticks, ARENA_MIN_DELAY_TICKS, ARENA_MAX_DELAY_TICKS);
    link_bits(link, "flags", profile.flags, ARENA_FOR_ENEMIES | ARENA_ASKS_FOR_MOVES,
              "made of ARENA_FOR_ENEMIES and ARENA_ASKS_FOR_MOVES");
    for (int32_t i = 0; i < index; i++) {
        if (sim_text_equal(brain_tables_profile(brain, i).id, profile.id)) {
            link_mistake(link, "id is used twice");
            break;
        }
    }
    link_leave(link, mark);
}

bool brain_tables_read(arena_brain *brain, const arena_plugin *entry, sim_mistake_handler *on_mistake,
                       void *context) {
    char where[LINK_WHERE_BYTES];
    linker link = {NULL, on_mistake, context, 0, sim_text_on(where, sizeof where)};
    sim_copy_grown(brain, sizeof *brain, entry->definition, entry->definition_size);
    if (!brain->think) {
        link_mistake(&link, "think is missing");
    }
    if (brain->memory_bytes > ARENA_MAX_BRAIN_MEMORY_BYTES) {
        link_mistake(&link, "memory_bytes is %d, but the limit is %d", (int32_t)brain->memory_bytes,
                     ARENA_MAX_BRAIN_MEMORY_BYTES);
    }
    LINK_RANGE(&link, brain, copies, 0, ARENA_MAX_COPIES);
    if (brain->profiles.count == 0) {
        link_mistake(&link, "profiles is missing");
    }
    int32_t count = link_count(&link, "profiles", brain->profiles, LIBRARY_MAX_PLUGINS);
    for (int32_t i = 0; i < count; i++) {
        check_profile(&link, brain, i);
    }
    return link.mistakes == 0;
}
