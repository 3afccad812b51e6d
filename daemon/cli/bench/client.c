#include "cli/bench/client.h"

#include "base/clock.h"
#include "base/memory.h"
#include "cli/bench/player.h"
#include "cli/bench/search.h"
#include "cli/bench/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_JOIN_LIMIT_MS = 10000, /* longer than later ones, since every client of a run arrives at once */
    REJOIN_LIMIT_MS = 2000,
    GIVE_UP_MS = 120000, /* without the match moving on: long enough for a server to restart */
    HTTP_UNAVAILABLE = 503,
};

typedef enum client_phase {
    CLIENT_WAITING, /* to connect for the first time */
    CLIENT_JOINING, /* and searching, since the match may move meanwhile */
    CLIENT_FOLLOWING,
    CLIENT_SEARCHING,
    CLIENT_DONE,
} client_phase;

struct bench_client {
    bench_run *run;
    bench_client_options options;
    uv_timer_t timer;
    bench_link link;
    bench_search search;
    char socket[PROTO_MAX_URL_BYTES + 1]; /* the one that was tried last */
    client_phase phase;
    int64_t phase_limit_ns;
    int64_t checked_limit_ns; /* the last limit that was found to have passed */
    bool has_joined;
    int32_t lost_on_tick; /* the last that it saw before it joined again; 0 once the epoch has come */
    failure trouble;      /* why it last had to reconnect */

    int64_t progress_ns;   /* of the last update, or of the client's start */
    bool has_been_updated; /* traffic and gaps are measured from then on */
    bench_view view;
    bench_player *player; /* NULL for a spectator */
};

static void on_timer(uv_timer_t *timer);

static void wake_at(bench_client *client, int64_t wake_ns, int64_t now_ns) {
    /* Rounded up: a timer that fired early would only be set again. */
    uint64_t delay_ms = wake_ns > now_ns ? (uint64_t)((wake_ns - now_ns) / NS_PER_MS) + 1 : 1;
    uv_timer_start(&client->timer, on_timer, delay_ms, 0);
}

static void enter(bench_client *client, client_phase phase, int64_t limit_ms) {
    int64_t now_ns = clock_monotonic_ns();
    client->phase = phase;
    client->phase_limit_ns = now_ns + limit_ms * NS_PER_MS;
    wake_at(client, phase == CLIENT_WAITING ? client->phase_limit_ns : now_ns, now_ns);
}

static void finish(bench_client *client, const char *cause) {
    client->phase = CLIENT_DONE;
    uv_timer_stop(&client->timer);
    bench_search_stop(&client->search);
    bench_link_close(&client->link);
    if (client->player && client->player->seat == 0) {
        client->run->totals.hits += client->view.hits;
        client->run->totals.rounds += client->view.state.round;
    }
    client->options.done(client->options.owner, cause);
}

static void reconnect(void *owner, const char *cause) {
    bench_client *client = owner;
    failure_set(&client->trouble, "%s", cause);
    bench_link_close(&client->link);
    if (client->phase == CLIENT_FOLLOWING) {
        bench_search_start(&client->search, clock_monotonic_ns());
    }
    enter(client, CLIENT_SEARCHING, GIVE_UP_MS);
}

static void join(bench_client *client, const char *socket, int64_t limit_ms) {
    if (socket != client->socket) {
        snprintf(client->socket, sizeof client->socket, "%s", socket);
    }
    enter(client, CLIENT_JOINING, limit_ms);
    failure why;
    if (!bench_link_open_socket(&client->link, socket, &why)) {
        reconnect(client, why.text);
    }
}

static void on_opened(void *owner) {
    bench_client *client = owner;
    proto_join request = {.version = PROTO_PROTOCOL_VERSION};
    if (client->options.ticket) {
        PROTO_SET_TEXT(request.tokens.items[0], client->options.ticket->token);
        request.tokens.count = 1;
    }
    buffer message = {0};
    proto_encode_join(&request, &message);
    bench_link_send(&client->link, &message);
}

static void on_found(void *owner, const char *status, const char *socket) {
    bench_client *client = owner;
    if (strcmp(status, "finished") == 0) {
        finish(client, NULL);
    } else if (strcmp(status, "live") != 0) {
        failure why;
        failure_set(&why, "it ended as %s while a client was away (%.200s)", status, client->trouble.text);
        finish(client, why.text);
    } else if (socket && (client->phase == CLIENT_SEARCHING || strcmp(socket, client->socket) != 0)) {
        join(client, socket, REJOIN_LIMIT_MS);
    }
}

static void on_unanswered(void *owner, int http_status, const char *cause) {
    bench_client *client = owner;
    failure_set(&client->trouble, "%s", cause);
    /* A service that has lost its store cannot say where a match is, but still runs it. */
    if (http_status == HTTP_UNAVAILABLE && client->phase == CLIENT_SEARCHING) {
        join(client, client->socket, REJOIN_LIMIT_MS);
    }
}

/* Any other error may pass, as when the match is on its way to another worker. */
static bool is_final(const proto_error *error) {
    static const char *const codes[] = {"bad_token", "input_flood",      "malformed",          "out_of_place",
                                        "replaced",  "too_many_viewers", "unsupported_version"};
    for (size_t index = 0; index < COUNT_OF(codes); index++) {
        if (strcmp(error->code, codes[index]) == 0) {
            return true;
        }
    }
    return false;
}

static void on_error(bench_client *client, const proto_error *error) {
    failure why;
    failure_set(&why, "%s (%s)", error->text, error->code);
    if (is_final(error)) {
        finish(client, why.text);
    } else if (error->fatal) {
        reconnect(client, why.text);
    }
}

static void on_end(bench_client *client, const proto_end *end) {
    failure why;
    if (!bench_view_end(&client->view, end, &why)) {
        finish(client, why.text);
        return;
    }
    if (strcmp(end->ending, "forfeit") == 0 && client->player && client->player->seat == 0) {
        if (!client->run->stopping) {
            finish(client, "a seat was away for so long that it forfeited");
            return;
        }
        client->run->totals.forfeited++;
    }
    finish(client, NULL);
}

static void measure(bench_client *client, proto_type type, size_t size, int64_t now_ns) {
    bench_totals *totals = &client->run->totals;
    bench_traffic *traffic = client->player ? &totals->players : &totals->spectators;
    if (client->has_been_updated) {
        traffic->bytes += (int64_t)size;
        traffic->messages++;
    }
    if (type != PROTO_UPDATE) {
        return;
    }
    int64_t gap_ns = client->has_been_updated ? now_ns - client->progress_ns : 0;
    traffic->client_ns += gap_ns;
    if (gap_ns > totals->max_gap_ns) {
        totals->max_gap_ns = gap_ns;
    }
    client->progress_ns = now_ns;
    client->has_been_updated = true;
}

/* A match that has been taken over stands where its journal ended, until the players are back. */
static void count_lost_ticks(bench_client *client, const proto_epoch *epoch) {
    bench_totals *totals = &client->run->totals;
    if (!bench_clock_has_begun(epoch) && client->lost_on_tick - epoch->tick > totals->max_ticks_lost) {
        totals->max_ticks_lost = client->lost_on_tick - epoch->tick;
    }
    client->lost_on_tick = 0;
}

static bool follow(bench_client *client, const proto_server_message *message, failure *why) {
    switch (message->type) {
    case PROTO_WELCOME:
        client->run->totals.resumed += client->has_joined;
        client->has_joined = true;
        client->lost_on_tick = client->lost_on_tick ? client->lost_on_tick : client->view.state.tick;
        bench_search_stop(&client->search);
        enter(client, CLIENT_FOLLOWING, PROTO_SILENCE_MS);
        return bench_view_welcome(&client->view, &message->welcome, why);
    case PROTO_SNAPSHOT:
        return bench_view_snapshot(&client->view, &message->snapshot, why);
    case PROTO_EPOCH:
        count_lost_ticks(client, &message->epoch);
        return true;
    case PROTO_UPDATE:
        return bench_view_update(&client->view, &message->update, why);
    default:
        return true;
    }
}

static void on_message(void *owner, const uint8_t *bytes, size_t size) {
    bench_client *client = owner;
    proto_server_message message;
    failure why;
    if (!proto_decode_server(&message, bytes, size, &why) || !follow(client, &message, &why)) {
        finish(client, why.text);
        return;
    }
    int64_t now_ns = clock_monotonic_ns();
    client->phase_limit_ns = now_ns + PROTO_SILENCE_MS * NS_PER_MS;
    measure(client, message.type, size, now_ns);
    if (client->player) {
        bench_player_observe(client->player, &message, now_ns);
    }
    if (message.type == PROTO_ERROR) {
        on_error(client, &message.error);
    } else if (message.type == PROTO_END) {
        on_end(client, &message.end);
    }
}

static void leave_phase(bench_client *client) {
    if (client->phase == CLIENT_WAITING) {
        bench_search_start(&client->search, clock_monotonic_ns() + PROTO_SILENCE_MS * NS_PER_MS);
        const proto_seated *seating = client->options.seating;
        snprintf(client->socket, sizeof client->socket, "ws/watch/%s", seating->match);
        join(client, client->player ? seating->socket : client->socket, FIRST_JOIN_LIMIT_MS);
    } else {
        reconnect(client, "the server was silent");
    }
}

static void on_timer(uv_timer_t *timer) {
    bench_client *client = timer->data;
    int64_t now_ns = clock_monotonic_ns();
    int64_t wake_ns = client->phase_limit_ns;
    if (now_ns - client->progress_ns >= GIVE_UP_MS * NS_PER_MS) {
        failure why;
        failure_set(&why, "no update for %d ms: %.300s", GIVE_UP_MS, client->trouble.text);
        finish(client, why.text);
        return;
    }
    if (now_ns >= client->phase_limit_ns) {
        /* Timers run before sockets are read, so the silence may be our own stall. Read them once more. */
        if (client->checked_limit_ns == client->phase_limit_ns) {
            leave_phase(client);
        } else {
            client->checked_limit_ns = client->phase_limit_ns;
            wake_at(client, now_ns, now_ns);
        }
        return;
    }
    int64_t act_ns = wake_ns;
    if (client->phase == CLIENT_JOINING || client->phase == CLIENT_SEARCHING) {
        act_ns = bench_search_act(&client->search, now_ns);
    } else if (client->phase == CLIENT_FOLLOWING && client->player) {
        act_ns = bench_player_act(client->player, &client->link, &client->view.state, now_ns);
    }
    wake_at(client, act_ns < wake_ns ? act_ns : wake_ns, now_ns);
}

bench_client *bench_client_new(bench_run *run, const bench_client_options *options) {
    static const bench_link_handlers handlers = {
        .opened = on_opened, .message = on_message, .lost = reconnect};
    static const bench_search_handlers search_handlers = {.found = on_found, .unanswered = on_unanswered};
    bench_client *client = memory_new(sizeof *client);
    client->run = run;
    client->options = *options;
    client->link = (bench_link){.service = &run->service, .handlers = &handlers, .owner = client};
    client->search = (bench_search){.service = &run->service,
                                    .handlers = &search_handlers,
                                    .owner = client,
                                    .match = options->seating->match,
                                    .is_player = options->ticket != NULL};
    client->progress_ns = clock_monotonic_ns() + options->delay_ms * NS_PER_MS;
    failure_set(&client->trouble, "the match did not move on");
    if (options->ticket) {
        client->player = memory_new(sizeof *client->player);
        bench_player_init(client->player, run, options->ticket->seat);
    }
    uv_timer_init(&run->loop, &client->timer);
    client->timer.data = client;
    enter(client, CLIENT_WAITING, options->delay_ms);
    return client;
}

static void on_closed(uv_handle_t *timer) {
    bench_client *client = timer->data;
    free(client->player);
    free(client);
}

void bench_client_free(bench_client *client) {
    bench_search_stop(&client->search);
    bench_link_close(&client->link);
    uv_close((uv_handle_t *)&client->timer, on_closed);
}
