#include "cli/bench_client.h"

#include "base/clock.h"
#include "base/memory.h"
#include "cli/bench_player.h"
#include "cli/bench_view.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_JOIN_LIMIT_MS = 10000, /* longer than later ones, since every client of a run arrives at once */
    RETRY_PAUSE_MS = 200,
    GIVE_UP_MS = 30000, /* without the match moving on */
    HTTP_OK = 200,
};

typedef enum client_phase {
    CLIENT_WAITING, /* to connect for the first time */
    CLIENT_JOINING,
    CLIENT_FOLLOWING,
    CLIENT_PAUSING,
    CLIENT_ASKING, /* the API where the match is */
    CLIENT_DONE,
} client_phase;

struct bench_client {
    bench_run *run;
    bench_client_options options;
    uv_timer_t timer;
    bench_link link;
    client_phase phase;
    int64_t phase_limit_ns;
    bool has_joined;
    failure trouble; /* why it last had to reconnect */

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
    wake_at(client, phase == CLIENT_FOLLOWING ? now_ns : client->phase_limit_ns, now_ns);
}

static void finish(bench_client *client, const char *cause) {
    client->phase = CLIENT_DONE;
    uv_timer_stop(&client->timer);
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
    enter(client, CLIENT_PAUSING, client->phase == CLIENT_FOLLOWING ? 0 : RETRY_PAUSE_MS);
}

static void join(bench_client *client, const char *socket, int64_t limit_ms) {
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

static void ask_for_socket(bench_client *client) {
    enter(client, CLIENT_ASKING, PROTO_SILENCE_MS);
    buffer path = {0};
    buffer_printf(&path, "api/v1/matches/%s", client->options.seating->match);
    failure why;
    if (!bench_link_get(&client->link, (const char *)path.data, &why)) {
        reconnect(client, why.text);
    }
    buffer_free(&path);
}

static void on_answered(void *owner, int http_status, const buffer *body) {
    bench_client *client = owner;
    json_t *answer = json_loadb((const char *)body->data, body->size, 0, NULL);
    const char *status = json_string_value(json_object_get(answer, "status"));
    const char *socket = json_string_value(json_object_get(answer, "socket"));
    failure why;
    if (http_status != HTTP_OK || !status) {
        failure_set(&why, "the API gave no match, with HTTP status %d", http_status);
        reconnect(client, why.text);
    } else if (strcmp(status, "finished") == 0) {
        finish(client, NULL);
    } else if (strcmp(status, "live") != 0) {
        failure_set(&why, "it ended as %s while a client was away (%.200s)", status, client->trouble.text);
        finish(client, why.text);
    } else if (socket) {
        join(client, socket, PROTO_SILENCE_MS);
    } else {
        reconnect(client, "the API gave no socket");
    }
    json_decref(answer);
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

static bool follow(bench_client *client, const proto_server_message *message, failure *why) {
    switch (message->type) {
    case PROTO_WELCOME:
        client->run->totals.resumed += client->has_joined;
        client->has_joined = true;
        enter(client, CLIENT_FOLLOWING, PROTO_SILENCE_MS);
        return bench_view_welcome(&client->view, &message->welcome, why);
    case PROTO_SNAPSHOT:
        return bench_view_snapshot(&client->view, &message->snapshot, why);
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
        join(client, client->options.seating->socket, FIRST_JOIN_LIMIT_MS);
    } else if (client->phase == CLIENT_PAUSING) {
        ask_for_socket(client);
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
        leave_phase(client);
        return;
    }
    if (client->phase == CLIENT_FOLLOWING && client->player) {
        int64_t act_ns = bench_player_act(client->player, &client->link, &client->view.state, now_ns);
        wake_ns = act_ns < wake_ns ? act_ns : wake_ns;
    }
    wake_at(client, wake_ns, now_ns);
}

bench_client *bench_client_new(bench_run *run, const bench_client_options *options) {
    static const bench_link_handlers handlers = {
        .opened = on_opened, .message = on_message, .answered = on_answered, .lost = reconnect};
    bench_client *client = memory_new(sizeof *client);
    client->run = run;
    client->options = *options;
    client->link = (bench_link){.service = &run->service, .handlers = &handlers, .owner = client};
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
    bench_link_close(&client->link);
    uv_close((uv_handle_t *)&client->timer, on_closed);
}
