/* Checks what a request names against what this worker has installed. */
#include "lobby/internal.h"

#include <sodium.h>

bool lobby_is_gauntlet(const proto_settings *settings) {
    return sim_mode_find(settings->mode) == SIM_MODE_GAUNTLET;
}

int32_t lobby_last_level(const lobby *self) {
    return plugin_registry_atlas(self->host.registry)->gauntlet.level_count;
}

static bool knows_plugin(const lobby *self, arena_plugin_kind kind, const char *id, failure *why) {
    return !id[0] || plugin_registry_find(self->host.registry, kind, id, why);
}

/* The code for the first thing that the request names and the server lacks, or NULL. */
static const char *find_unknown_name(const lobby *self, const proto_play *wanted) {
    failure ignored;
    for (size_t seat = 0; seat < wanted->seats.count; seat++) {
        if (!knows_plugin(self, ARENA_FIGHTER_PLUGIN, wanted->seats.items[seat].fighter, &ignored)) {
            return "unknown_fighter";
        }
        if (!knows_plugin(self, ARENA_BRAIN_PLUGIN, wanted->seats.items[seat].brain, &ignored)) {
            return "unknown_brain";
        }
    }
    if (lobby_is_gauntlet(&wanted->settings) && wanted->settings.level > lobby_last_level(self)) {
        return "unknown_level";
    }
    if (wanted->settings.mode[0] && sim_mode_find(wanted->settings.mode) < 0) {
        return "unknown_mode";
    }
    if (lobby_is_gauntlet(&wanted->settings)) {
        return wanted->settings.level < 0 || wanted->settings.level > lobby_last_level(self) ? "unknown_level"
                                                                                             : NULL;
    }
    return wanted->settings.stage[0] && !atlas_find_stage(plugin_registry_atlas(self->host.registry),
                                                          wanted->settings.stage, &ignored)
               ? "unknown_stage"
               : NULL;
}

bool lobby_make_lineup(const lobby *self, const proto_play *wanted, const billing *billed, lineup *made,
                       lobby_refusal *refusal) {
    bool has_purses = billed && billing_count_bots(wanted) == 0;
    lineup_request request = {
        .mode = wanted->settings.mode,
        .stage = wanted->settings.stage,
        .seed = randombytes_random(),
        .rounds = wanted->settings.rounds,
        .round_seconds = wanted->settings.round_seconds,
        .seat_count = (int32_t)wanted->seats.count,
        .level = wanted->settings.level,
    };
    for (size_t seat = 0; seat < wanted->seats.count; seat++) {
        const proto_seat_request *asked = &wanted->seats.items[seat];
        request.seats[seat] = (lineup_seat_request){.fighter = asked->fighter,
                                                    .brain = asked->brain,
                                                    .purse = has_purses ? billed->seats[seat].purse : 0};
    }
    if (lineup_from_request(made, self->host.registry, &request, &refusal->why)) {
        return true;
    }
    const char *unknown = find_unknown_name(self, wanted);
    refusal->code = unknown ? unknown : "bad_settings";
    return false;
}

bool lobby_check_fighter(const lobby *self, const char *fighter, lobby_refusal *refusal) {
    refusal->code = "unknown_fighter";
    return knows_plugin(self, ARENA_FIGHTER_PLUGIN, fighter, &refusal->why);
}

bool lobby_complete_request(const lobby *self, proto_play *wanted, lobby_refusal *refusal) {
    if (wanted->seats.count == 0) {
        int32_t mode = sim_mode_find(wanted->settings.mode);
        wanted->seats.count = (size_t)sim_mode_facts_of(mode < 0 ? SIM_MODE_DUEL : mode)->most_seats;
    }
    lineup trial;
    if (!lobby_make_lineup(self, wanted, NULL, &trial, refusal)) {
        return false;
    }
    const sim_descriptor *descriptor = &trial.setup.descriptor;
    bool is_level = descriptor->mode == SIM_MODE_GAUNTLET;
    wanted->settings = (proto_settings){.level = is_level ? wanted->settings.level : 0};
    PROTO_SET_TEXT(wanted->settings.mode, sim_mode_name(descriptor->mode));
    if (!is_level) {
        PROTO_SET_TEXT(wanted->settings.stage, descriptor->stage.id);
        wanted->settings.rounds = descriptor->rounds;
        wanted->settings.round_seconds = descriptor->round_seconds;
    }
    lineup_release(&trial);
    return true;
}

json_t *lobby_describe_rules(const proto_play *completed) {
    json_t *whole = message_to_json(PROTO_PLAY, completed);
    json_t *rules = json_pack("{s:O,s:i}", "settings", json_object_get(whole, "settings"), "seat_count",
                              (int)completed->seats.count);
    json_decref(whole);
    return rules;
}
