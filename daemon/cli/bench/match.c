#include "cli/bench/match.h"

#include "base/memory.h"
#include "cli/bench/client.h"

#include <stdlib.h>

enum {
    LOBBY_LIMIT_MS = 15000,
    SPECTATORS_PER_MS = 2, /* so that a crowd does not overflow the server's backlog of connections */
};

typedef struct bench_match {
    bench_run *run;
    const bench_match_handlers *handlers;
    void *owner;
    uv_timer_t timer;
    bench_link lobby;
    proto_seated seating;
    int32_t client_count;
    int32_t clients_done;
    bench_client *clients[]; /* the players, then the spectators */
} bench_match;

static void on_closed(uv_handle_t *timer) {
    free(timer->data);
}

static void finish(bench_match *duel, const char *cause) {
    bench_link_close(&duel->lobby);
    for (int32_t index = 0; index < duel->client_count && duel->clients[index]; index++) {
        bench_client_free(duel->clients[index]);
    }
    uv_close((uv_handle_t *)&duel->timer, on_closed);
    duel->run->totals.finished += cause == NULL;
    duel->handlers->over(duel->owner, cause);
}

static void fail_in_lobby(void *owner, const char *cause) {
    failure why;
    failure_set(&why, "the lobby: %s", cause);
    finish(owner, why.text);
}

static void on_client_done(void *owner, const char *cause) {
    bench_match *duel = owner;
    if (cause) {
        failure why;
        failure_set(&why, "match %s: %s", duel->seating.match, cause);
        finish(duel, why.text);
    } else if (++duel->clients_done == duel->client_count) {
        finish(duel, NULL);
    }
}

static void start_clients(bench_match *duel) {
    for (int32_t index = 0; index < duel->client_count; index++) {
        bench_client_options options = {
            .seating = &duel->seating,
            .ticket = index < BENCH_SEATS ? &duel->seating.tickets.items[index] : NULL,
            .delay_ms = index / SPECTATORS_PER_MS,
            .done = on_client_done,
            .owner = duel,
        };
        duel->clients[index] = bench_client_new(duel->run, &options);
    }
}

static bool seats_a_duel(const proto_seated *seated) {
    return seated->tickets.count == BENCH_SEATS && seated->tickets.items[0].seat == 0 &&
           seated->tickets.items[1].seat == 1;
}

static void on_seated(bench_match *duel, const proto_seated *seated) {
    if (!seats_a_duel(seated)) {
        fail_in_lobby(duel, "it did not give a ticket for each of the two seats");
        return;
    }
    duel->seating = *seated;
    json_array_append_new(duel->run->totals.match_ids, json_string(seated->match));
    uv_timer_stop(&duel->timer);
    bench_link_close(&duel->lobby);
    start_clients(duel);
    duel->handlers->seated(duel->owner);
}

static void ask_to_play(bench_match *duel) {
    const bench_options *options = &duel->run->options;
    proto_play play = {
        .settings = {.mode = "duel",
                     .rounds = (int32_t)options->rounds,
                     .round_seconds = (int32_t)options->round_seconds},
        .seats.count = BENCH_SEATS,
        .listed = true,
    };
    buffer message = {0};
    proto_encode_play(&play, &message);
    bench_link_send(&duel->lobby, &message);
}

static void on_lobby_message(void *owner, const uint8_t *bytes, size_t size) {
    proto_server_message message;
    failure why;
    if (!proto_decode_server(&message, bytes, size, &why)) {
        fail_in_lobby(owner, why.text);
    } else if (message.type == PROTO_GREETING) {
        ask_to_play(owner);
    } else if (message.type == PROTO_SEATED) {
        on_seated(owner, &message.seated);
    } else if (message.type == PROTO_ERROR) {
        failure_set(&why, "%s (%s)", message.error.text, message.error.code);
        fail_in_lobby(owner, why.text);
    }
}

static void on_lobby_opened(void *owner) {
    bench_match *duel = owner;
    buffer message = {0};
    proto_encode_hello(&(proto_hello){.version = PROTO_PROTOCOL_VERSION}, &message);
    bench_link_send(&duel->lobby, &message);
}

static void on_lobby_timeout(uv_timer_t *timer) {
    failure why;
    failure_set(&why, "no match within %d ms", LOBBY_LIMIT_MS);
    fail_in_lobby(timer->data, why.text);
}

static void open_lobby(uv_timer_t *timer) {
    bench_match *duel = timer->data;
    failure why;
    if (bench_link_open_socket(&duel->lobby, "ws", &why)) {
        uv_timer_start(timer, on_lobby_timeout, LOBBY_LIMIT_MS, 0);
    } else {
        fail_in_lobby(duel, why.text);
    }
}

void bench_match_start(bench_run *run, int32_t spectators, const bench_match_handlers *handlers,
                       void *owner) {
    static const bench_link_handlers lobby_handlers = {
        .opened = on_lobby_opened, .message = on_lobby_message, .lost = fail_in_lobby};
    int32_t client_count = BENCH_SEATS + spectators;
    bench_match *duel = memory_new(sizeof *duel + (size_t)client_count * sizeof(bench_client *));
    duel->run = run;
    duel->handlers = handlers;
    duel->owner = owner;
    duel->lobby = (bench_link){.service = &run->service, .handlers = &lobby_handlers, .owner = duel};
    duel->client_count = client_count;
    uv_timer_init(&run->loop, &duel->timer);
    duel->timer.data = duel;
    uv_timer_start(&duel->timer, open_lobby, 0, 0);
}
