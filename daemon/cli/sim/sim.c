/* arena sim */
#include "base/file.h"
#include "cli/common/catalog.h"
#include "cli/common/commands.h"
#include "cli/sim/play.h"
#include "cli/sim/tally.h"
#include "plugin/guard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
        done = done && play_match(cast, inputs, given, &state, &record, why);
        tally_add(&total, &state);
    }
    done = done && (!given->save || save(&record, cast, &state, given->save, why));
    replay_free(&record);
    if (done && !given->trace) {
        tally_print(&total, given);
    }
    return done;
}

int command_sim(int argc, char **argv) {
    options given = options_from_flags(argc, argv);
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
