/* What sockets cannot stage: here the test holds the clock, and decides when a match's start is answered. */
#include "base/clock.h"
#include "base/memory.h"
#include "lobby/lobby.h"
#include "store/redis_fixture.h"
#include "store/scripts.h"
#include "support/places.h"

#include <criterion/criterion.h>
#include <string.h>

typedef struct visitor {
    lobby_client *client;
    const char *dismissal;
    const char *counted;
    int errors;
    proto_error error;
    proto_account account;
    proto_queued queued;
    proto_room room;
    proto_seated seated;
    proto_probe probe;
} visitor;

typedef struct asked_start {
    lobby_start_handler *answer;
    void *context;
} asked_start;

static plugin_registry *registry;
static store *redis;
static const address_quotas no_quotas;
static lobby *front;
static visitor host;
static visitor guest;
static visitor third;
static int64_t now_ms = 1000000;
static asked_start starts[4];
static size_t start_count;
static char stopped[PROTO_MAX_MATCH_ID_BYTES + 1];

static int64_t read_clock(void) {
    return now_ms * NS_PER_MS;
}

static void on_send(void *connection, const uint8_t *bytes, size_t size) {
    visitor *who = connection;
    static proto_server_message heard;
    failure why;
    cr_assert_not_null(who->client, "a message was sent to a closed connection");
    cr_assert(proto_decode_server(&heard, bytes, size, &why), "%s", why.text);
    who->errors += heard.type == PROTO_ERROR;
    who->error = heard.type == PROTO_ERROR ? heard.error : who->error;
    who->account = heard.type == PROTO_ACCOUNT ? heard.account : who->account;
    who->queued = heard.type == PROTO_QUEUED ? heard.queued : who->queued;
    who->room = heard.type == PROTO_ROOM ? heard.room : who->room;
    who->seated = heard.type == PROTO_SEATED ? heard.seated : who->seated;
    who->probe = heard.type == PROTO_PROBE ? heard.probe : who->probe;
}

static void on_dismiss(void *connection, const char *code) {
    visitor *who = connection;
    cr_assert(who->error.fatal && strcmp(who->error.code, code) == 0);
    who->dismissal = who->error.code;
}

static void on_start_match(void *starter, lineup *players, const billing *billed,
                           lobby_start_handler *on_start, void *context) {
    (void)starter;
    (void)billed;
    lineup_release(players);
    cr_assert_lt(start_count, COUNT_OF(starts));
    starts[start_count++] = (asked_start){on_start, context};
}

static void on_stop_match(void *starter, const char *id) {
    (void)starter;
    PROTO_SET_TEXT(stopped, id);
}

static void on_counted(void *connection, const char *cause) {
    ((visitor *)connection)->counted = cause;
}

static void on_mail(void *context, const char *bytes, size_t size) {
    (void)context;
    lobby_deliver_mail(front, bytes, size);
}

static void on_refusal(void *context, const char *path, const char *cause) {
    (void)context;
    cr_assert_fail("%s: %s", path, cause);
}

#define SAY(who, name, ...)                                       \
    do {                                                          \
        buffer said = {0};                                        \
        proto_encode_##name(&(proto_##name){__VA_ARGS__}, &said); \
        lobby_receive((who).client, said.data, said.size);        \
        buffer_free(&said);                                       \
    } while (0)

static void arrive(visitor *who) {
    *who = (visitor){.client = lobby_attach(front, who, "192.0.2.1")};
    SAY(*who, hello, .version = PROTO_PROTOCOL_VERSION);
    SAY(*who, sign_up, 0);
    RUN_UNTIL(who->account.player[0])
}

static void depart(visitor *who) {
    lobby_detach(who->client);
    who->client = NULL;
}

static void start(void) {
    fixture_start();
    registry = plugin_registry_new(fixture_folder, on_refusal, NULL);
    plugin_registry_set_atlas(registry, places_load());
    failure why;
    cr_assert(plugin_registry_load_dir(registry, PLUGIN_DIR, &why), "%s", why.text);
    redis = fixture_open_store((store_options){.worker = "one", .on_mail = on_mail});
    front = lobby_new(&(lobby_host){redis, registry, read_clock, on_send, on_dismiss, on_start_match,
                                    on_stop_match, .quotas = &no_quotas, .count_refusal = on_counted});
    arrive(&host);
    arrive(&guest);
    arrive(&third);
}

static void stop(void) {
    depart(&host);
    depart(&guest);
    depart(&third);
    store_close(redis);
    lobby_free(front);
    plugin_registry_free(registry);
    fixture_stop();
}

TestSuite(lobby, .init = start, .fini = stop, .timeout = 60);

static void pass_a_second(void) {
    for (int tick = 0; tick < MS_PER_SECOND / LOBBY_TICK_MS; tick++) {
        now_ms += LOBBY_TICK_MS;
        lobby_tick(front);
    }
}

/* As a hall does: the match is in the store before the lobby hears of it. */
static void answer_start(size_t number, const char *match) {
    RUN_UNTIL(start_count > number)
    const char *announce = "redis.call('HSET', 'arena:match:' .. ARGV[1], 'status', 'live', 'tick', 0,"
                           " 'facts', '{}', 'socket', 'ws', 'worker', 'one')"
                           " redis.call('HSET', 'arena:worker:one', ARGV[1], '0 0')";
    store_send(redis, COMMAND("EVAL", announce, "0", match), NULL, NULL);
    proto_seated seated = {.tickets = {2, {{0, "left"}, {1, "right"}}}, .kind = "casual"};
    PROTO_SET_TEXT(seated.match, match);
    starts[number].answer(starts[number].context, &seated, NULL);
}

static void assert_seated(const visitor *left, const visitor *right, const char *match) {
    RUN_UNTIL(left->seated.match[0] && right->seated.match[0])
    cr_assert(strcmp(left->seated.match, match) == 0 && strcmp(right->seated.match, match) == 0);
    cr_assert(left->seated.tickets.count == 1 && right->seated.tickets.count == 1);
    cr_assert_str_eq(left->seated.tickets.items[0].token, "left");
    cr_assert_str_eq(right->seated.tickets.items[0].token, "right");
}

static void join_host(visitor *who) {
    proto_join_room request = {0};
    PROTO_SET_TEXT(request.code, host.room.code);
    buffer message = {0};
    proto_encode_join_room(&request, &message);
    lobby_receive(who->client, message.data, message.size);
    buffer_free(&message);
    RUN_UNTIL(who->room.code[0])
}

static void open_room(void) {
    SAY(host, open_room, 0);
    RUN_UNTIL(host.room.code[0])
}

static void ready_room(void) {
    open_room();
    join_host(&guest);
    SAY(host, choose, .ready = true);
    SAY(guest, choose, .ready = true);
    RUN_UNTIL(start_count == 1)
}

static void pair_up(void) {
    SAY(host, enqueue, 0);
    SAY(guest, enqueue, 0);
    RUN_UNTIL(start_count == 1)
}

Test(lobby, a_match_whose_player_leaves_as_it_starts_is_stopped_and_the_room_goes_on) {
    ready_room();
    SAY(guest, leave_room, 0);
    RUN_UNTIL(!guest.room.kind[0])
    join_host(&third);
    SAY(third, choose, .ready = true);
    answer_start(1, "second");
    answer_start(0, "first");
    RUN_UNTIL(stopped[0])
    cr_assert_str_eq(stopped, "first");
    assert_seated(&host, &third, "second");
    cr_assert_str_empty(guest.seated.match);
}

Test(lobby, a_start_that_a_dead_worker_never_finishes_is_made_again) {
    ready_room();
    const char *age =
        "local key = 'arena:room:' .. ARGV[1] local room = cjson.decode(redis.call('GET', key))"
        " room.launch.at_ms = room.launch.at_ms - 5001 redis.call('SET', key, cjson.encode(room))";
    store_send(redis, COMMAND("EVAL", age, "0", host.room.code), NULL, NULL);
    SAY(host, echo, .stamp = host.probe.stamp);
    answer_start(1, "second");
    assert_seated(&host, &guest, "second");
    answer_start(0, "first");
    RUN_UNTIL(stopped[0])
    cr_assert_str_eq(stopped, "first");
}

Test(lobby, when_one_of_a_pair_backs_out_the_other_is_still_waiting) {
    pair_up();
    SAY(guest, dequeue, 0);
    RUN_UNTIL(!guest.queued.waiting)
    answer_start(0, "first");
    RUN_UNTIL(stopped[0])
    cr_assert(host.queued.waiting && !host.room.kind[0] && !host.seated.match[0]);
    SAY(third, enqueue, 0);
    answer_start(1, "second");
    assert_seated(&host, &third, "second");
}

Test(lobby, a_pairing_that_could_never_start_says_why_and_is_not_tried_again) {
    pair_up();
    starts[0].answer(starts[0].context, NULL, &(lobby_refusal){"unknown_fighter", {"It has gone."}});
    RUN_UNTIL(host.errors == 1 && guest.errors == 1)
    cr_assert_str_eq(host.error.text, "It has gone.");
    cr_assert(!host.queued.waiting && !guest.queued.waiting && !host.room.kind[0]);
}

static void enqueue_rated(visitor *who, const char *rating) {
    char key[64];
    snprintf(key, sizeof key, "arena:player:%s", who->account.player);
    store_send(redis, COMMAND("HSET", key, "rating", rating), NULL, NULL);
    SAY(*who, enqueue, .ranked = true);
}

Test(lobby, of_two_within_the_window_the_closer_rating_is_chosen) {
    enqueue_rated(&third, "1410");
    enqueue_rated(&host, "1560");
    enqueue_rated(&guest, "1500");
    answer_start(0, "first");
    assert_seated(&host, &guest, "first");
    cr_assert(third.queued.waiting);
}

Test(lobby, a_bot_match_that_loses_a_race_with_a_pairing_is_stopped) {
    pair_up();
    SAY(host, play, .seats = {2, {{"", ""}, {"", ""}}});
    RUN_UNTIL(start_count == 2)
    answer_start(0, "pairing");
    answer_start(1, "own");
    RUN_UNTIL(host.errors == 1)
    cr_assert_str_eq(host.error.code, "already_seated");
    cr_assert_str_eq(stopped, "own");
    assert_seated(&host, &guest, "pairing");
}

Test(lobby, a_client_that_goes_in_the_middle_of_its_requests_hears_nothing_and_is_not_paired) {
    SAY(host, enqueue, 0);
    SAY(host, rename, .name = "Late");
    depart(&host);
    fixture_settle(redis);
    SAY(guest, enqueue, 0);
    RUN_UNTIL(guest.queued.waiting)
    cr_assert_eq(start_count, 0);
    arrive(&host);
}

Test(lobby, a_probe_measures_the_ping_and_a_silent_socket_is_closed) {
    open_room();
    now_ms += 38;
    SAY(host, echo, .stamp = host.probe.stamp + 1);
    now_ms += 4;
    SAY(host, echo, .stamp = host.probe.stamp);
    RUN_UNTIL(host.room.seats.items[0].ping_ms)
    cr_assert_eq(host.room.seats.items[0].ping_ms, 42);
    for (int second = 0; second < LOBBY_ECHO_LIMIT_MS / MS_PER_SECOND; second++) {
        pass_a_second();
    }
    cr_assert_null(host.dismissal);
    pass_a_second();
    cr_assert_str_eq(host.dismissal, "timeout");
    cr_assert(!guest.dismissal && guest.probe.stamp == 0, "a socket that holds nothing is left in peace");
}

Test(lobby, a_member_is_told_when_the_store_has_lost_the_room) {
    open_room();
    store_send(redis, COMMAND("FLUSHDB"), NULL, NULL);
    lobby_refresh(front);
    pass_a_second();
    RUN_UNTIL(host.errors == 1)
    cr_assert_str_eq(host.error.code, "unknown_account");
    cr_assert_str_empty(host.room.kind);
}

Test(lobby, only_so_many_requests_may_wait) {
    for (int i = 0; i <= LOBBY_MAX_WAITING_REQUESTS; i++) {
        SAY(host, dequeue, 0);
    }
    cr_assert_eq(host.errors, 0);
    SAY(host, dequeue, 0);
    cr_assert_str_eq(host.error.code, "busy");
}

Test(lobby, a_socket_makes_three_accounts_and_then_one_a_minute) {
    for (int i = 0; i < 3; i++) {
        SAY(host, sign_up, 0);
        fixture_settle(redis);
        cr_assert_eq(host.errors, i == 2);
    }
    cr_assert_str_eq(host.error.text, "Too many new accounts. Try again in 60 s.");
    now_ms += 60 * MS_PER_SECOND;
    SAY(host, sign_up, .name = "Patient");
    fixture_settle(redis);
    cr_assert_str_eq(host.account.name, "Patient");
}

Test(lobby, after_ten_wrong_guesses_of_any_kind_the_next_must_wait) {
    open_room();
    for (int i = 0; i < 10; i++) {
        if (i % 3 == 0) {
            SAY(guest, recover, .code = "aaaa-aaaa-aaaa-aaaa-aaaa-aaaa-aaaa");
        } else if (i % 3 == 1) {
            SAY(guest, sign_in, .token = "short");
        } else {
            SAY(guest, join_room, .code = "NO");
        }
        RUN_UNTIL(guest.errors == i + 1)
        cr_assert_str_neq(guest.error.code, "rate_limited");
    }
    SAY(guest, join_room, .code = "AAAAAA");
    cr_assert_str_eq(guest.error.text, "Too many wrong codes. Try again in 6 s.");
    now_ms += 6 * MS_PER_SECOND;
    join_host(&guest);
}

Test(lobby, requests_are_limited_to_a_burst_of_a_hundred) {
    for (int i = 1; i < 100; i++) {
        SAY(host, rename, .name = "");
    }
    cr_assert_str_eq(host.error.code, "bad_name");
    SAY(host, rename, .name = "");
    cr_assert_str_eq(host.error.code, "rate_limited");
    cr_assert_str_eq(host.counted, "socket_rate");
}
