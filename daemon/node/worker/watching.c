#include "node/worker/watching.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/token.h"
#include "node/shared/request_line.h"
#include "node/worker/tick_clock.h"
#include "relay/receiver.h"
#include "relay/transmitter.h"

#include <stdlib.h>

struct watching {
    watching_options options;
    relay_host host;
    tick_clock *clock;
    transmitter *transmitter;
    receiver *receiver;
};

static match *find_match(void *context, const char *id) {
    const watching *self = context;
    return hall_find(self->options.hall, id);
}

static void set_beating(void *context, bool wanted) {
    const watching *self = context;
    tick_clock_set_phases(self->clock, wanted);
}

static void count(void *context, relay_measure which, int64_t amount) {
    static const metric counted[] = {
        [RELAY_FEEDS] = METRIC_RELAY_FEEDS,
        [RELAY_FRAMES] = METRIC_RELAY_FRAMES,
        [RELAY_FRAME_BYTES] = METRIC_RELAY_FRAME_BYTES,
        [RELAY_DROPPED_FRAMES] = METRIC_RELAY_DROPPED_FRAMES,
        [RELAY_OPENINGS] = METRIC_RELAY_OPENINGS,
        [RELAY_SUBSCRIPTIONS] = METRIC_RELAY_SUBSCRIPTIONS,
        [RELAY_VIEWERS] = METRIC_RELAY_VIEWERS,
        [RELAY_GAPS] = METRIC_RELAY_GAPS,
    };
    const watching *self = context;
    metrics_add(&self->options.board->blocks[self->options.worker], counted[which], amount);
}

static void on_beat(void *context, int phase, int64_t deadline_ns, int64_t skipped) {
    (void)phase;
    (void)deadline_ns;
    (void)skipped;
    const watching *self = context;
    receiver_beat(self->receiver);
}

watching *watching_new(uv_loop_t *loop, const watching_options *options, failure *why) {
    watching *self = memory_new(sizeof *self);
    self->clock = tick_clock_new(loop, on_beat, self, why);
    if (!self->clock) {
        free(self);
        return NULL;
    }
    self->options = *options;
    self->host = (relay_host){
        .loop = loop,
        .store = options->store,
        .address = &options->board->options.redis,
        .viewers = options->host,
        .context = self,
        .find_match = find_match,
        .set_beating = set_beating,
        .count = count,
    };
    self->transmitter = transmitter_new(&self->host);
    self->receiver = receiver_new(&self->host);
    return self;
}

void watching_free(watching *self) {
    receiver_free(self->receiver);
    transmitter_free(self->transmitter);
    tick_clock_free(self->clock);
    free(self);
}

watcher watching_attach(watching *self, const char *id, void *connection) {
    if (!token_is_valid(id, MATCH_ID_LENGTH, TOKEN_ALPHABET)) {
        return (watcher){0};
    }
    match *live = find_match(self, id);
    if (!live) {
        screen_viewer *relayed = receiver_attach(self->receiver, id, connection);
        return (watcher){.relayed = relayed, .is_worker_full = !relayed};
    }
    if (match_summarize(live).viewers >= WATCHING_CROWD) {
        board_note_crowd(self->options.board, self->options.worker, request_line_match_key(id));
    }
    return (watcher){.direct = match_attach_spectator(live, connection, clock_monotonic_ns())};
}

void watching_deliver_mail(watching *self, const char *bytes, size_t size) {
    transmitter_deliver_mail(self->transmitter, bytes, size);
}
