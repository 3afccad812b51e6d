#include "hall/resume_data.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A worker offers every version of the terms that it can read. */
#define TERMS_WORD "terms:1"
#define RULES_WORD "rules:%d"
#define FIGHTER_WORD "fighter:%.*s"
#define BRAIN_WORD "brain:%s"

void resume_data_list_offers(const plugin_registry *registry, buffer *offers) {
    buffer_printf(offers, " " TERMS_WORD " " RULES_WORD " ", SIM_RULES_VERSION);
    for (size_t i = 0; i < plugin_registry_count(registry); i++) {
        const plugin *offered = plugin_registry_at(registry, i);
        if (offered->kit) {
            buffer_printf(offers, FIGHTER_WORD " ", PLUGIN_VERSION_LENGTH, offered->module_hash.hex);
        } else {
            buffer_printf(offers, BRAIN_WORD " ", offered->id);
        }
    }
}

static void list_needs(const replay *record, buffer *needs) {
    const sim_descriptor *descriptor = record->descriptor;
    buffer_printf(needs, TERMS_WORD " " RULES_WORD, descriptor->rules_version);
    for (int32_t i = 0; i < descriptor->cast_count; i++) {
        buffer_printf(needs, " " FIGHTER_WORD, PLUGIN_VERSION_LENGTH, descriptor->cast[i].module);
    }
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        if (record->seats[seat].brain[0]) {
            buffer_printf(needs, " " BRAIN_WORD, record->seats[seat].brain);
        }
    }
    for (int32_t i = 0; i < descriptor->level.kind_count; i++) {
        buffer_printf(needs, " " BRAIN_WORD, descriptor->level.kinds[i].brain);
    }
}

void resume_data_write_proof(const match *live, char proof[RESUME_DATA_PROOF_BYTES]) {
    const sim_state *state = match_state(live);
    snprintf(proof, RESUME_DATA_PROOF_BYTES, "%d %016" PRIx64, state->tick, sim_hash(state));
}

static char *write_terms(const entry *live, int64_t now_ns) {
    const replay *record = match_replay(live->match);
    json_t *seats = json_array();
    for (int32_t seat = 0; seat < record->descriptor->seat_count; seat++) {
        const billing_seat *who = &live->billed.seats[seat];
        json_array_append_new(seats, json_pack("{s:s,s:s,s:i,s:s,s:s}", "name", who->name, "player",
                                               who->player, "rating", who->rating, "brain",
                                               record->seats[seat].brain, "token", live->tokens.of[seat]));
    }
    match_notes notes = match_notes_of(live->match, now_ns);
    json_t *terms =
        json_pack("{s:s,s:b,s:s,s:I,s:o,s:i,s:b,s:I}", "kind", billing_kind_name(live->billed.kind), "listed",
                  live->billed.listed, "engine", record->engine.hex, "started_at_ms",
                  (json_int_t)record->started_at_ms, "seats", seats, "resigned", notes.resigned, "paused",
                  notes.paused, "paused_ms", (json_int_t)notes.paused_ms);
    char *text = json_dumps(terms, JSON_COMPACT);
    json_decref(terms);
    return text;
}

void resume_data_make(resume_data *made, const entry *live, int64_t now_ns) {
    const replay *record = match_replay(live->match);
    made->record = match_record_make(live->match, &live->billed);
    made->needs = (buffer){0};
    list_needs(record, &made->needs);
    made->terms = write_terms(live, now_ns);
    resume_data_write_proof(live->match, made->proof);
    made->stored = (store_resume_data){
        .id = live->id,
        .fence = live->fence,
        .slot = live->slot,
        .ticks = record->ticks,
        .facts = made->record.facts,
        .needs = (const char *)made->needs.data,
        .on_the_house = live->billed.on_the_house,
        .descriptor = {made->descriptor, sim_descriptor_encode(record->descriptor, made->descriptor)},
        .terms = made->terms,
        .proof = made->proof,
        .log = {record->inputs.data, record->inputs.size},
    };
}

void resume_data_free(resume_data *made) {
    match_record_free(&made->record);
    buffer_free(&made->needs);
    free(made->terms);
}

static bool read_seat(json_t *source, int32_t seat, resume_data_contents *contents) {
    billing_seat *who = &contents->terms.billed.seats[seat];
    const char *name = NULL;
    const char *player = NULL;
    const char *brain = NULL;
    const char *token = NULL;
    return json_unpack(source, "{s:s,s:s,s:i,s:s,s:s}", "name", &name, "player", &player, "rating",
                       &who->rating, "brain", &brain, "token", &token) == 0 &&
           TEXT_COPY(who->name, name) && TEXT_COPY(who->player, player) &&
           TEXT_COPY(contents->brains[seat], brain) && TEXT_COPY(contents->terms.tokens.of[seat], token) &&
           (brain[0] || token[0]);
}

static bool read_kind(const char *name, billing_kind *kind) {
    for (*kind = BILLING_RANKED; *kind <= BILLING_EXHIBITION; (*kind)++) {
        if (strcmp(name, billing_kind_name(*kind)) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_terms(json_t *source, resume_data_contents *contents) {
    const char *kind = NULL;
    const char *engine = NULL;
    json_t *seats = NULL;
    json_int_t started_at_ms = 0;
    json_int_t paused_ms = 0;
    int listed = 0;
    int resigned = 0;
    int paused = 0;
    match_terms *terms = &contents->terms;
    bool is_whole = json_unpack(source, "{s:s,s:b,s:s,s:I,s:o,s:i,s:b,s:I}", "kind", &kind, "listed", &listed,
                                "engine", &engine, "started_at_ms", &started_at_ms, "seats", &seats,
                                "resigned", &resigned, "paused", &paused, "paused_ms", &paused_ms) == 0 &&
                    read_kind(kind, &terms->billed.kind) && TEXT_COPY(terms->engine.hex, engine) &&
                    paused_ms >= 0 && paused_ms <= INT32_MAX;
    for (int32_t seat = 0; is_whole && seat < contents->descriptor.seat_count; seat++) {
        is_whole = read_seat(json_array_get(seats, (size_t)seat), seat, contents);
    }
    terms->billed.listed = listed;
    terms->started_at_ms = started_at_ms;
    contents->past.notes = (match_notes){(unsigned)resigned, paused, paused_ms};
    return is_whole;
}

static bool read_proof(const char *proof, match_past *past) {
    char *end = NULL;
    long tick = strtol(proof, &end, 10);
    past->proof_hash = strtoull(end, &end, 16);
    past->proof_tick = (int32_t)tick;
    return end != proof && *end == '\0' && tick >= 0 && tick <= past->ticks;
}

bool resume_data_read(const store_resume_data *stored, resume_data_contents *contents, failure *why) {
    *contents = (resume_data_contents){.terms.billed.on_the_house = stored->on_the_house};
    const char *cause =
        sim_descriptor_decode(&contents->descriptor, stored->descriptor.data, stored->descriptor.size);
    if (cause) {
        return FAIL(why, "its descriptor is damaged: %s", cause);
    }
    if (stored->ticks < 0 || stored->ticks > sim_tick_limit(&contents->descriptor)) {
        return FAIL(why, "no such match has %" PRId64 " ticks", stored->ticks);
    }
    contents->past =
        (match_past){.log = stored->log.data, .log_size = stored->log.size, .ticks = (int32_t)stored->ticks};
    json_t *terms = json_loads(stored->terms, 0, NULL);
    bool is_whole = read_terms(terms, contents) && read_proof(stored->proof, &contents->past);
    json_decref(terms);
    return is_whole || FAIL(why, "its charter is damaged");
}
