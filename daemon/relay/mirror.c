#include "relay/mirror.h"

#include "base/clock.h"
#include "base/memory.h"
#include "replay/replay.h"
#include "sim/fields.h"

#include <stdlib.h>
#include <string.h>

typedef struct waiting_message {
    list_link link;
    int32_t ticks;
    size_t size;
    uint8_t bytes[];
} waiting_message;

static bool take_history(mirror *self, const proto_history *piece, failure *why) {
    if ((size_t)piece->offset != self->log.size || self->log.size + piece->inputs.size > REPLAY_MAX_BYTES) {
        return FAIL(why, "a log of %zu bytes cannot go on at byte %d", self->log.size, piece->offset);
    }
    if (piece->inputs.size > 0) {
        buffer_append(&self->log, piece->inputs.data, piece->inputs.size);
    }
    if (self->log.size == (size_t)piece->size) {
        self->log_tick = piece->tick;
    }
    return true;
}

static void take_welcome(mirror *self, proto_welcome *welcome) {
    self->word_count = (int32_t)welcome->fields.count;
    proto_encode_welcome(welcome, &self->thin_welcome);
    welcome->fields.count = 0;
    proto_encode_welcome(welcome, &self->welcome);
}

static bool change_state(mirror *self, const int64_t *changes, size_t count, failure *why) {
    return sim_words_delta_apply(self->words, self->word_count, changes, count) ||
           FAIL(why, "its changes do not fit a state of %d words", self->word_count);
}

static bool take_snapshot(mirror *self, const proto_snapshot *snapshot, failure *why) {
    if (snapshot->tick < 0 || snapshot->held.count > SIM_MAX_FIGHTERS) {
        return FAIL(why, "a snapshot has tick %d and %zu inputs", snapshot->tick, snapshot->held.count);
    }
    self->tick = snapshot->tick;
    self->newest_tick = snapshot->tick;
    self->input_count = (int32_t)snapshot->held.count;
    for (int32_t tick = 0; tick < TIMELINE_TICKS; tick++) {
        for (int32_t seat = 0; seat < self->input_count; seat++) {
            self->recent[tick][seat] = (arena_input)snapshot->held.items[seat];
        }
    }
    return change_state(self, snapshot->changes.items, snapshot->changes.count, why);
}

static bool inputs_fit(const mirror *self, const proto_update *update) {
    for (size_t index = 0; index + TIMELINE_NUMBERS_PER_INPUT <= update->inputs.count;
         index += TIMELINE_NUMBERS_PER_INPUT) {
        const int64_t *change = &update->inputs.items[index];
        if (change[0] < 1 || change[0] > update->tick - self->tick || change[1] < 0 ||
            change[1] >= self->input_count) {
            return false;
        }
    }
    return update->inputs.count % TIMELINE_NUMBERS_PER_INPUT == 0;
}

static bool play_update(mirror *self, const proto_update *update, failure *why) {
    if (!inputs_fit(self, update)) {
        return FAIL(why, "an update's inputs lie outside its ticks or seats");
    }
    if (!change_state(self, update->changes.items, update->changes.count, why)) {
        return false;
    }
    for (; self->tick < update->tick; self->tick++) {
        int32_t row = self->tick % TIMELINE_TICKS;
        arena_input *held = self->recent[row];
        memcpy(held, self->recent[(row + TIMELINE_TICKS - 1) % TIMELINE_TICKS], sizeof self->recent[0]);
        for (size_t index = 0; index < update->inputs.count; index += TIMELINE_NUMBERS_PER_INPUT) {
            const int64_t *change = &update->inputs.items[index];
            if (update->tick - change[0] == self->tick) {
                held[change[1]] = (arena_input)change[2];
            }
        }
    }
    return true;
}

/* What is not news of the state: it may come in an opening, and later too. */
static void take_notice(mirror *self, const proto_server_message *message, int64_t now_ns) {
    if (message->type == PROTO_EPOCH) {
        const proto_epoch *told = &message->epoch;
        self->clock = (epoch){.number = told->number,
                              .running = told->running,
                              .tick = told->tick,
                              .start_ns = now_ns + told->starts_in_ms * NS_PER_MS};
    } else if (message->type == PROTO_PRESENCE) {
        self->presence = message->presence;
        self->presence_ns = now_ns;
    } else if (message->type == PROTO_END) {
        self->end = message->end;
    }
}

static bool take_opening(mirror *self, reader frame, int64_t now_ns, failure *why) {
    bool has_state = false;
    while (frame.left > 0) {
        proto_server_message message;
        proto_binary bytes;
        if (!frame_read_message(&frame, &message, &bytes, why) ||
            (message.type == PROTO_HISTORY && !take_history(self, &message.history, why))) {
            return false;
        }
        if (message.type == PROTO_WELCOME && self->welcome.size == 0) {
            take_welcome(self, &message.welcome);
        } else if (message.type == PROTO_SNAPSHOT && !has_state) {
            if (!take_snapshot(self, &message.snapshot, why)) {
                return false;
            }
            has_state = true;
        } else {
            take_notice(self, &message, now_ns);
        }
    }
    return (has_state && self->word_count > 0) || FAIL(why, "an opening lacks a welcome or a snapshot");
}

mirror *mirror_open(const frame_head *head, reader frame, int64_t now_ns, failure *why) {
    mirror *self = memory_new(sizeof *self);
    self->head = *head;
    if (!take_opening(self, frame, now_ns, why)) {
        mirror_free(self);
        return NULL;
    }
    return self;
}

static bool keep_for_later(mirror *self, const proto_server_message *message, proto_binary bytes,
                           failure *why) {
    bool is_update = message->type == PROTO_UPDATE;
    int64_t ticks = is_update ? (int64_t)message->update.tick - self->newest_tick : 0;
    if (message->type == PROTO_SNAPSHOT || (is_update && (ticks < 1 || ticks > PROTO_BATCH_TICKS))) {
        return FAIL(why, "its stream does not go on from tick %d", self->newest_tick);
    }
    if (self->waiting.count >= MIRROR_MAX_WAITING || bytes.size > PROTO_MAX_SERVER_MESSAGE_BYTES) {
        return FAIL(why, "more than %d messages are waiting, or one is too large", MIRROR_MAX_WAITING);
    }
    waiting_message *kept = memory_new(sizeof *kept + bytes.size);
    kept->ticks = (int32_t)ticks;
    kept->size = bytes.size;
    memcpy(kept->bytes, bytes.data, bytes.size);
    list_append(&self->waiting, &kept->link, kept);
    self->newest_tick += kept->ticks;
    return true;
}

bool mirror_take(mirror *self, const frame_head *head, reader frame, failure *why) {
    if (strcmp(head->stream, self->head.stream) != 0 || head->sequence != self->head.sequence + 1) {
        return FAIL(why, "frame %u does not follow the last one taken", head->sequence);
    }
    self->head = *head;
    while (frame.left > 0) {
        proto_server_message message;
        proto_binary bytes;
        if (!frame_read_message(&frame, &message, &bytes, why) ||
            !(message.type == PROTO_HISTORY ? take_history(self, &message.history, why)
                                            : keep_for_later(self, &message, bytes, why))) {
            return false;
        }
    }
    return true;
}

static void drop_waiting(mirror *self) {
    while (self->waiting.first) {
        free(list_take_first(&self->waiting));
    }
    self->newest_tick = self->tick;
}

void mirror_free(mirror *self) {
    if (self) {
        drop_waiting(self);
        buffer_free(&self->welcome);
        buffer_free(&self->thin_welcome);
        buffer_free(&self->log);
        free(self);
    }
}

int32_t mirror_next_ticks(const mirror *self) {
    return ((const waiting_message *)self->waiting.first->owner)->ticks;
}

bool mirror_play(mirror *self, proto_type *played, int64_t now_ns, failure *why) {
    waiting_message *next = list_take_first(&self->waiting);
    proto_server_message message;
    bool fits = proto_decode_server(&message, next->bytes, next->size, why) &&
                (message.type != PROTO_UPDATE || play_update(self, &message.update, why));
    if (fits) {
        take_notice(self, &message, now_ns);
        *played = message.type;
    } else {
        drop_waiting(self);
    }
    free(next);
    return fits;
}

void mirror_halt(mirror *self) {
    epoch_halt(&self->clock, self->tick);
    for (size_t seat = 0; seat < self->presence.seats.count; seat++) {
        self->presence.seats.items[seat].forfeit_in_ms = 0;
    }
}

timeline_view mirror_view(const mirror *self) {
    return (timeline_view){.words = self->words,
                           .word_count = self->word_count,
                           .tick = self->tick,
                           .input_count = self->input_count,
                           .recent = self->recent};
}

/* 0 means no countdown, so one that has run out stays at 1. */
static int32_t count_down(int32_t left_ms, int64_t elapsed_ms) {
    if (left_ms <= 0) {
        return 0;
    }
    return left_ms > elapsed_ms ? (int32_t)(left_ms - elapsed_ms) : 1;
}

void mirror_encode_presence(const mirror *self, int32_t viewers, int64_t now_ns, buffer *bytes) {
    int64_t elapsed_ms = (now_ns - self->presence_ns) / NS_PER_MS;
    proto_presence presence = self->presence;
    presence.viewers = presence.viewers > viewers ? presence.viewers : viewers;
    presence.pause_left_ms = count_down(presence.pause_left_ms, elapsed_ms);
    for (size_t seat = 0; seat < presence.seats.count; seat++) {
        proto_seat_presence *told = &presence.seats.items[seat];
        told->forfeit_in_ms = count_down(told->forfeit_in_ms, elapsed_ms);
    }
    proto_encode_presence(&presence, bytes);
}
