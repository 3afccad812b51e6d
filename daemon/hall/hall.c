/* The hall's beat, and what its worker tells it. */
#include "hall/hall.h"

#include "base/memory.h"
#include "base/text.h"
#include "hall/adoption.h"
#include "hall/entries.h"
#include "hall/handover.h"
#include "hall/lease.h"

#include <stdlib.h>
#include <string.h>

enum {
    CALLS_A_BEAT = 4, /* that carry a whole match, so that a thousand of them delay no tick */
    MAIL_BYTES = 64,
};

/* Says whether the match goes on. */
static bool step(hall *self, entry *live, int64_t deadline_ns, int64_t now_ns) {
    memcpy(self->options.stepping, live->id, sizeof live->id);
    bool is_live = match_tick(live->match, deadline_ns, now_ns);
    self->options.stepping[0] = '\0';
    if (!is_live) {
        entry_finish(self, live);
        return false;
    }
    match_summary now = match_summarize(live->match);
    live->is_outdated |= now.out != live->seen.out || now.resigned != live->seen.resigned;
    if (now.round_is_over && !live->seen.round_is_over) {
        live->journal.is_urgent = true;
        self->lease.is_urgent = true;
    }
    live->seen = now;
    return true;
}

/* Says whether it has called the store. It may remove the entry. */
static bool call_if_due(hall *self, entry *live, int64_t now_ns) {
    if (self->drain != HALL_PARKING && self->lease.is_held && (!live->is_confirmed || live->is_outdated)) {
        lease_confirm(self, live);
        return true;
    }
    return self->drain != HALL_OPEN && handover_offer(self, live, now_ns);
}

/* Each of the three matches ahead is one step further from being in the cache. */
static void prefetch(const list_link *next) {
    if (!next) {
        return;
    }
    match_prefetch_players(((const entry *)next->owner)->match);
    if (next->next) {
        const entry *later = next->next->owner;
        match_prefetch(later->match);
        __builtin_prefetch(&later->seen.out);
        __builtin_prefetch(later->id);
        __builtin_prefetch(next->next->next);
    }
}

int64_t hall_beat(hall *self, int phase, int64_t deadline_ns) {
    int64_t count = (int64_t)self->phases[phase].count;
    int64_t now_ns = self->options.now_ns();
    int calls = 0;
    LIST_EACH(link, &self->phases[phase]) {
        entry *live = link->owner;
        prefetch(link->next);
        if (live->state == ENTRY_LEAVING) {
            handover_wait(self, live, now_ns);
        }
        if (live->state == ENTRY_RUNNING && step(self, live, deadline_ns, now_ns) && !live->is_calling &&
            calls < CALLS_A_BEAT) {
            calls += call_if_due(self, live, now_ns);
        }
    }
    if (phase == 0 && ++self->beats % HALL_JOURNAL_BEATS == 0) {
        lease_renew(self);
    } else {
        lease_flush_urgent(self);
    }
    return count;
}

void hall_tend(hall *self) {
    lease_tend(self);
}

bool hall_has_matches(const hall *self) {
    return self->entries.count > 0;
}

bool hall_has_lease(const hall *self) {
    return self->lease.is_held;
}

/* Redis may have come back with less than it had acknowledged. */
void hall_reconnect(hall *self) {
    outbox_reread(self->options.outbox);
    lease_doubt(self);
    lease_renew(self);
}

void hall_review_plugins(hall *self) {
    lease_publish_profile(self);
}

void hall_set_places(hall *self, int64_t places) {
    if (places != self->options.places) {
        self->options.places = places;
        lease_publish_profile(self);
    }
}

void hall_set_drain(hall *self, hall_drain drain, bool whole_node) {
    self->drains_node = whole_node;
    if (drain == self->drain) {
        return;
    }
    self->drain = drain;
    LIST_EACH(link, &self->entries) {
        entry *live = link->owner;
        live->drain_at_ns = live->state == ENTRY_LEAVING ? live->drain_at_ns : 0;
        live->failed_offers = 0;
    }
    lease_publish_profile(self);
}

match *hall_find(const hall *self, const char *id) {
    const entry *live = entry_find(self, id);
    bool is_running = live && (live->state == ENTRY_RUNNING || live->state == ENTRY_LEAVING);
    return is_running && match_summarize(live->match).status == MATCH_LIVE ? live->match : NULL;
}

/* Its next beat stores it. One that is still on its way here is told again when it is confirmed. */
static bool stop_if_here(const hall *self, const char *id) {
    const entry *live = entry_find(self, id);
    if (live && live->state == ENTRY_RUNNING) {
        match_stop(live->match);
    }
    return live && live->state == ENTRY_RUNNING;
}

void hall_stop_match(void *starter, const char *id) {
    const hall *self = starter;
    if (!stop_if_here(self, id)) {
        store_stop_match(self->options.store, id);
    }
}

void hall_deliver_mail(hall *self, const char *bytes, size_t size) {
    char mail[MAIL_BYTES] = {0};
    memcpy(mail, bytes, size < sizeof mail ? size : 0);
    const char *stopped = text_after(mail, "stop ");
    if (stopped) {
        stop_if_here(self, stopped);
    } else if (strcmp(mail, "collect") == 0) {
        adoption_collect(self);
    }
}

int64_t hall_count_house_matches(const hall *self) {
    return self->house_matches;
}

hall *hall_new(const hall_options *options) {
    hall *self = memory_new(sizeof *self);
    self->options = *options;
    return self;
}

void hall_free(hall *self) {
    while (self->entries.first) {
        entry_send_on(self, self->entries.first->owner);
    }
    free(self->lease.profile);
    free(self);
}
