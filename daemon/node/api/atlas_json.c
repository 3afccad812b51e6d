#include "node/api/atlas_json.h"

#include "plugin/registry.h"

#include <sodium.h>

json_t *atlas_json_modes(void) {
    json_t *entries = json_array();
    for (int32_t mode = 0; mode < SIM_MODE_COUNT; mode++) {
        const sim_mode_facts *facts = sim_mode_facts_of(mode);
        json_array_append_new(entries, json_pack("{ss si si si si}", "id", facts->name, "fewest_seats",
                                                 facts->fewest_seats, "most_seats", facts->most_seats,
                                                 "rounds", facts->default_rounds, "round_seconds",
                                                 facts->default_round_seconds));
    }
    return entries;
}

static json_t *list_names(int32_t bits, const char *(*name_of)(int32_t)) {
    json_t *names = json_array();
    for (int32_t i = 0; bits >> i; i++) {
        if (bits >> i & 1) {
            json_array_append_new(names, json_string(name_of(i)));
        }
    }
    return names;
}

static json_t *describe_stage(const atlas_stage *entry) {
    uint8_t bytes[SIM_DESCRIPTOR_MAX_BYTES];
    char text[sodium_base64_ENCODED_LEN(sizeof bytes, sodium_base64_VARIANT_ORIGINAL)];
    size_t size = sim_stage_encode(&entry->stage, bytes);
    sodium_bin2base64(text, sizeof text, bytes, size, sodium_base64_VARIANT_ORIGINAL);
    return json_pack("{ss ss# ss ss so ss}", "id", entry->stage.id, "version", digest_of(bytes, size).hex,
                     PLUGIN_VERSION_LENGTH, "name", entry->name, "theme", entry->stage.theme, "modes",
                     list_names(entry->modes, sim_mode_name), "data", text);
}

json_t *atlas_json_stages(const atlas *places) {
    json_t *entries = json_array();
    for (int32_t i = 0; i < places->stage_count; i++) {
        json_array_append_new(entries, describe_stage(&places->stages[i]));
    }
    return entries;
}

static json_t *describe_level(const sim_level *level) {
    return json_pack("{si ss sb si sb si sb}", "number", level->number, "title", level->title, "boss",
                     atlas_level_has_boss(level), "par_seconds", level->par_seconds, "must_defeat",
                     level->must_defeat, "must_collect", level->must_collect, "has_exit", level->has_exit);
}

json_t *atlas_json_gauntlet(const atlas_gauntlet *gauntlet) {
    json_t *chapters = json_array();
    int32_t next = 0;
    for (int32_t number = 1; number <= gauntlet->chapter_count; number++) {
        const atlas_chapter *chapter = &gauntlet->chapters[number - 1];
        json_t *levels = json_array();
        for (; next < gauntlet->level_count && gauntlet->levels[next].level.chapter == number; next++) {
            json_array_append_new(levels, describe_level(&gauntlet->levels[next].level));
        }
        json_array_append_new(chapters,
                              json_pack("{si ss ss so so}", "number", number, "title", chapter->title,
                                        "theme", chapter->theme, "twists",
                                        list_names(chapter->twists, sim_twist_name), "levels", levels));
    }
    return json_pack("{ss# so}", "version", gauntlet->version.hex, PLUGIN_VERSION_LENGTH, "chapters",
                     chapters);
}
