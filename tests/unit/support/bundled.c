#include "support/bundled.h"
#include "support/places.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static void refuse(void *context, const char *path, const char *cause) {
    (void)context;
    cr_assert_fail("%s: %s", path, cause);
}

const plugin_registry *bundled_registry(void) {
    static plugin_registry *registry;
    if (!registry) {
        failure why;
        registry = plugin_registry_new(COPY_DIR, refuse, NULL);
        plugin_registry_set_atlas(registry, places_load());
        cr_assert(plugin_registry_load_dir(registry, PLUGIN_DIR, &why), "%s", why.text);
    }
    return registry;
}

lineup bundled_duel(const char *first, const char *second, uint32_t seed) {
    char seats[2][2 * SIM_ID_BYTES];
    lineup_request request = {.seed = seed, .seat_count = 2};
    for (int i = 0; i < 2; i++) {
        snprintf(seats[i], sizeof seats[i], "%s", i == 0 ? first : second);
        char *brain = seats[i];
        request.seats[i].fighter = strsep(&brain, ":");
        request.seats[i].brain = brain;
    }
    lineup made;
    failure why;
    cr_assert(lineup_from_request(&made, bundled_registry(), &request, &why), "%s", why.text);
    return made;
}

const atlas *bundled_atlas(void) {
    return plugin_registry_atlas(bundled_registry());
}

sim_stage bundled_stage(const char *id) {
    failure why;
    const atlas_stage *found = atlas_find_stage(bundled_atlas(), id, &why);
    cr_assert(found, "%s", why.text);
    return found->stage;
}
