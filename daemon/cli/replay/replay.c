/* arena replay info, verify and inputs. */
#include "base/file.h"
#include "cli/common/catalog.h"
#include "cli/common/commands.h"
#include "cli/common/trace.h"
#include "plugin/lineup.h"
#include "replay/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct request {
    const char *path;
    bool as_json;
    flag_list folders;
} request;

typedef bool replay_job(const replay *record, const request *asked, failure *why);

static int run_on_file(replay_job *job, const request *asked) {
    failure why;
    buffer file = {0};
    if (!file_read(asked->path, REPLAY_MAX_BYTES, &file, &why)) {
        buffer_free(&file);
        return command_fail(&why);
    }
    replay record;
    bool done = replay_decode(&record, file.data, file.size, &why) && job(&record, asked, &why);
    replay_free(&record);
    buffer_free(&file);
    if (!done) {
        failure_add_context(&why, "%s", asked->path);
        return command_fail(&why);
    }
    return EXIT_SUCCESS;
}

/* Two builds of one version of the rules should agree, so this is only a likely cause. */
static void mention_other_engine(const replay *record, failure *why) {
    digest own;
    failure unread;
    if (catalog_engine_hash(&own, &unread) && strcmp(own.hex, record->engine.hex) != 0) {
        failure_add_context(why, "it was recorded with engine %.*s, and this Arena has %.*s",
                            PLUGIN_VERSION_LENGTH, record->engine.hex, PLUGIN_VERSION_LENGTH, own.hex);
    }
}

static bool play(const replay *record, const request *asked, replay_statistics *statistics, failure *why) {
    plugin_registry *registry = catalog_open_every_version(&asked->folders, why);
    lineup cast = {0};
    bool has_cast = registry && lineup_from_descriptor(&cast, registry, record->descriptor, why);
    bool verified = has_cast && replay_tally(record, &cast.setup, statistics, why);
    if (has_cast && !verified) {
        mention_other_engine(record, why);
    }
    lineup_release(&cast);
    plugin_registry_free(registry);
    return verified;
}

static json_t *describe_side(replay_side side) {
    return json_pack("{sI s{si sI} si si si}", "damage", (json_int_t)side.damage, "best_combo", "hits",
                     side.best_combo.hits, "damage", (json_int_t)side.best_combo.damage, "hits", side.hits,
                     "blocks", side.blocks, "counter_hits", side.counter_hits);
}

static json_t *describe_sides(const replay_statistics *statistics, int32_t seat_count) {
    json_t *sides = json_array();
    for (int32_t seat = 0; seat < seat_count; seat++) {
        json_array_append_new(sides, describe_side(statistics->sides[seat]));
    }
    return sides;
}

/* `statistics` may be NULL. */
static json_t *describe_level(const sim_descriptor *descriptor, const replay_statistics *statistics) {
    if (descriptor->mode != SIM_MODE_GAUNTLET) {
        return json_null();
    }
    json_t *level =
        json_pack("{si ss}", "number", descriptor->level.number, "title", descriptor->level.title);
    if (level && statistics) {
        const gauntlet_tally *tally = &statistics->level;
        json_t *enemies = describe_side(replay_statistics_of_rest(statistics, descriptor->seat_count));
        json_object_update_new(level, json_pack("{sb si si si si so}", "cleared", tally->stars > 0, "stars",
                                                tally->stars, "ticks", tally->ticks, "score", tally->score,
                                                "coins", tally->coins, "enemies", enemies));
    }
    return level ? level : json_null(); /* the file's title may not be UTF-8 */
}

/* `statistics` may be NULL. */
static json_t *describe(const replay *record, const replay_statistics *statistics) {
    const sim_descriptor *descriptor = record->descriptor;
    json_t *seats = json_array();
    for (int32_t i = 0; i < descriptor->seat_count; i++) {
        const sim_cast_member *member = &descriptor->cast[descriptor->seats[i].cast];
        json_array_append_new(seats, json_pack("{ss ss ss ss si}", "name", record->seats[i].name, "fighter",
                                               member->id, "module", member->module, "brain",
                                               record->seats[i].brain, "team", descriptor->seats[i].team));
    }
    return json_pack("{ss sI si ss ss ss sI si si so si ss ss so so so}", "match", record->match_id,
                     "started_at_ms", (json_int_t)record->started_at_ms, "rules", descriptor->rules_version,
                     "engine", record->engine.hex, "mode", sim_mode_name(descriptor->mode), "stage",
                     descriptor->stage.id, "seed", (json_int_t)descriptor->seed, "rounds", descriptor->rounds,
                     "round_seconds", descriptor->round_seconds, "seats", seats, "ticks", record->ticks,
                     "hash", hash_text_of(record->final_hash).digits, "ending",
                     replay_ending_name(record->ending), "winner",
                     record->winner < 0 ? json_null() : json_integer(record->winner), "level",
                     describe_level(descriptor, statistics), "statistics",
                     statistics ? describe_sides(statistics, descriptor->seat_count) : json_null());
}

/* A list has a line for each item. Values stay JSON, so that no name in the file can drive the terminal. */
static void print_field(const char *key, const json_t *value) {
    size_t lines = json_is_array(value) ? json_array_size(value) : 1;
    for (size_t i = 0; i < lines; i++) {
        printf("%-14s ", i == 0 ? key : "");
        json_dumpf(json_is_array(value) ? json_array_get(value, i) : value, stdout, JSON_ENCODE_ANY);
        putchar('\n');
    }
}

static bool print_info(const replay *record, const request *asked, failure *why) {
    replay_statistics statistics;
    bool played = play(record, asked, &statistics, why);
    if (!played) {
        fprintf(stderr, "arena: %s has no statistics: %s\n", asked->path, why->text);
    }
    json_t *info = describe(record, played ? &statistics : NULL);
    if (asked->as_json) {
        command_print_json(info);
        return true;
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(info, key, value) {
        print_field(key, value);
    }
    json_decref(info);
    return true;
}

static bool verify(const replay *record, const request *asked, failure *why) {
    replay_statistics statistics;
    bool verified = play(record, asked, &statistics, why);
    if (verified && asked->as_json) {
        command_print_json(describe(record, &statistics));
    } else if (verified) {
        printf("verified: %d ticks, final hash %s\n", record->ticks, hash_text_of(record->final_hash).digits);
    }
    return verified;
}

static bool print_inputs(const replay *record, const request *asked, failure *why) {
    (void)asked;
    (void)why;
    const sim_descriptor *descriptor = record->descriptor;
    buffer text = {0};
    buffer_printf(&text, "# arena sim");
    for (int32_t i = 0; i < descriptor->seat_count; i++) {
        buffer_printf(&text, " --seat %s", descriptor->cast[descriptor->seats[i].cast].id);
    }
    script_write_flags(&text, descriptor);
    buffer_printf(&text, " --ticks %d --inputs FILE\n", record->ticks);
    bool needs_enemy_line = descriptor->mode == SIM_MODE_GAUNTLET;
    replay_cursor cursor = {.record = record};
    for (replay_change change; replay_next_change(&cursor, &change);) {
        script_write_line(&text, &change);
        needs_enemy_line &= change.seat < descriptor->seat_count;
    }
    if (needs_enemy_line) { /* or their brains would drive them */
        script_write_line(&text, &(replay_change){.seat = descriptor->seat_count});
    }
    fwrite(text.data, 1, text.size, stdout);
    buffer_free(&text);
    return true;
}

#define FILE_OPERAND(asked) \
    { "FILE", NULL, "the replay", .text = &(asked).path }
#define JSON_FLAG(asked) \
    { "--json", NULL, "print JSON", .on = &(asked).as_json }

int command_replay_info(int argc, char **argv) {
    request asked = {0};
    const flag flags[] = {FILE_OPERAND(asked), CATALOG_FLAG(&asked.folders), JSON_FLAG(asked), {0}};
    flags_parse(
        &(flag_table){"arena replay info", "Says what match a replay holds, with its statistics.", flags},
        argc, argv);
    return run_on_file(print_info, &asked);
}

int command_replay_verify(int argc, char **argv) {
    request asked = {0};
    const flag flags[] = {FILE_OPERAND(asked), CATALOG_FLAG(&asked.folders), JSON_FLAG(asked), {0}};
    flags_parse(
        &(flag_table){"arena replay verify", "Steps through a replay and compares its hashes.", flags}, argc,
        argv);
    return run_on_file(verify, &asked);
}

int command_replay_inputs(int argc, char **argv) {
    request asked = {0};
    const flag flags[] = {FILE_OPERAND(asked), {0}};
    flags_parse(
        &(flag_table){"arena replay inputs", "Prints a replay's inputs as a script for arena sim.", flags},
        argc, argv);
    return run_on_file(print_inputs, &asked);
}
