/* A match's life: its start, each beat, and its end. */
#include "match/match.h"

#include "base/clock.h"
#include "base/memory.h"
#include "match/admission.h"
#include "match/departures.h"
#include "match/gallery.h"
#include "match/history.h"
#include "match/pause.h"
#include "match/player_feed.h"
#include "match/presence.h"
#include "match/restore.h"
#include "match/step.h"
#include "match/viewer.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void begin_record(match *live, const match_options *options) {
    replay *record = &live->record;
    replay_begin(record, &live->lineup.setup.descriptor);
    assert(strlen(options->id) <= PROTO_MAX_MATCH_ID_BYTES);
    PROTO_SET_TEXT(record->match_id, options->id);
    record->started_at_ms = options->started_at_ms;
    record->engine = options->engine;
    for (int32_t number = 0; number < live->seat_count; number++) {
        const plugin *brain = live->lineup.brains[number];
        PROTO_SET_TEXT(record->seats[number].name, options->seats[number].name);
        PROTO_SET_TEXT(record->seats[number].brain, brain ? brain->id : NULL);
    }
}

static bool has_hooks(const sim_setup *setup) {
    for (int32_t i = 0; i < setup->descriptor.cast_count; i++) {
        if (setup->kits[i]->table.tick || setup->kits[i]->table.allows) {
            return true;
        }
    }
    return false;
}

match *match_new(const match_host *host, const lineup *players, const match_options *options,
                 int64_t now_ns) {
    int32_t seat_count = players->setup.descriptor.seat_count;
    match *live = memory_new(sizeof *live + (size_t)seat_count * sizeof(seat));
    live->host = host;
    live->lineup = *players;
    live->enemies.players = &live->lineup;
    PROTO_SET_TEXT(live->kind, options->kind);
    live->is_one_clients = options->is_one_clients;
    live->has_penalties = options->has_penalties;
    live->created_ns = now_ns;
    live->seat_count = seat_count;
    live->has_hooks = has_hooks(&players->setup);
    timeline_start(&live->timeline, &live->lineup.setup);
    begin_record(live, options);
    for (int32_t number = 0; number < seat_count; number++) {
        seat_open(&live->seats[number], number, &live->lineup.setup, live->lineup.brains[number],
                  &options->seats[number]);
    }
    return live;
}

void match_free(match *freed) {
    if (freed->restoring) {
        restore_end(freed);
    } else {
        match_stop(freed);
    }
    for (int32_t number = 0; number < freed->seat_count; number++) {
        seat_close(&freed->seats[number]);
    }
    horde_free(&freed->enemies);
    replay_free(&freed->record);
    lineup_release(&freed->lineup);
    buffer_free(&freed->outgoing);
    free(freed->fault);
    free(freed);
}

static void send_to_set(const viewer_set *set, const buffer *message) {
    for (int32_t index = 0; index < set->count; index++) {
        viewer_send(set->items[index], message);
    }
}

/* To all who have joined, backed up or not: for the few messages that nothing later makes up for. */
static void broadcast(const match *live, const buffer *message) {
    send_to_set(&live->players, message);
    gallery_broadcast(&live->gallery, message);
}

static void announce_end(match *over) {
    const replay *record = &over->record;
    proto_end end = {.winner = record->winner, .tick = over->timeline.state.tick};
    PROTO_SET_TEXT(end.status, match_status_name(over->status));
    PROTO_SET_TEXT(end.ending, replay_ending_name(record->ending));
    if (over->fault) {
        snprintf(end.reason, sizeof end.reason,
                 "The %s \"%s\" has a fault, and is out of play until it is mended.",
                 plugin_kind_name(over->fault->culprit->kind), over->fault->culprit->id);
    }
    snprintf(end.hash, sizeof end.hash, "%016" PRIx64, record->final_hash);
    over->outgoing.size = 0;
    proto_encode_end(&end, &over->outgoing);
    broadcast(over, &over->outgoing);
    send_to_set(&over->arrivals, &over->outgoing);
}

/* Any one of the match's viewers, or NULL. */
static match_viewer *some_viewer(const match *live) {
    if (live->arrivals.count > 0) {
        return live->arrivals.items[0];
    }
    if (live->players.count > 0) {
        return live->players.items[0];
    }
    return (match_viewer *)gallery_any(&live->gallery);
}

static void flush_feeds(match *live) {
    player_feeds_flush(live);
    timeline_view present = timeline_view_of(&live->timeline);
    gallery_flush(&live->gallery, &present);
}

static void end_match(match *live, replay_ending ending, int32_t winner) {
    live->status = ending == REPLAY_STOPPED ? MATCH_VOID : MATCH_FINISHED;
    replay_finish(&live->record, &live->timeline.state, ending, winner);
    flush_feeds(live);
    announce_end(live);
    for (match_viewer *viewer = some_viewer(live); viewer; viewer = some_viewer(live)) {
        admission_dismiss(viewer, NULL, viewer->heard_ns);
    }
}

/* Returns whether the match goes on. */
static bool end_if_stepped_out(match *live) {
    if (live->fault) {
        end_match(live, REPLAY_STOPPED, SIM_NONE);
    } else if (sim_is_finished(&live->timeline.state)) {
        end_match(live, REPLAY_PLAYED_OUT, live->timeline.state.winner);
    }
    return live->status == MATCH_LIVE;
}

void match_send_on(match *live, int64_t now_ns) {
    flush_feeds(live);
    for (match_viewer *viewer = some_viewer(live); viewer; viewer = some_viewer(live)) {
        admission_send_on(viewer, now_ns);
    }
}

static void run_out(match *live) {
    for (int32_t ticks = 0; end_if_stepped_out(live); ticks++) {
        if (ticks % PROTO_BATCH_TICKS == 0) {
            flush_feeds(live);
        }
        step_match(live);
    }
}

/* A decided match of one round has only its last poses to show, so nobody loses its result by going early. */
static void cut_short(match *live, replay_ending ending, int32_t winner) {
    if (match_is_duel(live) || live->timeline.state.phase != SIM_PHASE_OVER) {
        end_match(live, ending, winner);
    } else {
        run_out(live);
    }
}

void match_stop(match *live) {
    if (live->status == MATCH_LIVE) {
        cut_short(live, REPLAY_STOPPED, SIM_NONE);
    }
}

static void announce_epoch(match *live, int64_t now_ns) {
    live->outgoing.size = 0;
    epoch_encode(&live->clock, now_ns, &live->outgoing);
    broadcast(live, &live->outgoing);
}

static void begin_epoch(match *live, int64_t start_ns, int64_t now_ns) {
    epoch_anchor(&live->clock, live->timeline.state.tick, start_ns);
    announce_epoch(live, now_ns);
}

static void count_down(match *live, int32_t countdown_ms, int64_t deadline_ns, int64_t now_ns) {
    begin_epoch(live, deadline_ns + countdown_ms * NS_PER_MS, now_ns);
    presence_restart_countdowns(live, now_ns);
}

static int32_t first_countdown_ms(const match *live) {
    if (live->is_resumed || live->has_moved) {
        return PROTO_RESUME_COUNTDOWN_MS;
    }
    bool is_solo_level = live->is_one_clients && live->lineup.setup.descriptor.mode == SIM_MODE_GAUNTLET;
    return is_solo_level ? PROTO_SHORT_COUNTDOWN_MS : PROTO_COUNTDOWN_MS;
}

static void tend_clock(match *live, int64_t deadline_ns, int64_t now_ns) {
    if (!match_has_begun(live)) {
        if (presence_allows_start(live, now_ns)) {
            count_down(live, first_countdown_ms(live), deadline_ns, now_ns);
        }
        return;
    }
    pause_change change = pause_beat(live, now_ns);
    if (change == PAUSE_BEGUN) {
        flush_feeds(live);
        epoch_halt(&live->clock, live->timeline.state.tick);
        announce_epoch(live, now_ns);
        live->presence_revision++;
    } else if (change == PAUSE_ENDED) {
        count_down(live, PROTO_SHORT_COUNTDOWN_MS, deadline_ns, now_ns);
    }
}

static tick_news step_if_due(match *live, int64_t deadline_ns, int64_t now_ns) {
    epoch_fit fit = epoch_compare(&live->clock, live->timeline.state.tick, deadline_ns);
    live->stepping = fit != EPOCH_TOO_EARLY;
    live->pause.resuming &= !live->stepping;
    if (fit == EPOCH_ADRIFT) {
        live->host->counters->reanchors++;
        begin_epoch(live, deadline_ns, now_ns);
    }
    return live->stepping ? step_match(live) : (tick_news){0};
}

static void serve_gallery(match *live, int64_t now_ns) {
    if (live->gallery.size > 0) {
        timeline_view present = timeline_view_of(&live->timeline);
        live->outgoing.size = 0;
        presence_encode(live, now_ns, &live->outgoing);
        gallery_beat(&live->gallery, &present, &live->outgoing, live->presence_revision);
    }
}

bool match_tick(match *live, int64_t deadline_ns, int64_t now_ns) {
    if (live->status != MATCH_LIVE) {
        return false;
    }
    if (!match_has_begun(live) && sim_is_decided(&live->lineup.setup.descriptor, &live->timeline.state)) {
        run_out(live);
        return false;
    }
    live->beats++;
    admission_expire_arrivals(live, now_ns);
    presence_beat(live, now_ns);
    tend_clock(live, deadline_ns, now_ns);

    presence_ruling ruling =
        match_is_duel(live) ? presence_rule(live, now_ns) : departures_rule(live, now_ns);
    if (ruling.status != MATCH_LIVE) {
        cut_short(live, ruling.status == MATCH_VOID ? REPLAY_STOPPED : REPLAY_FORFEIT, ruling.winner);
        return false;
    }

    tick_news news = step_if_due(live, deadline_ns, now_ns);
    if (!end_if_stepped_out(live)) {
        return false;
    }
    player_feeds_beat(live, news, now_ns);
    serve_gallery(live, now_ns);
    history_beat(&live->recallers, &live->record.inputs, live->record.ticks, live->beats);
    return true;
}

match_summary match_summarize(const match *summarized) {
    unsigned out = 0;
    unsigned resigned = 0;
    for (int32_t number = 0; number < summarized->seat_count; number++) {
        out |= summarized->seats[number].out ? seat_bit(number) : 0;
        resigned |= summarized->seats[number].resigned ? seat_bit(number) : 0;
    }
    return (match_summary){
        .status = summarized->status,
        .tick = summarized->timeline.state.tick,
        .winner = summarized->status == MATCH_LIVE ? SIM_NONE : summarized->record.winner,
        .viewers = presence_count_viewers(summarized),
        .paused = summarized->status == MATCH_LIVE &&
                  (match_has_begun(summarized) ? match_is_paused(summarized)
                                               : summarized->is_resumed && summarized->pause.wanted),
        .round_is_over = summarized->timeline.state.phase == SIM_PHASE_OVER,
        .out = out,
        .resigned = resigned,
    };
}

const sim_state *match_state(const match *played) {
    return &played->timeline.state;
}

const replay *match_replay(const match *recorded) {
    return &recorded->record;
}

const match_fault *match_fault_of(const match *ended) {
    return ended->fault;
}

const char *match_status_name(match_status status) {
    static const char *const names[] = {
        [MATCH_LIVE] = "live", [MATCH_FINISHED] = "finished", [MATCH_VOID] = "void"};
    return names[status];
}
