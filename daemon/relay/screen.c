/* A screen's frames and beats. */
#include "base/clock.h"
#include "base/memory.h"
#include "match/history.h"
#include "relay/internal.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A client takes a second of silence for a dead socket. */
    HEARTBEAT_BEATS = PROTO_TICKS_PER_SECOND / 2
};

screen *screen_new(const match_host *host, int64_t now_ns) {
    screen *self = memory_new(sizeof *self);
    self->host = host;
    self->heard_ns = now_ns;
    return self;
}

void screen_free(screen *self) {
    mirror_free(self->mirror);
    buffer_free(&self->outgoing);
    free(self);
}

/* The new mirror may be of another worker's match, with an earlier tick or another engine. So everybody is
 * greeted as if they had just joined. */
static void replace_mirror(screen *self, mirror *fresh) {
    screen_empty_gallery(self);
    if (self->mirror && self->mirror->log.size > self->longest_log_bytes) {
        self->longest_log_bytes = self->mirror->log.size;
    }
    mirror_free(self->mirror);
    self->mirror = fresh;
    self->is_in_step = true;
    self->is_halted = false;
}

static bool is_for_another_relay(const screen *self, const frame_head *opening) {
    return self->is_in_step && opening->sequence == self->mirror->head.sequence &&
           strcmp(opening->stream, self->mirror->head.stream) == 0;
}

static bool take_frame(screen *self, reader frame, int64_t now_ns, failure *why) {
    frame_head head;
    if (!frame_read_head(&frame, &head, why)) {
        return false;
    }
    if (!head.is_opening) {
        return !self->is_in_step || mirror_take(self->mirror, &head, frame, why);
    }
    if (is_for_another_relay(self, &head)) {
        return true;
    }
    mirror *fresh = mirror_open(&head, frame, now_ns, why);
    if (fresh) {
        replace_mirror(self, fresh);
    }
    return fresh != NULL;
}

bool screen_take_frame(screen *self, const uint8_t *bytes, size_t size, int64_t now_ns, failure *why) {
    if (!take_frame(self, reader_of(bytes, size), now_ns, why)) {
        self->is_in_step = false;
        return false;
    }
    if (self->is_in_step) {
        self->heard_ns = now_ns;
    }
    return true;
}

static void flush(screen *self) {
    timeline_view present = mirror_view(self->mirror);
    gallery_flush(&self->gallery, &present);
}

static void announce_epoch(screen *self, int64_t now_ns) {
    if (!self->mirror->clock.running) {
        flush(self);
    }
    epoch_encode(&self->mirror->clock, now_ns, screen_draft(self));
    gallery_broadcast(&self->gallery, &self->outgoing);
}

static void announce_presence(screen *self) {
    self->presence_revision++;
    self->quiet_beats = 0;
}

static void announce_end(screen *self) {
    flush(self);
    self->has_ended = true;
    proto_encode_end(&self->mirror->end, screen_draft(self));
    screen_dismiss_all(self, &self->outgoing, NULL);
}

/* Plays what is waiting, up to and including the next update. */
static bool play_a_step(screen *self, int64_t now_ns, failure *why) {
    proto_type played = PROTO_UNKNOWN;
    while (played != PROTO_UPDATE && self->mirror->waiting.first && !self->has_ended) {
        /* A match that is cut short runs its last ticks at once, and no batch may grow beyond six. */
        bool is_leap = mirror_next_ticks(self->mirror) > 1;
        if (is_leap) {
            flush(self);
        }
        if (!mirror_play(self->mirror, &played, now_ns, why)) {
            self->is_in_step = false;
            return false;
        }
        if (is_leap) {
            flush(self);
        }
        if (played == PROTO_EPOCH) {
            announce_epoch(self, now_ns);
        } else if (played == PROTO_PRESENCE) {
            announce_presence(self);
        } else if (played == PROTO_END) {
            announce_end(self);
        } else if (played == PROTO_UPDATE) {
            self->quiet_beats = 0;
        }
    }
    return true;
}

static bool show_a_step(screen *self, int64_t now_ns, failure *why) {
    bool fits = play_a_step(self, now_ns, why);
    timeline_view present = mirror_view(self->mirror);
    mirror_encode_presence(self->mirror, screen_count_viewers(self), now_ns, screen_draft(self));
    gallery_beat(&self->gallery, &present, &self->outgoing, self->presence_revision);
    return fits;
}

static void halt_if_unheard(screen *self, int64_t now_ns) {
    if (self->is_halted || self->mirror->waiting.first ||
        now_ns - self->heard_ns < SCREEN_HALT_MS * NS_PER_MS) {
        return;
    }
    self->is_halted = true;
    self->is_in_step = false; /* only an opening tells the true clock again */
    mirror_halt(self->mirror);
    announce_epoch(self, now_ns);
    announce_presence(self);
}

bool screen_beat(screen *self, int64_t now_ns, failure *why) {
    mirror *shown = self->mirror;
    if (!shown || self->has_ended) {
        return true;
    }
    screen_greet_waiting(self, now_ns);
    halt_if_unheard(self, now_ns);
    if (++self->quiet_beats > HEARTBEAT_BEATS) {
        announce_presence(self);
    }
    bool is_behind = shown->newest_tick - shown->tick > SCREEN_SLACK_TICKS;
    bool fits = show_a_step(self, now_ns, why) && (!is_behind || show_a_step(self, now_ns, why));
    history_beat(&self->recallers, &shown->log, shown->log_tick, ++self->beats);
    return fits;
}

void screen_clear(screen *self, const char *code, const char *text) {
    proto_encode_refusal(code, text, true, screen_draft(self));
    screen_dismiss_all(self, &self->outgoing, code);
}

screen_summary screen_summarize(const screen *self) {
    return (screen_summary){
        .stream = self->is_in_step ? self->mirror->head.stream : NULL,
        .connections = screen_count_viewers(self) + (int32_t)self->arrivals.count,
        .viewers = screen_count_viewers(self),
        .heard_ns = self->heard_ns,
        .has_picture = self->mirror != NULL,
        .has_backlog = self->mirror && self->mirror->waiting.first,
        .has_ended = self->has_ended,
    };
}
