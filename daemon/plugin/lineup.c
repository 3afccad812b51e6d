#include "plugin/lineup.h"

#include "base/buffer.h"
#include "sim/arithmetic.h"

#include <string.h>

static bool is_given(const char *name) {
    return name && *name;
}

/* Cast already, or asked for by a seat that is yet to be filled. */
static bool is_in_match(const lineup *made, const lineup_request *request, const plugin *fighter) {
    for (int32_t i = 0; i < made->setup.descriptor.cast_count; i++) {
        if (made->cast[i] == fighter) {
            return true;
        }
    }
    for (int32_t seat = 0; seat < request->seat_count; seat++) {
        const char *name = request->seats[seat].fighter;
        if (is_given(name) && strcmp(name, fighter->id) == 0) {
            return true;
        }
    }
    return false;
}

/* One who is not in the match yet, while there is one. */
static const plugin *fighter_by_chance(const lineup *made, const plugin_registry *registry,
                                       const lineup_request *request, uint32_t chance, failure *why) {
    size_t count = 0;
    size_t unused = 0;
    while (count < plugin_registry_count(registry) && plugin_registry_at(registry, count)->kit) {
        unused += !is_in_match(made, request, plugin_registry_at(registry, count));
        count++;
    }
    if (count == 0) {
        failure_set(why, "no fighter is installed");
        return NULL;
    }
    size_t to_skip = chance % (unused > 0 ? unused : count);
    for (size_t i = 0;; i++) {
        const plugin *fighter = plugin_registry_at(registry, i);
        if ((unused == 0 || !is_in_match(made, request, fighter)) && to_skip-- == 0) {
            return fighter;
        }
    }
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
    const plugin *fighter =
        is_given(wanted->fighter)
            ? plugin_registry_find(registry, ARENA_FIGHTER_PLUGIN, wanted->fighter, why)
            : fighter_by_chance(made, registry, request, sim_mix(request->seed + (uint32_t)seat), why);
    if (!fighter) {
        return false;
    }
    sim_descriptor *descriptor = &made->setup.descriptor;
    descriptor->seats[seat] =
        (sim_seat){cast_index(made, fighter), seat % sim_mode_facts_of(descriptor->mode)->team_count,
                   descriptor->mode == SIM_MODE_GAUNTLET ? wanted->purse : 0};
    if (is_given(wanted->brain)) {
        made->brains[seat] = plugin_registry_find(registry, ARENA_BRAIN_PLUGIN, wanted->brain, why);
        return made->brains[seat] != NULL;
    }
    return true;
}

static bool choose_stage(sim_descriptor *descriptor, const atlas *places, const lineup_request *request,
                         failure *why) {
    if (request->plan) {
        descriptor->stage = request->plan->stage;
        return true;
    }
    const atlas_stage *found =
        is_given(request->stage) ? atlas_find_stage(places, request->stage, why)
                                 : atlas_choose_stage(places, descriptor->mode, sim_mix(~request->seed), why);
    if (found) {
        descriptor->stage = found->stage;
    }
    return found != NULL;
}

_Static_assert(SIM_MAX_PLAYERS + SIM_MAX_ENEMY_KINDS <= SIM_MAX_CAST, "a level's cast must fit");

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
    for (int32_t i = 0; i < SIM_MAX_ENEMY_KINDS; i++) {
        if (whole->enemy_brains[i]) {
            action(whole->enemy_brains[i]);
        }
    }
}

static bool cast_enemies(lineup *made, const plugin_registry *registry, const lineup_request *request,
                         failure *why) {
    const level_plan *plan = request->plan ? request->plan
                                           : atlas_find_level(plugin_registry_atlas(registry),
                                                              request->level ? request->level : 1, why);
    if (!plan) {
        return false;
    }
    sim_descriptor *descriptor = &made->setup.descriptor;
    descriptor->stage = plan->stage;
    descriptor->level = plan->level;
    descriptor->rounds = 1;
    descriptor->round_seconds = plan->seconds;
    for (int32_t i = 0; i < plan->level.kind_count; i++) {
        sim_enemy_kind *kind = &descriptor->level.kinds[i];
        const plugin *fighter = plugin_registry_find(registry, ARENA_FIGHTER_PLUGIN, plan->fighters[i], why);
        fighter = fighter
                      ? fighter
                      : fighter_by_chance(made, registry, request, sim_mix(request->seed - (uint32_t)i), why);
        made->enemy_brains[i] = plugin_registry_find(registry, ARENA_BRAIN_PLUGIN, kind->brain, why);
        if (!fighter || !made->enemy_brains[i]) {
            return false;
        }
        kind->cast = cast_index(made, fighter);
    }
    return true;
}

static bool choose_mode(sim_descriptor *descriptor, const char *name, failure *why) {
    descriptor->mode = is_given(name) ? sim_mode_find(name) : SIM_MODE_DUEL;
    if (descriptor->mode >= 0) {
        return true;
    }
    buffer known = {0};
    for (int32_t mode = 0; mode < SIM_MODE_COUNT; mode++) {
        buffer_printf(&known, "%s%s", mode ? ", " : "", sim_mode_name(mode));
    }
    failure_set(why, "there is no mode \"%s\"; the modes are: %s", name, (const char *)known.data);
    buffer_free(&known);
    return false;
}

static bool fill(lineup *made, const plugin_registry *registry, const lineup_request *request, failure *why) {
    sim_descriptor *descriptor = &made->setup.descriptor;
    if (!choose_mode(descriptor, request->mode, why)) {
        return false;
    }
    const sim_mode_facts *mode = sim_mode_facts_of(descriptor->mode);
    if (!sim_within(request->seat_count, mode->fewest_seats, mode->most_seats)) {
        return FAIL(why, "%s", mode->wrong_seats);
    }
    descriptor->rules_version = SIM_RULES_VERSION;
    descriptor->seed = request->seed;
    descriptor->rounds = request->rounds ? request->rounds : mode->default_rounds;
    descriptor->round_seconds = request->round_seconds ? request->round_seconds : mode->default_round_seconds;
    descriptor->seat_count = request->seat_count;
    for (int32_t seat = 0; seat < request->seat_count; seat++) {
        if (!fill_seat(made, registry, request, seat, why)) {
            return false;
        }
    }
    if (descriptor->mode == SIM_MODE_GAUNTLET
            ? !cast_enemies(made, registry, request, why)
            : !choose_stage(descriptor, plugin_registry_atlas(registry), request, why)) {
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

static bool take_brain(const plugin **place, const plugin_registry *registry, const char *id, failure *why) {
    *place = plugin_registry_find(registry, ARENA_BRAIN_PLUGIN, id, why);
    if (*place) {
        plugin_retain(*place);
    }
    return *place != NULL;
}

bool lineup_resume(lineup *made, const plugin_registry *registry, const sim_descriptor *descriptor,
                   const char *const brains[SIM_MAX_FIGHTERS], failure *why) {
    bool is_whole = lineup_from_descriptor(made, registry, descriptor, why);
    for (int32_t seat = 0; is_whole && seat < descriptor->seat_count; seat++) {
        is_whole = !is_given(brains[seat]) || take_brain(&made->brains[seat], registry, brains[seat], why);
    }
    for (int32_t i = 0; is_whole && i < descriptor->level.kind_count; i++) {
        is_whole = take_brain(&made->enemy_brains[i], registry, descriptor->level.kinds[i].brain, why);
    }
    if (!is_whole) {
        lineup_release(made);
    }
    return is_whole;
}

lineup lineup_copy(const lineup *original) {
    for_each_plugin(original, plugin_retain);
    return *original;
}

void lineup_release(lineup *released) {
    for_each_plugin(released, plugin_release);
    *released = (lineup){0};
}
