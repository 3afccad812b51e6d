#include "hall/record.h"

#include "sim/gauntlet.h"

#include <stdlib.h>
#include <string.h>

static json_t *describe_fate(const match *source, int32_t seat) {
    const sim_descriptor *descriptor = match_replay(source)->descriptor;
    match_seat_result result = match_result_of_seat(source, seat);
    json_t *fate = json_pack("{s:i,s:b,s:b}", "team", descriptor->seats[seat].team, "out",
                             match_summarize(source).out >> seat & 1, "left", result.left);
    if (result.no_show) {
        json_object_set_new(fate, "no_show", json_true());
    }
    if (descriptor->mode == SIM_MODE_GAUNTLET) {
        json_object_update_new(fate, json_pack("{s:i,s:i,s:i}", "purse", descriptor->seats[seat].purse,
                                               "earned", result.earned, "spent", result.spent));
    }
    return fate;
}

static json_t *describe_level(const match *source) {
    const sim_descriptor *descriptor = match_replay(source)->descriptor;
    if (descriptor->mode != SIM_MODE_GAUNTLET) {
        return json_null();
    }
    match_summary summary = match_summarize(source);
    gauntlet_tally tally = summary.status == MATCH_LIVE ? (gauntlet_tally){0}
                                                        : gauntlet_tally_of(descriptor, match_state(source));
    return json_pack("{s:i,s:s,s:b,s:i,s:i,s:i,s:i}", "number", descriptor->level.number, "title",
                     descriptor->level.title, "cleared", tally.stars > 0, "stars", tally.stars, "ticks",
                     tally.ticks, "score", tally.score, "coins", tally.coins);
}

static json_t *list_seats(const match *source, const billing *billed) {
    const replay *played = match_replay(source);
    const sim_descriptor *descriptor = played->descriptor;
    json_t *seats = json_array();
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        const billing_seat *who = &billed->seats[seat];
        json_array_append_new(seats, json_pack("{s:s,s:s,s:s,s:s?,s:o}", "name", played->seats[seat].name,
                                               "fighter", descriptor->cast[descriptor->seats[seat].cast].id,
                                               "brain", played->seats[seat].brain, "player",
                                               who->player[0] ? who->player : NULL, "rating",
                                               who->player[0] ? json_integer(who->rating) : json_null()));
        json_object_update_new(json_array_get(seats, (size_t)seat), describe_fate(source, seat));
    }
    return seats;
}

store_match match_record_make(const match *source, const billing *billed) {
    const replay *played = match_replay(source);
    const sim_descriptor *descriptor = played->descriptor;
    match_summary summary = match_summarize(source);
    json_t *facts = json_pack(
        "{s:s,s:b,s:s,s:s,s:i,s:i,s:I,s:o,s:o,s:s?,s:o,s:b}", "kind", billing_kind_name(billed->kind),
        "listed", billed->listed, "mode", sim_mode_name(descriptor->mode), "stage", descriptor->stage.id,
        "rounds", descriptor->rounds, "round_seconds", descriptor->round_seconds, "started_at_ms",
        (json_int_t)played->started_at_ms, "seats", list_seats(source, billed), "winner",
        summary.winner < 0 ? json_null() : json_integer(summary.winner), "ending",
        summary.status == MATCH_LIVE ? NULL : replay_ending_name(played->ending), "level",
        describe_level(source), "paused", summary.paused);
    store_match record = {
        .id = played->match_id,
        .status = match_status_name(summary.status),
        .tick = summary.tick,
        .facts = json_dumps(facts, JSON_COMPACT),
    };
    json_decref(facts);
    return record;
}

void match_record_free(store_match *record) {
    free((char *)record->facts);
}

static void add_ratings(json_t *seats, const char *text) {
    json_t *ratings = json_loads(text, 0, NULL);
    for (size_t seat = 0; seat < json_array_size(ratings); seat++) {
        json_object_set(json_array_get(seats, seat), "rating_after", json_array_get(ratings, seat));
    }
    json_decref(ratings);
}

json_t *match_record_to_json(const store_match *record) {
    json_t *shown = json_pack("{s:s,s:s,s:I}", "id", record->id, "status", record->status, "tick",
                              (json_int_t)record->tick);
    json_t *facts = json_loads(record->facts, 0, NULL);
    json_object_update_missing(shown, facts);
    json_decref(facts);
    if (strcmp(record->status, match_status_name(MATCH_VOID)) == 0) {
        /* One that the store gave up on still has the facts of a live one. */
        json_object_set_new(shown, "ending", json_string(replay_ending_name(REPLAY_STOPPED)));
        json_object_set_new(shown, "paused", json_false());
    }
    add_ratings(json_object_get(shown, "seats"), record->ratings);
    if (record->socket[0]) {
        json_object_set_new(shown, "viewers", json_integer(record->viewers));
        json_object_set_new(shown, "socket", json_string(record->socket));
        json_object_set_new(shown, "watch_socket", json_sprintf(MATCH_WATCH_PATH "%s", record->id));
    }
    if (record->has_replay) {
        json_object_set_new(shown, "replay", json_sprintf("api/v1/replays/%s", record->id));
    }
    return shown;
}
