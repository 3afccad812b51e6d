#include "hall/handover.h"

#include "base/clock.h"
#include "hall/lease.h"
#include "hall/logging.h"
#include "hall/resume_data.h"

#include <stdlib.h>

enum {
    OFFER_AGAIN_MS = 1000,
    OFFERS_OF_BOTS = 5, /* of a match that a client asked for: another worker may be away for only a moment */
    LONGEST_STANDSTILL_MS = 800, /* clients take a second of silence for a dead worker */
};

static void on_handed_over(void *context, store_verdict verdict) {
    entry_call *call = context;
    hall *self = call->hall;
    entry *live = entry_end_call(call);
    free(call);
    if (!live) {
        return;
    }
    if (verdict == STORE_FENCED) {
        lease_fence(self, live);
    } else if (verdict == STORE_DONE || self->drain == HALL_PARKING) {
        if (verdict == STORE_DONE) {
            hall_add(self, HALL_HANDOVERS, 1);
            entry_log_handover(live);
        }
        entry_send_on(self, live);
    } else {
        live->state = ENTRY_RUNNING;
        live->is_confirmed &= verdict != STORE_NO_VERDICT;
        live->drain_at_ns = self->options.now_ns() + OFFER_AGAIN_MS * NS_PER_MS;
    }
}

static void hand_over(hall *self, entry *live, bool may_park) {
    int64_t now_ns = self->options.now_ns();
    live->state = ENTRY_LEAVING;
    live->drain_at_ns = now_ns + LONGEST_STANDSTILL_MS * NS_PER_MS;
    resume_data made;
    resume_data_make(&made, live, now_ns);
    store_hand_over(self->options.store, &made.stored, (store_departure){self->drains_node, may_park},
                    on_handed_over, entry_begin_call(self, live));
    resume_data_free(&made);
}

/* No person has a stake in their match, so it holds up neither a drain nor a stop. */
static void let_bots_go(hall *self, entry *live, store_verdict verdict) {
    if (verdict == STORE_NO_VERDICT && self->drain >= HALL_STOPPING) {
        entry_send_on(self, live); /* they lose nothing by going back to where their journal ends */
    } else if (live->billed.on_the_house || ++live->failed_offers >= OFFERS_OF_BOTS) {
        match_stop(live->match);
    }
}

/* The next start makes its own exhibitions, so parked ones would pile up. */
static bool is_worth_parking(const entry *live) {
    return !live->billed.on_the_house;
}

static void on_taker(void *context, store_verdict verdict) {
    entry_call *call = context;
    hall *self = call->hall;
    entry *live = entry_end_call(call);
    free(call);
    if (!live || self->drain == HALL_OPEN || match_summarize(live->match).status != MATCH_LIVE) {
        return;
    }
    bool parks = verdict == STORE_ALONE && self->drain >= HALL_STOPPING && is_worth_parking(live);
    if (verdict == STORE_DONE || parks) {
        hand_over(self, live, parks);
    } else if (live->billed.kind == BILLING_EXHIBITION) {
        let_bots_go(self, live, verdict);
    }
}

bool handover_offer(hall *self, entry *live, int64_t now_ns) {
    if (self->drain == HALL_PARKING && !is_worth_parking(live)) {
        match_stop(live->match);
        return false;
    }
    if (self->drain == HALL_PARKING) {
        hand_over(self, live, true);
        return true;
    }
    if (now_ns < live->drain_at_ns) {
        return false;
    }
    live->drain_at_ns = now_ns + OFFER_AGAIN_MS * NS_PER_MS;
    resume_data made;
    resume_data_make(&made, live, now_ns);
    store_find_taker(self->options.store, &made.stored, (store_departure){self->drains_node, false}, on_taker,
                     entry_begin_call(self, live));
    resume_data_free(&made);
    return true;
}

void handover_wait(hall *self, entry *live, int64_t now_ns) {
    if (now_ns >= live->drain_at_ns && self->drain != HALL_PARKING) {
        live->state = ENTRY_RUNNING;
        live->is_confirmed = false;
    }
}
