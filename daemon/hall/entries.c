#include "hall/entries.h"

#include "base/memory.h"
#include "base/text.h"
#include "hall/logging.h"

#include <stdlib.h>
#include <string.h>

enum {
    MATCHES_FOR_A_PHASE = 80
};

static size_t bucket_of(const char *id) {
    size_t hash = 0;
    for (; *id; id++) {
        hash = hash * 31 + (unsigned char)*id;
    }
    return hash % HALL_BUCKETS;
}

entry *entry_find(const hall *self, const char *id) {
    LIST_EACH(link, &self->buckets[bucket_of(id)]) {
        entry *live = link->owner;
        if (strcmp(live->id, id) == 0) {
            return live;
        }
    }
    return NULL;
}

/* Another phase is opened only for a good number of matches, since each wakes the worker. */
static list *choose_phase(hall *self) {
    static const int order[HALL_PHASES] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    list *emptiest = &self->phases[0];
    for (size_t i = 1; i < HALL_PHASES && i * MATCHES_FOR_A_PHASE <= self->entries.count; i++) {
        list *phase = &self->phases[order[i]];
        emptiest = phase->count < emptiest->count ? phase : emptiest;
    }
    return emptiest;
}

unsigned hall_phases_in_use(const hall *self) {
    unsigned used = self->entries.count > 0;
    for (int phase = 1; phase < HALL_PHASES; phase++) {
        used |= (unsigned)(self->phases[phase].count > 0) << phase;
    }
    return used;
}

static void count_match(hall *self, const entry *live, int64_t amount) {
    int64_t house_amount = live->billed.on_the_house ? amount : 0;
    self->house_matches += house_amount;
    hall_add(self, HALL_MATCHES, amount);
    hall_add(self, HALL_HOUSE_MATCHES, house_amount);
    self->options.on_change(self->options.context);
}

entry *entry_add(hall *self, const char *id, const lineup *players, const match_terms *terms,
                 entry_state state) {
    entry *live = memory_new(sizeof *live);
    *live =
        (entry){.state = state, .slot = ++self->last_slot, .billed = terms->billed, .tokens = terms->tokens};
    TEXT_COPY(live->id, id);
    live->journal.saved_at_entry = self->lease.entries_sent;

    billing_kind kind = terms->billed.kind;
    match_options options = {.id = id,
                             .kind = billing_kind_name(kind),
                             .is_one_clients = kind == BILLING_BOT || kind == BILLING_LOCAL,
                             .has_penalties = kind == BILLING_RANKED,
                             .engine = terms->engine,
                             .started_at_ms = terms->started_at_ms};
    for (int32_t seat = 0; seat < players->setup.descriptor.seat_count; seat++) {
        const billing_seat *who = &terms->billed.seats[seat];
        options.seats[seat] =
            (match_seat_options){who->name, terms->tokens.of[seat], who->player, who->rating};
    }
    live->match = match_new(self->options.host, players, &options, self->options.now_ns());
    live->beat = choose_phase(self);
    list_append(live->beat, &live->phase_link, live);
    list_append(&self->entries, &live->link, live);
    list_append(&self->buckets[bucket_of(id)], &live->bucket_link, live);
    if (state == ENTRY_RESTORING) {
        list_append(&self->restoring, &live->restore_link, live);
    }
    count_match(self, live, 1);
    return live;
}

static void keep_journal(lease_state *lease, const entry *departed) {
    if (!lease->keeps_departed || departed->journal.saved_at_entry < lease->departed_at_entry) {
        lease->departed_at_entry = departed->journal.saved_at_entry;
    }
    lease->keeps_departed = true;
    lease->settles_departed = false;
}

void entry_remove(hall *self, entry *live) {
    list_remove(live->beat, &live->phase_link);
    keep_journal(&self->lease, live);
    list_remove(&self->entries, &live->link);
    list_remove(&self->buckets[bucket_of(live->id)], &live->bucket_link);
    list_remove(&self->restoring, &live->restore_link);
    count_match(self, live, -1);
    match_free(live->match);
    free(live->last_facts);
    free(live);
}

void entry_send_on(hall *self, entry *live) {
    if (live->state != ENTRY_RESTORING) {
        match_send_on(live->match, self->options.now_ns());
    }
    entry_remove(self, live);
}

void entry_finish(hall *self, entry *over) {
    hall_add(self, match_summarize(over->match).status == MATCH_FINISHED ? HALL_FINISHED : HALL_VOID, 1);
    entry_log_end(over);
    store_match record = match_record_make(over->match, &over->billed);
    record.fence = over->fence;
    buffer replay_file = {0};
    replay_encode(match_replay(over->match), &replay_file);
    outbox_put(self->options.outbox, &record, &replay_file);
    buffer_free(&replay_file);
    match_record_free(&record);
    self->options.on_end(self->options.context, over->match, &over->billed);
    entry_remove(self, over);
}

entry_call *entry_begin_call(hall *self, entry *live) {
    entry_call *call = memory_new(sizeof *call);
    *call = (entry_call){.hall = self,
                         .slot = live->slot,
                         .doubts = self->lease.doubts,
                         .mark = entry_mark(live),
                         .entries_sent = self->lease.entries_sent};
    TEXT_COPY(call->id, live->id);
    live->is_calling = true;
    return call;
}

entry *entry_end_call(const entry_call *call) {
    entry *live = entry_find(call->hall, call->id);
    if (!live || live->slot != call->slot) {
        return NULL;
    }
    live->is_calling = false;
    return live;
}
