#include "match/admission.h"

#include "base/clock.h"
#include "base/memory.h"
#include "match/gallery.h"
#include "match/history.h"
#include "match/join.h"
#include "match/player_feed.h"
#include "match/presence.h"
#include "match/viewer.h"
#include "sim/fields.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static_assert((int)PROTO_MAX_SEATS >= (int)SIM_MAX_FIGHTERS, "a welcome lists every seat");
static_assert((int)PROTO_MAX_MODULES >= (int)SIM_MAX_CAST, "a welcome lists every module");
static_assert((int)PROTO_MAX_STATE_WORDS >= (int)SIM_STATE_WORDS, "a welcome names every word");
static_assert(PROTO_MAX_FIELD_NAME_BYTES + 1 >= SIM_FIELD_NAME_BYTES, "a welcome holds any word's name");
static_assert((int)PROTO_MAX_DESCRIPTOR_BYTES >= (int)SIM_DESCRIPTOR_MAX_BYTES,
              "a welcome holds any descriptor");

match_viewer *match_attach(match *live, void *connection, int64_t now_ns) {
    assert(live->status == MATCH_LIVE);
    match_viewer *viewer = memory_new(sizeof *viewer);
    *viewer = (match_viewer){.recipient = {live->host, connection}, .match = live, .heard_ns = now_ns};
    viewer_move(viewer, &live->arrivals);
    return viewer;
}

match_viewer *match_attach_spectator(match *live, void *connection, int64_t now_ns) {
    match_viewer *viewer = match_attach(live, connection, now_ns);
    viewer->watches_only = true;
    return viewer;
}

static void vacate_seats(const match_viewer *viewer, int64_t now_ns) {
    match *live = viewer->match;
    for (int32_t number = 0; number < live->seat_count; number++) {
        if (viewer->seats & seat_bit(number)) {
            live->seats[number].holder = NULL;
            presence_mark(live, &live->seats[number], SEAT_AWAY, now_ns);
        }
    }
}

void match_detach(match_viewer *viewer, int64_t now_ns) {
    history_cancel(&viewer->match->recallers, &viewer->recipient);
    if (!viewer->joined) {
        viewer_move(viewer, NULL);
    } else if (viewer->seats) {
        vacate_seats(viewer, now_ns);
        player_feed_close(viewer);
    } else {
        viewer->match->taps -= viewer->is_tap;
        gallery_release(&viewer->match->gallery, &viewer->recipient);
    }
    free(viewer);
}

void admission_dismiss(match_viewer *viewer, const char *code, int64_t now_ns) {
    const match_host *host = viewer->recipient.host;
    void *connection = viewer->recipient.connection;
    match_detach(viewer, now_ns);
    host->dismiss(connection, code);
}

static void dismiss_with(match_viewer *viewer, const char *code, const char *text, int64_t now_ns) {
    buffer *message = viewer_draft(viewer);
    proto_encode_refusal(code, text, true, message);
    viewer_send(viewer, message);
    admission_dismiss(viewer, code, now_ns);
}

void admission_send_on(match_viewer *viewer, int64_t now_ns) {
    dismiss_with(viewer, "moved", "the match is moving to another worker; ask the API for its socket",
                 now_ns);
}

void admission_refuse(match_viewer *viewer, int64_t now_ns, const char *code, const char *format, ...) {
    char text[PROTO_MAX_SENTENCE_BYTES + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    viewer->match->host->counters->refusals++;
    dismiss_with(viewer, code, text, now_ns);
}

void admission_expire_arrivals(match *live, int64_t now_ns) {
    /* Backwards, since a viewer that leaves is replaced by the last. */
    for (int32_t index = live->arrivals.count - 1; index >= 0; index--) {
        match_viewer *viewer = live->arrivals.items[index];
        if (now_ns - viewer->heard_ns >= MATCH_JOIN_MS * NS_PER_MS) {
            admission_refuse(viewer, now_ns, "timeout", "no join came within %d ms", MATCH_JOIN_MS);
        }
    }
}

/* False when any of the tokens opens no seat. */
static bool find_seats(const match *live, const proto_join *join, unsigned *seats) {
    *seats = 0;
    for (size_t index = 0; index < join->tokens.count; index++) {
        unsigned opened = 0;
        for (int32_t number = 0; number < live->seat_count; number++) {
            opened |= seat_opens_to(&live->seats[number], join->tokens.items[index]) ? seat_bit(number) : 0;
        }
        if (!opened) {
            return false;
        }
        *seats |= opened;
    }
    return true;
}

static void take_seat(match_viewer *viewer, int32_t number, int64_t now_ns) {
    match *live = viewer->match;
    seat *taken = &live->seats[number];
    if (taken->holder) {
        admission_refuse(taken->holder, now_ns, "replaced", "another connection has taken your seat");
    }
    if (taken->attendance != SEAT_AWAITED) {
        live->host->counters->resumes++;
    }
    if (!live->returned_ns && !taken->out) {
        live->returned_ns = now_ns;
    }
    taken->holder = viewer;
    viewer->seats |= seat_bit(number);
    presence_mark(live, taken, SEAT_PRESENT, now_ns);
}

static void describe_seats(const match_viewer *viewer, proto_welcome *welcome) {
    const match *live = viewer->match;
    const sim_descriptor *descriptor = &live->lineup.setup.descriptor;
    welcome->seats.count = (size_t)live->seat_count;
    for (int32_t number = 0; number < live->seat_count; number++) {
        proto_match_seat *described = &welcome->seats.items[number];
        PROTO_SET_TEXT(described->name, live->record.seats[number].name);
        PROTO_SET_TEXT(described->fighter, descriptor->cast[descriptor->seats[number].cast].id);
        PROTO_SET_TEXT(described->brain, live->record.seats[number].brain);
        PROTO_SET_TEXT(described->player, live->seats[number].player);
        described->rating = live->seats[number].rating;
        if (viewer->seats & seat_bit(number)) {
            welcome->own.items[welcome->own.count++] =
                (proto_own_seat){.seat = number, .sequence = live->seats[number].accepted_sequence};
        }
    }
}

static void send_welcome(const match_viewer *viewer) {
    const match *live = viewer->match;
    const sim_descriptor *descriptor = &live->lineup.setup.descriptor;
    uint8_t encoded[SIM_DESCRIPTOR_MAX_BYTES];
    proto_welcome welcome = {
        .version = PROTO_PROTOCOL_VERSION,
        .descriptor = {.data = encoded, .size = sim_descriptor_encode(descriptor, encoded)},
        .modules.count = (size_t)descriptor->cast_count,
        .fields.count = viewer->recipient.every_tick ? SIM_STATE_WORDS : 0,
    };
    PROTO_SET_TEXT(welcome.match, live->record.match_id);
    PROTO_SET_TEXT(welcome.kind, live->kind);
    PROTO_SET_TEXT(welcome.engine, live->record.engine.hex);
    for (size_t member = 0; member < welcome.modules.count; member++) {
        PROTO_SET_TEXT(welcome.modules.items[member], descriptor->cast[member].module);
    }
    for (size_t word = 0; word < welcome.fields.count; word++) {
        sim_field_name((int32_t)word, welcome.fields.items[word]);
    }
    describe_seats(viewer, &welcome);

    /* Not the match's own buffer, which would stay this large. */
    buffer message = {0};
    proto_encode_welcome(&welcome, &message);
    viewer_send(viewer, &message);
    buffer_free(&message);
}

static void admit(match_viewer *viewer, unsigned seats, int64_t now_ns) {
    match *live = viewer->match;
    viewer->joined = true;
    for (int32_t number = 0; number < live->seat_count; number++) {
        if (seats & seat_bit(number)) {
            take_seat(viewer, number, now_ns);
        }
    }
    send_welcome(viewer);
    if (seats) {
        player_feed_open(viewer);
    } else {
        timeline_view present = timeline_view_of(&live->timeline);
        viewer_move(viewer, NULL);
        gallery_admit(&live->gallery, &viewer->recipient, &present);
    }
    buffer *message = viewer_draft(viewer);
    epoch_encode(&live->clock, now_ns, message);
    viewer_send(viewer, message);
    presence_send(viewer, now_ns);
}

void admission_join(match_viewer *viewer, const proto_join *join, int64_t now_ns) {
    unsigned seats;
    const char *code;
    failure why;
    if (!join_is_acceptable(join, viewer->watches_only, presence_count_own_viewers(viewer->match), &code,
                            &why)) {
        admission_refuse(viewer, now_ns, code, "%s", why.text);
    } else if (!find_seats(viewer->match, join, &seats)) {
        admission_refuse(viewer, now_ns, "bad_token", "that token is for no seat of this match");
    } else {
        viewer->recipient.every_tick = join->every_tick;
        admit(viewer, seats, now_ns);
    }
}

match_viewer *match_tap(match *live, const match_host *host, void *connection, int64_t now_ns) {
    match_viewer *tap = match_attach(live, connection, now_ns);
    tap->recipient.host = host;
    tap->recipient.every_tick = true;
    tap->is_tap = true;
    live->taps++;
    admit(tap, 0, now_ns);
    return tap;
}

void match_set_relayed_viewers(match *live, int32_t count) {
    live->relayed_viewers = count;
}
