#include "hall/adoption.h"

#include "base/log.h"
#include "base/text.h"
#include "base/token.h"
#include "hall/lease.h"
#include "hall/logging.h"
#include "hall/resume_data.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS_A_TURN = 1000 /* under a millisecond's work, so that running matches keep their beat */
};

bool adoption_is_collecting(const hall *self) {
    return self->collections_asked != self->collections_answered;
}

void adoption_answer_seekers(hall *self) {
    LIST_EACH(link, &self->seekers) {
        hall_seeker *seeker = link->owner;
        const entry *live = entry_find(self, seeker->id);
        bool is_settled = live ? live->state == ENTRY_RUNNING || live->state == ENTRY_LEAVING
                               : self->collections_answered > seeker->collections;
        if (is_settled) {
            list_remove(&self->seekers, link);
            seeker->on_found(seeker->context, hall_find(self, seeker->id));
        }
    }
}

/* It gets no replay, since its inputs cannot be stepped through. */
static void give_up(hall *self, store_match result, const failure *why) {
    log_match(LOG_LEVEL_ERROR, result.id, "match %s is void, since it cannot be resumed: %s", result.id,
              why->text);
    result.status = match_status_name(MATCH_VOID);
    hall_add(self, HALL_VOID, 1);
    outbox_put(self->options.outbox, &result, &(buffer){0});
}

static void adopt(hall *self, const store_resume_data *stored) {
    entry *earlier = entry_find(self, stored->id);
    if (earlier && earlier->fence >= stored->fence) {
        /* Redis has lost the writes since it was collected, and what is here is newer. */
        earlier->is_outdated = true;
        return;
    }
    if (earlier) {
        lease_fence(self, earlier);
    }
    resume_data_contents contents;
    failure why;
    if (!resume_data_read(stored, &contents, &why)) {
        give_up(self,
                (store_match){
                    .id = stored->id, .tick = stored->ticks, .facts = stored->facts, .fence = stored->fence},
                &why);
        return;
    }
    const char *brains[SIM_MAX_FIGHTERS];
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        brains[seat] = contents.brains[seat];
    }
    lineup players;
    if (!lineup_resume(&players, self->options.registry, &contents.descriptor, brains, &why)) {
        /* The plugin has only just gone. The store sees that the match is not reported, and places it again.
         */
        log_match(LOG_LEVEL_WARNING, stored->id, "cannot run match %s: %s", stored->id, why.text);
        return;
    }
    entry *live = entry_add(self, stored->id, &players, &contents.terms, ENTRY_RESTORING);
    live->fence = stored->fence;
    live->last_facts = strdup(stored->facts);
    contents.past.has_moved = stored->fence > 1;
    match_recall(live->match, &contents.past);
}

static void on_collected(void *context, const store_resume_data *matches, size_t count, bool has_more) {
    hall *self = context;
    for (size_t i = 0; i < count; i++) {
        adopt(self, &matches[i]);
    }
    self->collections_answered++;
    if (has_more) {
        LIST_EACH(link, &self->seekers) {
            ((hall_seeker *)link->owner)->collections = self->collections_asked;
        }
    }
    adoption_answer_seekers(self);
    if (has_more || self->must_collect) {
        adoption_collect(self);
    }
}

void adoption_collect(hall *self) {
    self->must_collect = adoption_is_collecting(self);
    if (!self->must_collect) {
        self->collections_asked++;
        store_collect(self->options.store, on_collected, self);
    }
}

static void begin_running(hall *self, entry *live) {
    list_remove(&self->restoring, &live->restore_link);
    free(live->last_facts);
    live->last_facts = NULL;
    live->state = ENTRY_RUNNING;
    live->seen = match_summarize(live->match);
    if (live->fence > 1) {
        entry_log_resumption(live);
        hall_add(self, HALL_TAKEOVERS, 1);
    }
    self->options.on_change(self->options.context);
}

void hall_restore(hall *self) {
    /* In turn, so that a new match does not wait for all the long ones. */
    entry *live = list_take_first(&self->restoring);
    if (!live) {
        return;
    }
    list_append(&self->restoring, &live->restore_link, live);
    failure why;
    memcpy(self->options.stepping, live->id, sizeof live->id);
    match_restoring progress = match_restore(live->match, TICKS_A_TURN, self->options.now_ns(), &why);
    self->options.stepping[0] = '\0';
    if (progress == MATCH_RESTORING) {
        return;
    }
    if (progress == MATCH_RESTORED) {
        begin_running(self, live);
    } else {
        give_up(self,
                (store_match){.id = live->id,
                              .tick = entry_mark(live).ticks,
                              .facts = live->last_facts,
                              .fence = live->fence},
                &why);
        entry_remove(self, live);
    }
    adoption_answer_seekers(self);
}

bool hall_is_restoring(const hall *self) {
    return self->restoring.count > 0;
}

void hall_seek(hall *self, const char *id, hall_seeker *seeker) {
    match *here = hall_find(self, id);
    if (here || !token_is_valid(id, MATCH_ID_LENGTH, TOKEN_ALPHABET)) {
        seeker->on_found(seeker->context, here);
        return;
    }
    TEXT_COPY(seeker->id, id);
    seeker->collections = self->collections_asked;
    list_append(&self->seekers, &seeker->link, seeker);
    adoption_collect(self);
}

void hall_stop_seeking(hall *self, hall_seeker *seeker) {
    list_remove(&self->seekers, &seeker->link);
}
