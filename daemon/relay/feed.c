#include "relay/feed.h"

#include "base/clock.h"
#include "base/list.h"
#include "base/memory.h"
#include "base/text.h"
#include "match/history.h"

#include <stdlib.h>
#include <string.h>

typedef struct listener {
    list_link link;
    char name[FEED_RELAY_NAME_BYTES];
    int32_t viewers;
    int64_t heard_ns;
} listener;

struct feed {
    match *match; /* NULL once it has dismissed the tap */
    const replay *record;
    match_viewer *tap;
    match_host host;
    match_counters unused_counters; /* a tap is never skipped or refused */
    feed_publisher *publish;
    void *context;
    list listeners;

    frame_head head;
    buffer messages; /* for the next frame */
    int32_t updates; /* among them */
    size_t published_log_bytes;
    bool is_stepping; /* an update has come since the last feed_tend */
    bool owes_opening;
    int64_t next_opening_ns;
};

static void publish_frame(feed *self, bool is_opening) {
    self->head.is_opening = is_opening;
    self->head.sequence += !is_opening;
    buffer frame = {0};
    frame_write_head(&self->head, &frame);
    const buffer *log = &self->record->inputs;
    size_t offset = is_opening ? 0 : self->published_log_bytes;
    do {
        offset = history_encode(log, self->record->ticks, offset, &frame);
    } while (offset < log->size);
    self->published_log_bytes = offset;
    if (self->messages.size > 0) {
        buffer_append(&frame, self->messages.data, self->messages.size);
    }
    self->messages.size = 0;
    self->updates = 0;
    self->publish(self->context, &self->head, &frame);
    buffer_free(&frame);
}

static proto_type type_of(const uint8_t *bytes, size_t size) {
    reader message = reader_of(bytes, size);
    size_t count;
    int64_t type;
    failure why;
    bool is_read = reader_list(&message, &count, &why) && reader_integer(&message, 0, INT16_MAX, &type, &why);
    return is_read ? (proto_type)type : PROTO_UNKNOWN;
}

static void on_message(void *connection, const uint8_t *bytes, size_t size) {
    feed *self = connection;
    proto_type type = type_of(bytes, size);
    if (type == PROTO_ERROR) {
        return; /* that the match has moved: a relay finds it again for its viewers */
    }
    buffer_append(&self->messages, bytes, size);
    self->is_stepping |= type == PROTO_UPDATE;
    if (type == PROTO_UPDATE && ++self->updates == PROTO_BATCH_TICKS) {
        publish_frame(self, false);
    }
}

static bool is_never_backed_up(void *connection) {
    (void)connection;
    return false;
}

static void on_dismissed(void *connection, const char *code) {
    (void)code;
    feed *self = connection;
    publish_frame(self, false);
    self->match = NULL;
}

feed *feed_new(match *live, const char *stream, feed_publisher *publish, void *context, int64_t now_ns) {
    feed *self = memory_new(sizeof *self);
    *self = (feed){.match = live, .record = match_replay(live), .publish = publish, .context = context};
    self->host = (match_host){.send = on_message,
                              .is_backed_up = is_never_backed_up,
                              .dismiss = on_dismissed,
                              .counters = &self->unused_counters};
    TEXT_COPY(self->head.stream, stream);
    self->tap = match_tap(live, &self->host, self, now_ns);
    /* What came before now is for openings to tell. */
    self->messages.size = 0;
    self->published_log_bytes = self->record->inputs.size;
    return self;
}

void feed_free(feed *self, int64_t now_ns) {
    if (self->match) {
        match_set_relayed_viewers(self->match, 0);
        match_detach(self->tap, now_ns);
    }
    while (self->listeners.first) {
        free(list_take_first(&self->listeners));
    }
    buffer_free(&self->messages);
    free(self);
}

/* An opening is what a viewer who joined at this moment would get. */
static void open_if_owed(feed *self, int64_t now_ns) {
    if (!self->owes_opening || now_ns < self->next_opening_ns) {
        return;
    }
    self->owes_opening = false;
    self->next_opening_ns = now_ns + FEED_TEND_MS * NS_PER_MS;
    if (self->messages.size > 0) {
        publish_frame(self, false);
    }
    match_detach(match_tap(self->match, &self->host, self, now_ns), now_ns);
    publish_frame(self, true);
}

static void count_viewers(const feed *self) {
    int32_t count = 0;
    LIST_EACH(link, &self->listeners) {
        count += ((const listener *)link->owner)->viewers;
    }
    match_set_relayed_viewers(self->match, count);
}

static listener *find_listener(const feed *self, const char *name) {
    LIST_EACH(link, &self->listeners) {
        listener *known = link->owner;
        if (strcmp(known->name, name) == 0) {
            return known;
        }
    }
    return NULL;
}

static void drop_listener(feed *self, listener *gone) {
    list_remove(&self->listeners, &gone->link);
    free(gone);
    count_viewers(self);
}

void feed_hear(feed *self, const feed_request *request, int64_t now_ns) {
    listener *asker = find_listener(self, request->relay);
    if (!asker && self->listeners.count < FEED_MAX_RELAYS) {
        asker = memory_new(sizeof *asker);
        TEXT_COPY(asker->name, request->relay);
        list_append(&self->listeners, &asker->link, asker);
    }
    if (asker) {
        asker->viewers = request->viewers;
        asker->heard_ns = now_ns;
        count_viewers(self);
    }
    self->owes_opening |= strcmp(request->stream, self->head.stream) != 0;
    open_if_owed(self, now_ns);
}

void feed_forget(feed *self, const char *relay) {
    listener *leaver = find_listener(self, relay);
    if (leaver) {
        drop_listener(self, leaver);
    }
}

void feed_tend(feed *self, int64_t now_ns) {
    LIST_EACH(link, &self->listeners) {
        listener *known = link->owner;
        if (now_ns - known->heard_ns >= FEED_EXPIRY_MS * NS_PER_MS) {
            drop_listener(self, known);
        }
    }
    if (!self->is_stepping) {
        publish_frame(self, false); /* even an empty one, so that silence always means trouble */
    }
    self->is_stepping = false;
    open_if_owed(self, now_ns);
}

bool feed_is_needed(const feed *self) {
    return self->match && self->listeners.count > 0;
}
