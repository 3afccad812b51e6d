#include "relay/transmitter.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/list.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/token.h"
#include "relay/mail.h"
#include "store/feeds.h"

#include <stdlib.h>
#include <string.h>

struct transmitter {
    const relay_host *host;
    uv_timer_t *timer;
    list outlets;
    int32_t unanswered;
};

typedef struct outlet {
    list_link link;
    transmitter *transmitter;
    char match[PROTO_MAX_MATCH_ID_BYTES + 1];
    feed *feed;
} outlet;

static void count(const transmitter *self, relay_measure which, int64_t amount) {
    self->host->count(self->host->context, which, amount);
}

static void on_published(void *context, store_answer answer) {
    transmitter *self = context;
    self->unanswered--;
    count(self, RELAY_DROPPED_FRAMES, answer != STORE_YES);
}

static void publish(void *context, const frame_head *head, const buffer *frame) {
    const outlet *source = context;
    transmitter *self = source->transmitter;
    if (self->unanswered >= TRANSMITTER_MAX_UNANSWERED) {
        count(self, RELAY_DROPPED_FRAMES, 1);
        return;
    }
    self->unanswered++;
    count(self, RELAY_FRAMES, 1);
    count(self, RELAY_FRAME_BYTES, (int64_t)frame->size);
    count(self, RELAY_OPENINGS, head->is_opening);
    store_publish_frame(self->host->store, source->match, frame, on_published, self);
}

static void close_outlet(transmitter *self, outlet *closed) {
    feed_free(closed->feed, clock_monotonic_ns());
    list_remove(&self->outlets, &closed->link);
    free(closed);
    count(self, RELAY_FEEDS, -1);
    if (self->outlets.count == 0) {
        uv_timer_stop(self->timer);
    }
}

static void tend(uv_timer_t *timer) {
    transmitter *self = timer->data;
    LIST_EACH(link, &self->outlets) {
        outlet *open = link->owner;
        if (feed_is_needed(open->feed)) {
            feed_tend(open->feed, clock_monotonic_ns());
        } else {
            close_outlet(self, open);
        }
    }
}

static outlet *find_outlet(const transmitter *self, const char *id) {
    LIST_EACH(link, &self->outlets) {
        outlet *open = link->owner;
        if (strcmp(open->match, id) == 0) {
            return open;
        }
    }
    return NULL;
}

/* NULL unless the match runs here. */
static outlet *open_outlet(transmitter *self, const char *id) {
    match *live = self->host->find_match(self->host->context, id);
    if (!live) {
        return NULL;
    }
    outlet *open = memory_new(sizeof *open);
    open->transmitter = self;
    TEXT_COPY(open->match, id);
    char stream[FRAME_STREAM_LENGTH + 1];
    token_make(stream, FRAME_STREAM_LENGTH, TOKEN_ALPHABET);
    open->feed = feed_new(live, stream, publish, open, clock_monotonic_ns());
    list_append(&self->outlets, &open->link, open);
    count(self, RELAY_FEEDS, 1);
    if (self->outlets.count == 1) {
        uv_timer_start(self->timer, tend, FEED_TEND_MS, FEED_TEND_MS);
    }
    return open;
}

void transmitter_deliver_mail(transmitter *self, const char *bytes, size_t size) {
    relay_mail mail;
    if (!relay_mail_read(&mail, bytes, size)) {
        return;
    }
    outlet *open = find_outlet(self, mail.match);
    if (open && !feed_is_needed(open->feed)) {
        close_outlet(self, open);
        open = NULL;
    }
    if (!open && !mail.is_leaving) {
        open = open_outlet(self, mail.match);
    }
    if (open && mail.is_leaving) {
        feed_forget(open->feed, mail.relay);
    } else if (open) {
        feed_hear(open->feed, &(feed_request){mail.relay, mail.stream, mail.viewers}, clock_monotonic_ns());
    }
}

transmitter *transmitter_new(const relay_host *host) {
    transmitter *self = memory_new(sizeof *self);
    self->host = host;
    self->timer = handle_new_timer(host->loop, self);
    return self;
}

void transmitter_free(transmitter *self) {
    LIST_EACH(link, &self->outlets) {
        close_outlet(self, link->owner);
    }
    handle_close(self->timer);
    free(self);
}
