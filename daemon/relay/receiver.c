#include "relay/receiver.h"

#include "base/clock.h"
#include "base/list.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "relay/mail.h"
#include "store/feeds.h"
#include "store/tuner.h"

#include <stdlib.h>
#include <string.h>

enum {
    LATE_MS = 250, /* without a frame, where ten come a second */
    /* Redis may say that a match is over before its last frame has been read. */
    LAST_FRAME_MS = 750,
    GAP_LOG_PAUSE_MS = 5000,
};

struct receiver {
    const relay_host *host;
    store_tuner *tuner;
    list stations;
    int64_t log_gaps_at_ns;
};

/* One match that is watched here. */
typedef struct station {
    list_link link;
    receiver *receiver;
    char match[PROTO_MAX_MATCH_ID_BYTES + 1];
    screen *screen;
    store_subscription *subscription;
    int64_t attended_ns; /* when it last had a connection */
    int32_t counted_viewers;

    bool is_asking; /* Redis has yet to answer, so the station cannot be freed */
    bool is_closed;
    bool is_gone; /* Redis says that the match is not live */
    int64_t asked_ns;
    int32_t reported_viewers;
} station;

static void count(const receiver *self, relay_measure which, int64_t amount) {
    self->host->count(self->host->context, which, amount);
}

static void send_mail(const station *from, bool is_leaving, store_answer_handler *on_answer, void *context) {
    store *redis = from->receiver->host->store;
    screen_summary summary = screen_summarize(from->screen);
    relay_mail mail = {.is_leaving = is_leaving, .viewers = summary.viewers};
    TEXT_COPY(mail.match, from->match);
    TEXT_COPY(mail.relay, store_worker_id(redis));
    TEXT_COPY(mail.stream, summary.stream ? summary.stream : "");
    char text[RELAY_MAIL_BYTES];
    relay_mail_write(&mail, text);
    store_mail_match(redis, from->match, text, on_answer, context);
}

static void on_asked(void *context, store_answer answer) {
    station *asker = context;
    asker->is_asking = false;
    asker->is_gone = answer == STORE_NO;
    if (asker->is_closed) {
        free(asker);
    }
}

static void ask(station *asker, int64_t now_ns) {
    if (asker->is_asking || !store_subscription_is_up(asker->subscription)) {
        return;
    }
    asker->is_asking = true;
    asker->asked_ns = now_ns;
    asker->reported_viewers = screen_summarize(asker->screen).viewers;
    send_mail(asker, false, on_asked, asker);
}

static void note_gap(const station *broken, const failure *why, int64_t now_ns) {
    receiver *self = broken->receiver;
    count(self, RELAY_GAPS, 1);
    if (now_ns >= self->log_gaps_at_ns) {
        self->log_gaps_at_ns = now_ns + GAP_LOG_PAUSE_MS * NS_PER_MS;
        log_warning("asking again for the feed of match %s: %s", broken->match, why->text);
    }
}

static void on_subscribed(void *listener) {
    ask(listener, clock_monotonic_ns());
}

static void on_frame(void *listener, const uint8_t *bytes, size_t size) {
    station *tuned = listener;
    int64_t now_ns = clock_monotonic_ns();
    failure why;
    if (!screen_take_frame(tuned->screen, bytes, size, now_ns, &why)) {
        note_gap(tuned, &why, now_ns);
    }
}

static void release_station(receiver *self, station *closed) {
    store_tuner_leave(closed->subscription);
    screen_free(closed->screen);
    list_remove(&self->stations, &closed->link);
    count(self, RELAY_SUBSCRIPTIONS, -1);
    count(self, RELAY_VIEWERS, -closed->counted_viewers);
    closed->is_closed = true;
    if (!closed->is_asking) {
        free(closed);
    }
}

/* Returns whether there is still any hope of a picture. If not, the viewers have been told why. */
static bool check_hope(const station *tended, const screen_summary *summary, int64_t silent_ms) {
    bool has_redis = store_is_ready(tended->receiver->host->store);
    if (tended->is_gone && (!summary->has_picture || (!summary->has_backlog && silent_ms >= LAST_FRAME_MS))) {
        screen_clear(tended->screen, "unknown_match", "no such match is running; it may have ended");
    } else if (!has_redis && (!summary->has_picture || silent_ms >= RECEIVER_CUT_OFF_MS)) {
        screen_clear(tended->screen, "no_feed",
                     "The server cannot reach its database just now, so it cannot find the match.");
    } else if (silent_ms >= RECEIVER_GIVE_UP_MS) {
        screen_clear(tended->screen, "no_feed", "Nothing has been heard of this match for over a minute.");
    } else {
        return true;
    }
    return false;
}

/* Returns whether the station is still needed. */
static bool tend(station *tended, int64_t now_ns) {
    screen_summary summary = screen_summarize(tended->screen);
    count(tended->receiver, RELAY_VIEWERS, summary.viewers - tended->counted_viewers);
    tended->counted_viewers = summary.viewers;
    if (summary.connections > 0) {
        tended->attended_ns = now_ns;
    }
    int64_t silent_ms = (now_ns - summary.heard_ns) / NS_PER_MS;
    if (summary.has_ended || now_ns - tended->attended_ns >= RECEIVER_LINGER_MS * NS_PER_MS ||
        !check_hope(tended, &summary, silent_ms)) {
        return false;
    }
    bool is_eager = !summary.stream || silent_ms >= LATE_MS || summary.viewers != tended->reported_viewers;
    if (now_ns - tended->asked_ns >= (is_eager ? RECEIVER_EAGER_ASK_MS : RECEIVER_ASK_MS) * NS_PER_MS) {
        ask(tended, now_ns);
    }
    return true;
}

void receiver_beat(receiver *self) {
    int64_t now_ns = clock_monotonic_ns();
    LIST_EACH(link, &self->stations) {
        station *tuned = link->owner;
        failure why;
        if (!screen_beat(tuned->screen, now_ns, &why)) {
            note_gap(tuned, &why, now_ns);
        }
        if (!tend(tuned, now_ns)) {
            send_mail(tuned, true, NULL, NULL);
            release_station(self, tuned);
        }
    }
    if (self->stations.count == 0) {
        self->host->set_beating(self->host->context, false);
    }
}

static station *open_station(receiver *self, const char *id) {
    station *opened = memory_new(sizeof *opened);
    opened->receiver = self;
    TEXT_COPY(opened->match, id);
    opened->attended_ns = clock_monotonic_ns();
    opened->screen = screen_new(self->host->viewers, opened->attended_ns);
    opened->subscription = store_tuner_join(self->tuner, id, opened);
    list_append(&self->stations, &opened->link, opened);
    count(self, RELAY_SUBSCRIPTIONS, 1);
    if (self->stations.count == 1) {
        self->host->set_beating(self->host->context, true);
    }
    return opened;
}

screen_viewer *receiver_attach(receiver *self, const char *id, void *connection) {
    LIST_EACH(link, &self->stations) {
        const station *tuned = link->owner;
        if (strcmp(tuned->match, id) == 0) {
            return screen_attach(tuned->screen, connection);
        }
    }
    if (self->stations.count >= RECEIVER_MAX_MATCHES) {
        return NULL;
    }
    return screen_attach(open_station(self, id)->screen, connection);
}

receiver *receiver_new(const relay_host *host) {
    receiver *self = memory_new(sizeof *self);
    self->host = host;
    self->tuner = store_tuner_new(host->loop, host->address, (store_tuner_handlers){on_subscribed, on_frame});
    return self;
}

void receiver_free(receiver *self) {
    LIST_EACH(link, &self->stations) {
        release_station(self, link->owner);
    }
    store_tuner_free(self->tuner);
    free(self);
}
