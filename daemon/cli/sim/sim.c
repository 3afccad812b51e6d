/* arena sim */
#include "base/file.h"
#include "base/text.h"
#include "cli/common/catalog.h"
#include "cli/common/commands.h"
#include "cli/common/trace.h"
#include "plugin/bot.h"
#include "plugin/guard.h"
#include "plugin/horde.h"
#include "replay/script.h"
#include "sim/journal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_MATCHES = 10000000
};

typedef struct options {
    flag_list seats;
    flag_list purses;
    flag_list folders;
    flag_list stage_folders;
    const char *mode;
    const char *stage;
    const char *stage_from;
    const char *inputs;
    const char *save;
    int64_t coins[SIM_MAX_FIGHTERS]; /* of `purses` */
    int64_t level;
    int64_t seed;
    int64_t rounds;
    int64_t round_seconds;
    int64_t ticks;
    int64_t matches;
    bool trace;
    bool as_json;
} options;

typedef struct tally {
    int64_t wins[SIM_MAX_FIGHTERS];
    int64_t draws;
    int64_t unfinished;
    int64_t ticks;
    uint64_t hash;
} tally;

static options parse_options(int argc, char **argv) {
    options given = {.ticks = INT32_MAX, .matches = 1};
    const flag flags[] = {
        {"--seat", "FIGHTER[:BRAIN]", "once for each seat; one with no brain follows the script",
         .list = &given.seats},
        {"--mode", "MODE", "duel (the default), brawl, teams or gauntlet", .text = &given.mode},
        {"--stage", "ID", "the stage (dojo; in a brawl, one chosen by the seed)", .text = &given.stage},
        {"--level", "N", "play this level of the gauntlet (1)", .number = &given.level, 1, SIM_MAX_LEVEL},
        {"--purse", "N", "the coins that a seat takes into a level; once for each, in order (0)",
         .list = &given.purses},
        {"--stage-dir", "DIR", "read the stages and levels there too (may be repeated)",
         .list = &given.stage_folders},
        {"--stage-from", "REPLAY", "take the mode, and the stage or level, from that replay",
         .text = &given.stage_from},
        {"--seed", "N", "match k uses this plus k (0)", .number = &given.seed, 0, UINT32_MAX},
        {"--rounds", "N", "rounds needed to win a duel (2); lives in a brawl (3)", .number = &given.rounds, 1,
         SIM_MAX_ROUNDS},
        {"--round-seconds", "N", "the length of a round (99; in a brawl, 240)",
         .number = &given.round_seconds, 1, SIM_MAX_ROUND_SECONDS},
        {"--inputs", "FILE", "a script of lines: TICK SEAT DIRECTION [BUTTONS]", .text = &given.inputs},
        {"--ticks", "N", "stop each match after this many", .number = &given.ticks, 0, INT32_MAX},
        {"--matches", "N", "how many to run (1)", .number = &given.matches, 1, MAX_MATCHES},
        CATALOG_FLAG(&given.folders),
        {"--save", "REPLAY", "write the match's replay", .text = &given.save},
        {"--trace", NULL, "print a line of JSON for each tick", .on = &given.trace},
        {"--json", NULL, "print the result as JSON", .on = &given.as_json},
        {0},
    };
    const flag_table table = {"arena sim", "Runs matches with no network, as fast as possible.", flags};
    flags_parse(&table, argc, argv);
    if (given.seats.count < 1 || given.seats.count > SIM_MAX_FIGHTERS) {
        flags_reject(&table, "give --seat once for each seat, up to %d times", SIM_MAX_FIGHTERS);
    }
    if (given.stage_from && (given.mode || given.stage || given.level || given.purses.count)) {
        flags_reject(&table, "--stage-from cannot go with --mode, --stage, --level or --purse");
    }
    given.mode = given.level && !given.mode ? sim_mode_name(SIM_MODE_GAUNTLET) : given.mode;
    bool is_gauntlet = given.mode && sim_mode_find(given.mode) == SIM_MODE_GAUNTLET;
    if (is_gauntlet ? given.stage != NULL : given.level != 0) {
        flags_reject(&table, "--level is for the gauntlet, and --stage for the other modes");
    }
    for (int i = 0; i < given.purses.count; i++) {
        if (!is_gauntlet || i >= given.seats.count ||
            !text_to_number(given.purses.items[i], 0, SIM_MAX_PURSE, &given.coins[i])) {
            flags_reject(&table,
                         "--purse is a number from 0 to %d, at most once for each seat of the gauntlet",
                         SIM_MAX_PURSE);
        }
    }
    if (given.trace && given.as_json) {
        flags_reject(&table, "--trace and --json cannot go together");
    }
    if (given.save && given.matches > 1) {
        flags_reject(&table, "--save holds one match, so it cannot go with --matches");
    }
    return given;
}

/* The players' purses come too, since they decide whether a continue can be bought. */
static bool borrow_stage(lineup_request *request, level_plan *plan, const char *path, failure *why) {
    buffer file = {0};
    replay record;
    bool read = file_read(path, REPLAY_MAX_BYTES, &file, why);
    if (read && !replay_decode(&record, file.data, file.size, why)) {
        failure_add_context(why, "%s", path);
        read = false;
    }
    buffer_free(&file);
    if (!read) {
        return false;
    }
    const sim_descriptor *played = record.descriptor;
    *plan = (level_plan){played->stage, played->level, played->round_seconds};
    for (int32_t i = 0; i < played->level.kind_count; i++) {
        memcpy(plan->fighters[i], played->cast[played->level.kinds[i].cast].id, SIM_ID_BYTES);
    }
    for (int32_t seat = 0; seat < played->seat_count; seat++) {
        request->seats[seat].purse = played->seats[seat].purse;
    }
    request->mode = sim_mode_name(played->mode);
    request->plan = plan;
    replay_free(&record);
    return true;
}

static bool make_lineup(lineup *cast, const plugin_registry *registry, const options *given, int64_t match,
                        failure *why) {
    lineup_request request = {given->mode,
                              given->stage,
                              (uint32_t)(given->seed + match),
                              (int32_t)given->rounds,
                              (int32_t)given->round_seconds,
                              given->seats.count,
                              .level = (int32_t)given->level};
    buffer fighters[SIM_MAX_FIGHTERS] = {0};
    for (int i = 0; i < given->seats.count; i++) {
        const char *seat = given->seats.items[i];
        size_t length = strcspn(seat, ":");
        buffer_append(&fighters[i], seat, length);
        request.seats[i] =
            (lineup_seat_request){(const char *)fighters[i].data, seat[length] ? seat + length + 1 : NULL,
                                  (int32_t)given->coins[i]};
    }
    level_plan plan;
    bool made = (!given->stage_from || borrow_stage(&request, &plan, given->stage_from, why)) &&
                lineup_from_request(cast, registry, &request, why);
    for (int i = 0; i < SIM_MAX_FIGHTERS; i++) {
        buffer_free(&fighters[i]);
    }
    return made;
}

static bool load_script(script *loaded, const lineup *cast, const char *path, failure *why) {
    buffer file = {0};
    bool parsed =
        file_read(path, SCRIPT_MAX_BYTES, &file, why) &&
        script_parse(loaded, path, file.data, file.size, sim_input_count(&cast->setup.descriptor), why);
    buffer_free(&file);
    for (size_t i = 0; parsed && i < loaded->count; i++) {
        const script_line *line = &loaded->lines[i];
        if (cast->brains[line->change.seat]) {
            fprintf(stderr, "arena: %s:%d: seat %d has a brain, so its lines are passed over\n", path,
                    line->number, line->change.seat);
            break;
        }
    }
    return parsed;
}

typedef struct turn {
    const sim_setup *setup;
    sim_state *state;
    bot *bots[SIM_MAX_FIGHTERS];
    horde enemies;
    bool enemies_are_scripted;
    arena_input held[SIM_MAX_FIGHTERS];
    sim_events events;
} turn;

static void take_turn(void *context) {
    turn *self = context;
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        self->held[seat] = self->bots[seat] ? bot_think(self->bots[seat], self->state) : self->held[seat];
    }
    if (!self->enemies_are_scripted) {
        horde_think(&self->enemies, self->state, self->held);
    }
    sim_step(self->setup, self->state, self->held, &self->events);
}

static bool play(const lineup *cast, const script *inputs, const options *given, sim_state *state,
                 replay *record, failure *why) {
    /* Brains keep the setup that has no journal, so that their looking ahead is not heard. */
    sim_journal journal = {0};
    sim_setup heard = cast->setup;
    heard.journal = given->trace ? &journal : NULL;
    turn next = {.setup = &heard, .state = state, .enemies.players = cast};
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        next.bots[seat] = cast->brains[seat] ? bot_new(cast->brains[seat], &cast->setup, seat) : NULL;
    }
    for (size_t i = 0; i < inputs->count; i++) {
        next.enemies_are_scripted |= inputs->lines[i].change.seat >= cast->setup.descriptor.seat_count;
    }
    size_t next_line = 0;
    guard_fault fault = {0};
    sim_start(next.setup, state);
    while (!sim_is_finished(state) && state->tick < given->ticks) {
        script_play(inputs, &next_line, state->tick, next.held);
        horde_muster(&next.enemies, state);
        if (!guard_run(take_turn, &next, &fault)) {
            guard_describe(&fault, state->tick, why);
            failure_add_context(why, "with seed %u", next.setup->descriptor.seed);
            break;
        }
        if (given->save) {
            replay_record(record, next.held, state);
        }
        if (given->trace) {
            command_print_json(trace_line(next.setup, state, &next.events));
            journal_clear(&journal);
        }
    }
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        bot_free(next.bots[seat]);
    }
    horde_free(&next.enemies);
    return !fault.culprit;
}

static bool save(replay *record, const lineup *cast, const sim_state *state, const char *path, failure *why) {
    replay_finish(record, state, sim_is_finished(state) ? REPLAY_PLAYED_OUT : REPLAY_STOPPED, state->winner);
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        snprintf(record->seats[seat].brain, SIM_ID_BYTES, "%s",
                 cast->brains[seat] ? cast->brains[seat]->id : "");
    }
    if (!catalog_engine_hash(&record->engine, why)) {
        return false;
    }
    buffer file = {0};
    replay_encode(record, &file);
    bool saved = file_write(path, file.data, file.size, why);
    buffer_free(&file);
    return saved;
}

static void count_result(tally *total, const sim_state *state) {
    if (!sim_is_finished(state)) {
        total->unfinished++;
    } else if (state->winner == SIM_NONE) {
        total->draws++;
    } else {
        total->wins[state->winner]++;
    }
    total->ticks += state->tick;
    /* For one match this is its own final hash. */
    total->hash = (total->hash << 1 | total->hash >> 63) ^ sim_hash(state);
}

static void print_tally(const tally *total, const options *given) {
    if (given->as_json) {
        json_t *wins = json_array();
        for (int seat = 0; seat < given->seats.count; seat++) {
            json_array_append_new(wins, json_integer(total->wins[seat]));
        }
        command_print_json(json_pack("{sI so sI sI sI ss}", "matches", (json_int_t)given->matches, "wins",
                                     wins, "draws", (json_int_t)total->draws, "unfinished",
                                     (json_int_t)total->unfinished, "ticks", (json_int_t)total->ticks, "hash",
                                     hash_text_of(total->hash).digits));
        return;
    }
    for (int seat = 0; seat < given->seats.count; seat++) {
        printf("seat %d (%s) won %" PRId64 "\n", seat, given->seats.items[seat], total->wins[seat]);
    }
    printf("%" PRId64 " drawn, %" PRId64 " unfinished, %" PRId64 " ticks, hash %s\n", total->draws,
           total->unfinished, total->ticks, hash_text_of(total->hash).digits);
}

/* `cast` is the first match's. Each later one has its own, since the seed may choose fighters and a stage. */
static bool play_all(lineup *cast, const plugin_registry *registry, const script *inputs,
                     const options *given, failure *why) {
    tally total = {0};
    sim_state state = {0};
    replay record;
    replay_begin(&record, &cast->setup.descriptor);
    bool done = guard_install(why);
    for (int64_t match = 0; done && match < given->matches; match++) {
        if (match > 0) {
            lineup_release(cast);
            done = make_lineup(cast, registry, given, match, why);
        }
        done = done && play(cast, inputs, given, &state, &record, why);
        count_result(&total, &state);
    }
    done = done && (!given->save || save(&record, cast, &state, given->save, why));
    replay_free(&record);
    if (done && !given->trace) {
        print_tally(&total, given);
    }
    return done;
}

int command_sim(int argc, char **argv) {
    options given = parse_options(argc, argv);
    failure why;
    lineup cast = {0};
    script inputs = {0};
    plugin_registry *registry = catalog_open(&given.folders, &why);
    bool done = registry && (given.stage_from || catalog_add_stages(registry, &given.stage_folders, &why)) &&
                make_lineup(&cast, registry, &given, 0, &why) &&
                (!given.inputs || load_script(&inputs, &cast, given.inputs, &why)) &&
                play_all(&cast, registry, &inputs, &given, &why);
    script_free(&inputs);
    lineup_release(&cast);
    plugin_registry_free(registry);
    return done ? EXIT_SUCCESS : command_fail(&why);
}
