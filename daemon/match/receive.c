/* What a match does with each message from a viewer. */
#include "match/admission.h"
#include "match/history.h"
#include "match/pause.h"
#include "match/viewer.h"

#include <string.h>

static bool holds(const match_viewer *viewer, int32_t number) {
    return number >= 0 && number < viewer->match->seat_count && (viewer->seats & seat_bit(number));
}

static seat_verdict offer_input(const match_viewer *viewer, const proto_input *input, int64_t now_ns) {
    if (!holds(viewer, input->seat)) {
        return SEAT_INPUT_IGNORED;
    }
    match *live = viewer->match;
    seat_timing timing = {
        .next_tick = live->timeline.state.tick,
        .held_up = !live->stepping,
        .resuming = live->pause.resuming,
        .paused = match_is_paused(live),
        .margin_us = epoch_us_until(&live->clock, input->tick, now_ns),
    };
    if (timing.held_up) {
        timing.waiting_ticks = epoch_ticks_until(&live->clock, timing.next_tick, now_ns);
    }
    return seat_accept_input(&live->seats[input->seat], input, timing);
}

static void receive_input(match_viewer *viewer, const proto_input *input, int64_t now_ns) {
    match_counters *counters = viewer->match->host->counters;
    switch (offer_input(viewer, input, now_ns)) {
    case SEAT_INPUT_QUEUED:
        counters->inputs++;
        break;
    case SEAT_INPUT_LATE:
        counters->inputs++;
        counters->late_inputs++;
        break;
    case SEAT_INPUT_IGNORED:
        counters->ignored_inputs++;
        break;
    case SEAT_INPUT_OVERFLOWS:
        counters->input_floods++;
        admission_refuse(viewer, now_ns, "input_flood", "seat %d already has %d inputs waiting", input->seat,
                         INPUT_QUEUE_CAPACITY);
        break;
    }
}

static void receive_ping(const match_viewer *viewer, const proto_ping *ping, int64_t now_ns) {
    const match *live = viewer->match;
    buffer *message = viewer_draft(viewer);
    epoch_encode_pong(&live->clock, ping->stamp, live->timeline.state.tick, now_ns, message);
    viewer_send(viewer, message);
}

bool match_seats_any(const match_viewer *viewer) {
    return viewer->seats != 0;
}

bool match_seats_player(const match_viewer *viewer, const char *player) {
    for (int32_t number = 0; number < viewer->match->seat_count; number++) {
        if (holds(viewer, number) && strcmp(viewer->match->seats[number].player, player) == 0) {
            return true;
        }
    }
    return false;
}

void match_resign(match_viewer *viewer) {
    for (int32_t number = 0; number < viewer->match->seat_count; number++) {
        viewer->match->seats[number].resigned |= holds(viewer, number);
    }
}

static void receive_forfeit(match_viewer *viewer, int64_t now_ns) {
    if (!viewer->seats) {
        admission_refuse(viewer, now_ns, "out_of_place", "forfeit: this connection holds no seat");
        return;
    }
    match_resign(viewer);
}

static void receive_recall(match_viewer *viewer, const proto_recall *recall, int64_t now_ns) {
    match *live = viewer->match;
    failure why;
    if (!history_request(&live->recallers, &viewer->recipient, &live->record.inputs, recall->offset, &why)) {
        admission_refuse(viewer, now_ns, "malformed", "%s", why.text);
    }
}

static void receive_after_join(match_viewer *viewer, const proto_client_message *message, int64_t now_ns) {
    switch (message->type) {
    case PROTO_INPUT:
        receive_input(viewer, &message->input, now_ns);
        break;
    case PROTO_PING:
        receive_ping(viewer, &message->ping, now_ns);
        break;
    case PROTO_DISAGREE:
        viewer->match->host->counters->disagreements++;
        break;
    case PROTO_FORFEIT:
        receive_forfeit(viewer, now_ns);
        break;
    case PROTO_PAUSE:
        pause_request(viewer, message->pause.paused);
        break;
    case PROTO_RECALL:
        receive_recall(viewer, &message->recall, now_ns);
        break;
    default:
        admission_refuse(viewer, now_ns, "out_of_place", "%s: not for a connection that has joined a match",
                         proto_type_name(message->type));
        break;
    }
}

void match_receive(match_viewer *viewer, const uint8_t *bytes, size_t size, int64_t now_ns) {
    viewer->heard_ns = now_ns;
    proto_client_message message;
    failure why;
    if (!proto_decode_client(&message, bytes, size, &why)) {
        admission_refuse(viewer, now_ns, "malformed", "%s", why.text);
    } else if (viewer->joined) {
        receive_after_join(viewer, &message, now_ns);
    } else if (message.type == PROTO_JOIN) {
        admission_join(viewer, &message.join, now_ns);
    } else {
        admission_refuse(viewer, now_ns, "out_of_place", "%s: join must come first",
                         proto_type_name(message.type));
    }
}
