#include "plugin/lineup.h"

#include "base/buffer.h"
#include "sim/arithmetic.h"

#include <string.h>

static bool is_given(const char *name) {
    return name && *name;
}

static const plugin *fighter_by_chance(const plugin_registry *registry, uint32_t chance, failure *why) {
    size_t count = 0;
    while (count < plugin_registry_count(registry) && plugin_registry_at(registry, count)->kit) {
        count++;
    }
    if (count == 0) {
        failure_set(why, "no fighter is installed");
        return NULL;
    }
    return plugin_registry_at(registry, chance % count);
}

static int32_t cast_index(lineup *made, const plugin *fighter) {
    sim_descriptor *descriptor = &made->setup.descriptor;
    for (int32_t i = 0; i < descriptor->cast_count; i++) {
        if (made->cast[i] == fighter) {
            return i;
        }
    }
    int32_t index = descriptor->cast_count++;
    made->cast[index] = fighter;
    made->setup.kits[index] = fighter->kit;
    memcpy(descriptor->cast[index].id, fighter->id, sizeof fighter->id);
    memcpy(descriptor->cast[index].module, fighter->module_hash.hex, sizeof fighter->module_hash.hex);
    return index;
}

static bool fill_seat(lineup *made, const plugin_registry *registry, const lineup_request *request,
                      int32_t seat, failure *why) {
    const lineup_seat_request *wanted = &request->seats[seat];
    const plugin *fighter = is_given(wanted->fighter)
                                ? plugin_registry_find(registry, ARENA_FIGHTER_PLUGIN, wanted->fighter, why)
                                : fighter_by_chance(registry, sim_mix(request->seed + (uint32_t)seat), why);
    if (!fighter) {
        return false;
    }
    made->setup.descriptor.seats[seat] = (sim_seat){.cast = cast_index(made, fighter), .team = seat};
    if (is_given(wanted->brain)) {
        made->brains[seat] = plugin_registry_find(registry, ARENA_BRAIN_PLUGIN, wanted->brain, why);
        return made->brains[seat] != NULL;
    }
    return true;
}

static bool choose_stage(sim_stage *stage, const char *id, failure *why) {
    const sim_stage *found = is_given(id) ? sim_stage_find(id) : sim_stage_at(0);
    if (found) {
        *stage = *found;
        return true;
    }
    buffer known = {0};
    for (int32_t i = 0; sim_stage_at(i); i++) {
        buffer_printf(&known, "%s%s", i ? ", " : "", sim_stage_at(i)->id);
    }
    failure_set(why, "there is no stage \"%s\"; the stages are: %s", id, (const char *)known.data);
    buffer_free(&known);
    return false;
}

static void for_each_plugin(const lineup *whole, void (*action)(const plugin *)) {
    for (int32_t i = 0; i < SIM_MAX_CAST; i++) {
        if (whole->cast[i]) {
            action(whole->cast[i]);
        }
    }
    for (int32_t i = 0; i < SIM_MAX_FIGHTERS; i++) {
        if (whole->brains[i]) {
            action(whole->brains[i]);
        }
    }
}

static bool fill(lineup *made, const plugin_registry *registry, const lineup_request *request, failure *why) {
    sim_descriptor *descriptor = &made->setup.descriptor;
    descriptor->rules_version = SIM_RULES_VERSION;
    descriptor->mode = is_given(request->mode) ? sim_mode_find(request->mode) : SIM_MODE_DUEL;
    descriptor->seed = request->seed;
    descriptor->rounds = request->rounds ? request->rounds : SIM_DEFAULT_ROUNDS;
    descriptor->round_seconds = request->round_seconds ? request->round_seconds : SIM_DEFAULT_ROUND_SECONDS;
    descriptor->seat_count = request->seat_count;
    if (descriptor->mode < 0) {
        return FAIL(why, "there is no mode \"%s\"; the modes are: %s", request->mode,
                    sim_mode_name(SIM_MODE_DUEL));
    }
    for (int32_t seat = 0; seat < request->seat_count && seat < SIM_MAX_FIGHTERS; seat++) {
        if (!fill_seat(made, registry, request, seat, why)) {
            return false;
        }
    }
    if (!choose_stage(&descriptor->stage, request->stage, why)) {
        return false;
    }
    const char *cause = sim_descriptor_check(descriptor);
    return !cause || FAIL(why, "%s", cause);
}

bool lineup_from_request(lineup *made, const plugin_registry *registry, const lineup_request *request,
                         failure *why) {
    *made = (lineup){0};
    if (!fill(made, registry, request, why)) {
        *made = (lineup){0};
        return false;
    }
    for_each_plugin(made, plugin_retain);
    return true;
}

bool lineup_from_descriptor(lineup *made, const plugin_registry *registry, const sim_descriptor *descriptor,
                            failure *why) {
    *made = (lineup){.setup.descriptor = *descriptor};
    for (int32_t i = 0; i < descriptor->cast_count; i++) {
        const sim_cast_member *member = &descriptor->cast[i];
        made->cast[i] = plugin_registry_find_module(registry, member->module);
        if (!made->cast[i]) {
            *made = (lineup){0};
            return FAIL(why, "it needs version %.*s of the fighter \"%s\", which is not installed",
                        PLUGIN_VERSION_LENGTH, member->module, member->id);
        }
        made->setup.kits[i] = made->cast[i]->kit;
    }
    for_each_plugin(made, plugin_retain);
    return true;
}

lineup lineup_copy(const lineup *original) {
    for_each_plugin(original, plugin_retain);
    return *original;
}

void lineup_release(lineup *released) {
    for_each_plugin(released, plugin_release);
    *released = (lineup){0};
}
