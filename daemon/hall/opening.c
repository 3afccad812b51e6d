/* New matches. The worker that is asked for one makes it, and the store says which worker runs it. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/token.h"
#include "hall/adoption.h"
#include "hall/lease.h"
#include "hall/logging.h"
#include "hall/resume_data.h"

#include <stdlib.h>

static const lobby_refusal server_full = {"server_full", {"The server is full. Try again in a minute."}};
static const lobby_refusal server_stopping = {"server_stopping", {"The server is stopping."}};

typedef struct opening {
    entry_call *call;
    proto_seated seated;
    lobby_start_handler *on_start;
    void *context;
} opening;

static const lobby_refusal *refusal_for(const hall *self, store_verdict verdict) {
    if (verdict != STORE_NO_PLACE) {
        return &lobby_store_unavailable;
    }
    if (self->drain != HALL_OPEN) {
        return &server_stopping;
    }
    hall_add(self, HALL_REFUSED, 1);
    return &server_full;
}

static void on_opened(void *context, store_verdict verdict, const char *socket, bool is_own) {
    opening *begun = context;
    hall *self = begun->call->hall;
    entry *live = entry_end_call(begun->call);
    if (live && verdict == STORE_DONE) {
        entry_log_start(live);
    }
    if (live && is_own) {
        live->state = ENTRY_RUNNING;
        lease_note_saved(live, begun->call);
    } else if (live) {
        entry_remove(self, live);
    }
    adoption_answer_seekers(self);
    if (verdict == STORE_DONE) {
        hall_add(self, HALL_STARTED, 1);
        PROTO_SET_TEXT(begun->seated.socket, socket);
        begun->on_start(begun->context, &begun->seated, NULL);
    } else {
        begun->on_start(begun->context, NULL, refusal_for(self, verdict));
    }
    free(begun->call);
    free(begun);
}

static void issue_tickets(const lineup *players, seat_tokens *tokens, proto_seated *seated) {
    for (int32_t seat = 0; seat < players->setup.descriptor.seat_count; seat++) {
        if (!players->brains[seat]) {
            token_make(tokens->of[seat], SEAT_TOKEN_LENGTH, TOKEN_ALPHABET);
            proto_ticket *ticket = &seated->tickets.items[seated->tickets.count++];
            ticket->seat = seat;
            PROTO_SET_TEXT(ticket->token, tokens->of[seat]);
        }
    }
}

void hall_start_match(void *starter, lineup *players, const billing *billed, lobby_start_handler *on_start,
                      void *context) {
    hall *self = starter;
    bool is_unwanted = billed->on_the_house && self->drain != HALL_OPEN;
    if (is_unwanted || !store_is_ready(self->options.store)) {
        lineup_release(players);
        on_start(context, NULL, is_unwanted ? &server_stopping : &lobby_store_unavailable);
        return;
    }
    opening *begun = memory_new(sizeof *begun);
    *begun = (opening){.on_start = on_start, .context = context};
    match_terms terms = {.billed = *billed, .engine = self->options.engine, .started_at_ms = clock_unix_ms()};
    token_make(begun->seated.match, MATCH_ID_LENGTH, TOKEN_ALPHABET);
    PROTO_SET_TEXT(begun->seated.kind, billing_kind_name(billed->kind));
    issue_tickets(players, &terms.tokens, &begun->seated);

    entry *live = entry_add(self, begun->seated.match, players, &terms, ENTRY_OPENING);
    live->fence = 1;
    begun->call = entry_begin_call(self, live);
    resume_data made;
    resume_data_make(&made, live, self->options.now_ns());
    store_open_match(self->options.store, &made.stored, on_opened, begun);
    resume_data_free(&made);
}
