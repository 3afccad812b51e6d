#include "support/roster.h"

#include <criterion/criterion.h>
#include <stdlib.h>

const sim_kit *roster_at(int index) {
    const plugin_registry *registry = bundled_registry();
    const char *only = getenv("ARENA_FIGHTER");
    failure why;
    const plugin *first = only ? plugin_registry_find(registry, ARENA_FIGHTER_PLUGIN, only, &why)
                               : plugin_registry_at(registry, 0);
    if (!first || !first->kit) {
        cr_assert_fail("there is no fighter to test");
        return NULL;
    }
    if (only) {
        return index == 0 ? first->kit : NULL;
    }
    return (size_t)index < plugin_registry_count(registry) ? plugin_registry_at(registry, (size_t)index)->kit
                                                           : NULL;
}
