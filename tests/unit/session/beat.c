/* Who is written to during a beat: a real match, sessions and server, on socket pairs. */
#include "base/clock.h"
#include "node/worker/session.h"
#include "proto/messages.h"
#include "support/bundled.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <unistd.h>

#define TOKEN "left-token"

enum {
    BEATS = 200, /* through the countdown, and well into play */
    WHOLE_BINARY_FRAME = 0x82,
    MASKED = 0x80,
};

static const net_limits limits = {1024, 500, 65536, 10, 20};
static metrics counts;
static const match_host host = {session_send, session_is_backed_up, session_dismiss, &counts.match};
static session_group group = {.metrics = &counts, .limits = &limits};
static uv_loop_t loop;
static net_server *server;
static match *live;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming): the linker's names */
void __wrap_hall_seek(hall *self, const char *id, hall_seeker *seeker) {
    (void)self;
    (void)id;
    seeker->on_found(seeker->context, live);
}

watcher __wrap_watching_attach(watching *self, const char *id, void *connection) {
    (void)self;
    (void)id;
    return (watcher){.direct = match_attach_spectator(live, connection, clock_monotonic_ns())};
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */

static void *on_open(void *context, net_socket *socket, const char *path) {
    return session_open(context, socket, path);
}

static void start(void) {
    cr_assert_eq(uv_loop_init(&loop), 0);
    group.bouncer = bouncer_new(&loop, NULL, session_group_expel, &group);
    failure why;
    net_handlers handlers = {.context = &group,
                             .limits = &limits,
                             .on_open = on_open,
                             .on_message = session_receive,
                             .on_fault = session_fault,
                             .on_close = session_closed};
    server = net_server_new(&loop, &handlers, &why);
    cr_assert_not_null(server, "%s", why.text);
    lineup players = bundled_duel("ember", "ember:hard", 1);
    live = match_new(&host, &players, &(match_options){.id = "the-match", .seats = {{.token = TOKEN}}},
                     clock_monotonic_ns());
}

static void stop(void) {
    match_free(live);
    net_server_stop(server);
    bouncer_free(group.bouncer);
    uv_run(&loop, UV_RUN_DEFAULT);
    net_server_free(server);
    net_batch_free(&group.batch);
    cr_assert_eq(uv_loop_close(&loop), 0);
}

TestSuite(beat, .init = start, .fini = stop, .timeout = 60);

/* Whether anything had come. */
static bool drain(int client) {
    uint8_t bytes[4096];
    bool any = false;
    while (read(client, bytes, sizeof bytes) > 0) {
        any = true;
    }
    return any;
}

static void await_answer(int client) {
    while (!drain(client)) {
        uv_run(&loop, UV_RUN_NOWAIT);
    }
}

/* With no token, as a spectator. */
static int join(const char *path, const char *token) {
    int ends[2];
    cr_assert_eq(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    net_server_adopt(server, ends[0]);
    dprintf(ends[1],
            "GET %s HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
            path);
    await_answer(ends[1]);

    proto_join request = {.version = PROTO_PROTOCOL_VERSION, .tokens.count = token ? 1 : 0};
    PROTO_SET_TEXT(request.tokens.items[0], token);
    uint8_t head[] = {WHOLE_BINARY_FRAME, MASKED, 0, 0, 0, 0};
    buffer frame = {0};
    buffer_append(&frame, head, sizeof head);
    proto_encode_join(&request, &frame);
    frame.data[1] |= (uint8_t)(frame.size - sizeof head);
    cr_assert_eq(write(ends[1], frame.data, frame.size), (ssize_t)frame.size);
    buffer_free(&frame);
    await_answer(ends[1]);
    return ends[1];
}

Test(beat, writes_to_players_and_leaves_spectators_for_the_loop_by_either_url) {
    int player = join("/ws/node/0/the-match", TOKEN);
    int spectators[] = {join("/ws/node/0/the-match", NULL), join("/" MATCH_WATCH_PATH "the-match", NULL)};
    int player_in_beat = 0;
    int spectators_in_beat = 0;
    int spectator_later[] = {0, 0};
    int64_t began_ns = clock_monotonic_ns();
    for (int64_t beat = 1; beat <= BEATS; beat++) {
        int64_t now_ns = began_ns + beat * NS_PER_SECOND / SIM_TICKS_PER_SECOND;
        net_batch_open(&group.batch);
        cr_assert(match_tick(live, now_ns, now_ns));
        net_batch_close(&group.batch);
        player_in_beat += drain(player);
        spectators_in_beat += drain(spectators[0]) + drain(spectators[1]);
        uv_run(&loop, UV_RUN_NOWAIT);
        cr_assert_not(drain(player), "a player's message waited for the loop");
        spectator_later[0] += drain(spectators[0]);
        spectator_later[1] += drain(spectators[1]);
    }
    cr_expect_eq(spectators_in_beat, 0);
    cr_expect_eq(counts.match.skipped_updates, 0, "waiting for the loop was taken for a slow reader");
    cr_expect(player_in_beat > 10 && spectator_later[0] > 10 && spectator_later[1] > 10);
}
