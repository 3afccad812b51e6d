#include "node/hall.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/list.h"
#include "base/memory.h"
#include "base/token.h"
#include "node/channel.h"
#include "node/fault_report.h"
#include "node/match_record.h"
#include "node/tick_clock.h"
#include "plugin/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEAT_TOKEN_LENGTH = 26, /* 130 random bits */
    SOCKET_BYTES = 80,
    VOUCH_MS = 1000,
};

static const lobby_refusal server_full = {"server_full", {"The server is full. Try again in a minute."}};
static const lobby_refusal server_stopping = {"server_stopping", {"The server is stopping."}};

struct hall {
    hall_options options;
    metrics *metrics;
    tick_clock *clock;
    uv_timer_t *vouch_timer;
    list entries;
    bool closed;
};

typedef struct entry {
    list_link link;
    match *match;
    billing billed;
    char socket[SOCKET_BYTES];
    match_summary announced;
} entry;

/* A match whose announcement is on its way to the store. */
typedef struct start {
    hall *hall;
    proto_seated seated;
    lobby_start_handler *on_start;
    void *context;
} start;

static entry *find_entry(const hall *self, const char *socket) {
    LIST_EACH(link, &self->entries) {
        entry *live = link->owner;
        if (strcmp(live->socket, socket) == 0) {
            return live;
        }
    }
    return NULL;
}

match *hall_find(const hall *self, const char *socket) {
    const entry *live = find_entry(self, socket);
    return live && match_summarize(live->match).status == MATCH_LIVE ? live->match : NULL;
}

static void count_match(const hall *self, const billing *billed, int64_t amount) {
    metrics_add(self->metrics, METRIC_MATCHES, amount);
    metrics_add(self->metrics, METRIC_HOUSE_MATCHES, billed->on_the_house ? amount : 0);
}

static void remove_entry(hall *self, entry *live) {
    list_remove(&self->entries, &live->link);
    count_match(self, &live->billed, -1);
    match_free(live->match);
    free(live);
    if (self->entries.count == 0) {
        tick_clock_set_running(self->clock, false);
        uv_timer_stop(self->vouch_timer);
    }
}

static void report_fault(hall *self, const match *ended) {
    const match_fault *fault = match_fault_of(ended);
    if (fault) {
        metrics_add(self->metrics, METRIC_PLUGIN_FAULTS, 1);
        channel_send(WORKER_CHANNEL_DESCRIPTOR, &(channel_message){.kind = CHANNEL_FAULT,
                                                                   .file = fault->culprit->library->file,
                                                                   .why = fault->text});
        fault_report_save(self->vouch_timer->loop, self->options.board->options.data_dir.text, ended);
    }
}

static void finish(hall *self, entry *over) {
    report_fault(self, over->match);
    bool has_result = match_summarize(over->match).status == MATCH_FINISHED;
    metrics_add(self->metrics, has_result ? METRIC_MATCHES_FINISHED : METRIC_MATCHES_VOID, 1);
    store_match record = match_record_make(over->match, &over->billed, "");
    buffer replay_file = {0};
    replay_encode(match_replay(over->match), &replay_file);
    outbox_put(self->options.outbox, &record, &replay_file);
    buffer_free(&replay_file);
    match_record_free(&record);
    if (over->billed.kind == BILLING_EXHIBITION) {
        retention_apply(self->options.retention);
    }
    remove_entry(self, over);
}

static void announce(const hall *self, entry *live, store_answer_handler *on_answer, void *context) {
    live->announced = match_summarize(live->match);
    store_match record = match_record_make(live->match, &live->billed, live->socket);
    store_announce_match(self->options.store, &record, live->billed.listed, on_answer, context);
    match_record_free(&record);
}

static void on_beat(void *context, int64_t deadline_ns, int64_t skipped) {
    hall *self = context;
    int64_t now_ns = clock_monotonic_ns();
    LIST_EACH(link, &self->entries) {
        entry *live = link->owner;
        if (!match_tick(live->match, deadline_ns, now_ns)) {
            finish(self, live);
        } else if (match_summarize(live->match).out != live->announced.out) {
            announce(self, live, NULL, NULL);
        }
    }
    int64_t skipped_ns = skipped * NS_PER_SECOND / SIM_TICKS_PER_SECOND;
    metrics_add(self->metrics, METRIC_SKIPPED_BEATS, skipped);
    metrics_observe(self->metrics, HISTOGRAM_TICK_LATENESS, now_ns - deadline_ns + skipped_ns);
    metrics_observe(self->metrics, HISTOGRAM_TICK_TIME, clock_monotonic_ns() - now_ns);
}

static void on_vouched(void *context, store_answer answer) {
    const hall *self = context;
    if (answer == STORE_NO) {
        LIST_EACH(link, &self->entries) {
            announce(self, link->owner, NULL, NULL);
        }
    }
}

static void vouch(uv_timer_t *timer) {
    hall *self = timer->data;
    store_progress *progress = memory_new(self->entries.count * sizeof *progress);
    size_t count = 0;
    LIST_EACH(link, &self->entries) {
        const match *live = ((const entry *)link->owner)->match;
        match_summary summary = match_summarize(live);
        progress[count++] = (store_progress){match_replay(live)->match_id, summary.tick, summary.viewers};
    }
    store_beat(self->options.store, progress, count, on_vouched, self);
    free(progress);
    /* Here and not on the beat, so that no client can call on the store many times a second. */
    LIST_EACH(link, &self->entries) {
        entry *live = link->owner;
        if (match_summarize(live->match).paused != live->announced.paused) {
            announce(self, live, NULL, NULL);
        }
    }
}

/* Counts the match first and checks after, so that two workers cannot both take the last place. */
static const lobby_refusal *take_place(hall *self, const billing *billed) {
    if (self->closed) {
        return &server_stopping;
    }
    if (!store_is_ready(self->options.store)) {
        return &lobby_store_unavailable;
    }
    count_match(self, billed, 1);
    if (!billed->on_the_house && board_free_places(self->options.board) < 0) {
        count_match(self, billed, -1);
        metrics_add(self->metrics, METRIC_MATCHES_REFUSED, 1);
        return &server_full;
    }
    return NULL;
}

static entry *add_entry(hall *self, const lineup *players, const billing *billed, proto_seated *seated) {
    entry *live = memory_new(sizeof *live);
    live->billed = *billed;
    char id[MATCH_ID_LENGTH + 1];
    token_make(id, MATCH_ID_LENGTH, TOKEN_ALPHABET);
    snprintf(live->socket, sizeof live->socket, "ws/%s/%d/%s", self->options.board->options.node_name,
             self->options.worker, id);
    PROTO_SET_TEXT(seated->match, id);
    PROTO_SET_TEXT(seated->socket, live->socket);
    PROTO_SET_TEXT(seated->kind, billing_kind_name(billed->kind));

    match_options options = {.id = id,
                             .kind = billing_kind_name(billed->kind),
                             .is_one_clients = billed->kind == BILLING_BOT || billed->kind == BILLING_LOCAL,
                             .engine = self->options.engine,
                             .started_at_ms = clock_unix_ms()};
    for (int32_t seat = 0; seat < players->setup.descriptor.seat_count; seat++) {
        const billing_seat *who = &billed->seats[seat];
        options.seats[seat] =
            (match_seat_options){.name = who->name, .player = who->player, .rating = who->rating};
        if (!players->brains[seat]) {
            proto_ticket *ticket = &seated->tickets.items[seated->tickets.count++];
            ticket->seat = seat;
            token_make(ticket->token, SEAT_TOKEN_LENGTH, TOKEN_ALPHABET);
            options.seats[seat].token = ticket->token;
        }
    }
    live->match = match_new(self->options.host, players, &options, clock_monotonic_ns());
    list_append(&self->entries, &live->link, live);
    if (self->entries.count == 1) {
        tick_clock_set_running(self->clock, true);
        uv_timer_start(self->vouch_timer, vouch, VOUCH_MS, VOUCH_MS);
    }
    return live;
}

static void on_announced(void *context, store_answer answer) {
    start *begun = context;
    hall *self = begun->hall;
    if (answer == STORE_YES && !self->closed) {
        metrics_add(self->metrics, METRIC_MATCHES_STARTED, 1);
        begun->on_start(begun->context, &begun->seated, NULL);
    } else {
        entry *unwanted = find_entry(self, begun->seated.socket);
        if (unwanted) {
            remove_entry(self, unwanted);
        }
        begun->on_start(begun->context, NULL, self->closed ? &server_stopping : &lobby_store_unavailable);
    }
    free(begun);
}

void hall_start_match(void *starter, lineup *players, const billing *billed, lobby_start_handler *on_start,
                      void *context) {
    hall *self = starter;
    const lobby_refusal *refusal = take_place(self, billed);
    if (refusal) {
        lineup_release(players);
        on_start(context, NULL, refusal);
        return;
    }
    start *begun = memory_new(sizeof *begun);
    *begun = (start){.hall = self, .on_start = on_start, .context = context};
    entry *live = add_entry(self, players, billed, &begun->seated);
    announce(self, live, on_announced, begun);
}

void hall_stop_match(void *starter, const char *id) {
    hall *self = starter;
    LIST_EACH(link, &self->entries) {
        entry *live = link->owner;
        if (strcmp(match_replay(live->match)->match_id, id) == 0) {
            match_stop(live->match); /* its next beat stores it */
        }
    }
}

int64_t hall_count_house_matches(const hall *self) {
    return metrics_sum(self->metrics, 1, METRIC_HOUSE_MATCHES);
}

hall *hall_new(uv_loop_t *loop, const hall_options *options, failure *why) {
    hall *self = memory_new(sizeof *self);
    self->options = *options;
    self->metrics = &options->board->blocks[options->worker];
    self->clock = tick_clock_new(loop, on_beat, self, why);
    if (!self->clock) {
        free(self);
        return NULL;
    }
    self->vouch_timer = handle_new_timer(loop, self);
    return self;
}

void hall_close(hall *self) {
    self->closed = true;
    LIST_EACH(link, &self->entries) {
        entry *live = link->owner;
        match_stop(live->match);
        finish(self, live);
    }
}

void hall_free(hall *self) {
    tick_clock_free(self->clock);
    handle_close(self->vouch_timer);
    free(self);
}
