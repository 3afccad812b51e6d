#include "hall/lease.h"

#include "base/clock.h"
#include "base/log.h"
#include "hall/adoption.h"
#include "hall/resume_data.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    RENEWALS_A_CHECKPOINT = 50, /* which keeps the journal to about ten seconds */
    REPORT_MS = 950,            /* between two reports of every match's tick */
    IDLE_RENEWAL_MS = 350,
    MOST_ENTRIES_FOR_DEPARTED = 500,
};

static const char *profile_of(hall *self) {
    if (!self->lease.profile) {
        const hall_options *options = &self->options;
        buffer offers = {0};
        resume_data_list_offers(options->registry, &offers);
        json_t *profile = json_pack("{s:s,s:s,s:o,s:I,s:s,s:b}", "node", options->node, "home", options->home,
                                    "sockets", json_sprintf("ws/%s/%d/", options->node, options->worker),
                                    "places", (json_int_t)options->places, "offers",
                                    (const char *)offers.data, "draining", self->drain != HALL_OPEN);
        self->lease.profile = json_dumps(profile, JSON_COMPACT);
        json_decref(profile);
        buffer_free(&offers);
    }
    return self->lease.profile;
}

static store_tail tail_since(const entry *live, log_mark from) {
    const replay *record = match_replay(live->match);
    size_t size = record->inputs.size - from.size;
    return (store_tail){
        live->slot, record->ticks, from.size, {size ? record->inputs.data + from.size : NULL, size}};
}

static void add_news(const hall *self, entry *live, store_renewal *renewal) {
    journal_marks *marks = &live->journal;
    marks->sent = entry_mark(live);
    marks->owes_checkpoint |=
        self->lease.is_due && (self->lease.renewals + live->slot) % RENEWALS_A_CHECKPOINT == 0;
    marks->owes_checkpoint &= marks->sent.ticks > marks->saved.ticks;
    marks->is_checkpoint = self->lease.is_due && marks->owes_checkpoint;
    marks->is_sent = marks->is_checkpoint || marks->sent.ticks > marks->acknowledged.ticks;
    marks->is_urgent = false;
    if (marks->is_checkpoint) {
        char proof[RESUME_DATA_PROOF_BYTES];
        resume_data_write_proof(live->match, proof);
        store_tail tail = tail_since(live, marks->saved);
        store_renewal_add_checkpoint(renewal, live->id, &tail, proof);
    } else if (marks->is_sent) {
        store_tail tail = tail_since(live, marks->acknowledged);
        store_renewal_add_record(renewal, &tail);
    }
}

/* A worker that holds a result, or a match that may have become an orphan, must not be given that match. */
static bool may_adopt(const hall *self) {
    if (self->lease.adopts) {
        return true;
    }
    LIST_EACH(link, &self->entries) {
        const entry *live = link->owner;
        if (!live->is_confirmed && live->state == ENTRY_RUNNING) {
            return false;
        }
    }
    return outbox_has_caught_up(self->options.outbox);
}

/* A match whose result is still here, or that could not be parked, may yet be resumed from its journal. */
static void keep_for_departed(hall *self, store_renewal *renewal) {
    lease_state *lease = &self->lease;
    int64_t wanted = lease->keeps_departed ? lease->entries_sent - lease->departed_at_entry : 0;
    wanted = wanted < MOST_ENTRIES_FOR_DEPARTED ? wanted : MOST_ENTRIES_FOR_DEPARTED;
    renewal->kept_entries = wanted > renewal->kept_entries ? wanted : renewal->kept_entries;
    lease->settles_departed =
        self->drain == HALL_PARKING ? renewal->is_complete : outbox_is_empty(self->options.outbox);
}

static void gather(hall *self, store_renewal *renewal) {
    lease_state *lease = &self->lease;
    bool reports = lease->is_due && lease->renewed_ns - lease->reported_ns >= REPORT_MS * NS_PER_MS;
    lease->reported_ns = reports ? lease->renewed_ns : lease->reported_ns;
    renewal->is_complete = reports && !adoption_is_collecting(self) && outbox_is_empty(self->options.outbox);
    int64_t oldest_needed = lease->entries_sent;
    LIST_EACH(link, &self->entries) {
        entry *live = link->owner;
        journal_marks *marks = &live->journal;
        if (marks->saved.ticks == live->seen.tick) {
            marks->saved_at_entry = lease->entries_sent;
        }
        oldest_needed = marks->saved_at_entry < oldest_needed ? marks->saved_at_entry : oldest_needed;
        /* One that is leaving too, since its handover may be refused. */
        if (live->is_confirmed && (lease->is_due || marks->is_urgent)) {
            add_news(self, live, renewal);
        }
        if (!live->is_confirmed || live->state != ENTRY_RUNNING) {
            renewal->is_complete = false;
            continue;
        }
        if (reports) {
            store_renewal_add_progress(renewal, live->id, live->seen.tick, live->seen.viewers);
            /* Here and not on each beat, so that no client can call on the store many times a second. */
            live->is_outdated |= live->seen.paused != live->told_paused;
        }
    }
    lease->entries_sent += renewal->record_count > 0;
    renewal->kept_entries = lease->entries_sent - oldest_needed;
    keep_for_departed(self, renewal);
}

static void settle_marks(hall *self, bool were_written) {
    LIST_EACH(link, &self->entries) {
        journal_marks *marks = &((entry *)link->owner)->journal;
        if (marks->is_sent && were_written && marks->sent.ticks > marks->acknowledged.ticks) {
            marks->acknowledged = marks->sent;
        }
        if (marks->is_sent && were_written && marks->is_checkpoint &&
            marks->sent.ticks > marks->saved.ticks) {
            marks->saved = marks->sent;
            marks->owes_checkpoint = false;
            marks->saved_at_entry = self->lease.entries_sent;
        }
        marks->is_sent = false;
    }
}

static void log_news(const hall *self, const store_lease *news) {
    if (self->lease.term != 0 && news->term != self->lease.term) {
        log_warning("this worker's lease had ended; it keeps the matches that no other has taken over");
    }
    if (news->has_namesake) {
        log_error("another node has the name \"%s\" too, so players may not reach their matches; give each "
                  "node its own --node-name",
                  self->options.node);
    }
    if (news->evicted[0]) {
        log_warning("the lease of %s has lapsed; its matches go to other workers", news->evicted);
    }
    if (news->voided > 0) {
        log_warning("%" PRId64 " matches are void: no worker had both room for them and their plugins",
                    news->voided);
    }
}

static void send_if_due(hall *self);

static void on_renewed(void *context, const store_lease *news) {
    hall *self = context;
    lease_state *lease = &self->lease;
    settle_marks(self, news && news->term == lease->term);
    lease->is_calling = false;
    lease->is_held = news != NULL;
    if (!news) {
        return;
    }
    log_news(self, news);
    lease->keeps_departed &= !lease->settles_departed;
    lease->somebody_is_overdue = news->somebody_is_overdue;
    if (news->term != lease->term) {
        lease->term = news->term;
        outbox_reread(self->options.outbox); /* a full Redis may have refused it on connecting */
        lease_doubt(self);
    } else if (news->is_mistaken) {
        lease_doubt(self);
    }
    lease->is_due |= lease->adopts != may_adopt(self);
    if (news->awaited > 0) {
        adoption_collect(self);
    }
    self->options.on_change(self->options.context);
    send_if_due(self);
}

static void send_if_due(hall *self) {
    lease_state *lease = &self->lease;
    if (lease->is_calling || !(lease->is_due || lease->is_urgent) || !store_is_ready(self->options.store)) {
        return;
    }
    lease->renewed_ns = self->options.now_ns();
    lease->renewals += lease->is_due;
    lease->adopts = may_adopt(self);
    store_renewal renewal = {.term = lease->term, .profile = profile_of(self), .adopts = lease->adopts};
    gather(self, &renewal);
    hall_add(self, HALL_JOURNAL_BYTES, (int64_t)(renewal.records.size + renewal.checkpoints.size));
    lease->is_due = false;
    lease->is_urgent = false;
    lease->is_calling = true;
    store_renew(self->options.store, &renewal, on_renewed, self);
}

void lease_renew(hall *self) {
    self->lease.is_due = true;
    send_if_due(self);
}

void lease_flush_urgent(hall *self) {
    send_if_due(self);
}

void lease_tend(hall *self) {
    const lease_state *lease = &self->lease;
    bool is_idle = self->entries.count == 0;
    if (self->options.now_ns() - lease->renewed_ns >= IDLE_RENEWAL_MS * NS_PER_MS ||
        (is_idle && (lease->somebody_is_overdue || !lease->adopts))) {
        lease_renew(self);
    }
}

void lease_doubt(hall *self) {
    self->lease.doubts++;
    self->lease.adopts = false;
    LIST_EACH(link, &self->entries) {
        ((entry *)link->owner)->is_confirmed = false;
    }
}

void lease_publish_profile(hall *self) {
    free(self->lease.profile);
    self->lease.profile = NULL;
    lease_renew(self);
}

void lease_note_saved(entry *live, const entry_call *call) {
    journal_marks *marks = &live->journal;
    bool is_afresh = !live->is_confirmed;
    live->is_confirmed = call->doubts == call->hall->lease.doubts;
    if (is_afresh || call->mark.ticks > marks->acknowledged.ticks) {
        marks->acknowledged = call->mark;
    }
    if (is_afresh || call->mark.ticks > marks->saved.ticks) {
        marks->saved = call->mark;
        marks->saved_at_entry = call->entries_sent;
    }
}

void lease_fence(hall *self, entry *lost) {
    log_match(LOG_LEVEL_WARNING, lost->id, "match %s has been taken over, at tick %d here", lost->id,
              lost->seen.tick);
    hall_add(self, HALL_FENCED, 1);
    entry_send_on(self, lost);
}

static void on_confirmed(void *context, store_verdict verdict) {
    entry_call *call = context;
    entry *live = entry_end_call(call);
    if (live && verdict == STORE_DONE) {
        lease_note_saved(live, call);
    } else if (live && verdict == STORE_FENCED) {
        lease_fence(call->hall, live);
    } else if (live) {
        live->is_outdated = true;
        call->hall->lease.is_held = false; /* so that nothing more is tried before the next renewal */
    }
    free(call);
}

void lease_confirm(hall *self, entry *live) {
    live->is_outdated = false;
    live->told_paused = live->seen.paused;
    resume_data made;
    resume_data_make(&made, live, self->options.now_ns());
    store_confirm_match(self->options.store, &made.stored, on_confirmed, entry_begin_call(self, live));
    resume_data_free(&made);
}
