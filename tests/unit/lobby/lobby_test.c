/* The races that sockets cannot stage: here the test decides when a match's start is answered. */
#include "lobby/lobby.h"
#include "store/redis_fixture.h"
#include "store/scripts.h"

#include <criterion/criterion.h>

typedef struct visitor {
    lobby_client *client;
    int heard;
    proto_server_message last;
} visitor;

static plugin_registry *registry;
static store *redis;
static lobby *front;
static visitor host;
static visitor guest;
static lobby_start_handler *answer_start;
static void *start_context;

static void on_send(void *connection, const uint8_t *bytes, size_t size) {
    visitor *who = connection;
    failure why;
    cr_assert_not_null(who->client, "a message was sent to a closed connection");
    cr_assert(proto_decode_server(&who->last, bytes, size, &why), "%s", why.text);
    who->heard++;
}

static void on_start_match(void *starter, lineup *players, const billing *billed,
                           lobby_start_handler *on_start, void *context) {
    (void)starter;
    (void)billed;
    lineup_release(players);
    answer_start = on_start;
    start_context = context;
}

static void on_mail(void *context, const char *bytes, size_t size) {
    (void)context;
    lobby_deliver_mail(front, bytes, size);
}

static void on_refusal(void *context, const char *path, const char *cause) {
    (void)context;
    cr_assert_fail("%s: %s", path, cause);
}

static void say(visitor *who, buffer *message) {
    lobby_receive(who->client, message->data, message->size);
    buffer_free(message);
}

static void arrive(visitor *who) {
    who->client = lobby_attach(front, who);
    buffer message = {0};
    proto_encode_hello(&(proto_hello){.version = PROTO_PROTOCOL_VERSION}, &message);
    say(who, &message);
    who->heard = 0;
}

static void depart(visitor *who) {
    lobby_detach(who->client);
    who->client = NULL;
}

static void start(void) {
    fixture_start();
    registry = plugin_registry_new(fixture_folder, on_refusal, NULL);
    failure why;
    cr_assert(plugin_registry_load_dir(registry, PLUGIN_DIR, &why), "%s", why.text);
    redis = fixture_open_store((store_options){.worker = "one", .on_mail = on_mail});
    front = lobby_new(
        &(lobby_host){.store = redis, .registry = registry, .send = on_send, .start_match = on_start_match});
    arrive(&host);
    arrive(&guest);
}

static void stop(void) {
    depart(&host);
    depart(&guest);
    store_close(redis);
    lobby_free(front);
    plugin_registry_free(registry);
    fixture_stop();
}

TestSuite(lobby, .init = start, .fini = stop, .timeout = 60);

static void ask_for_room(void) {
    buffer message = {0};
    proto_encode_open_room(&(proto_open_room){0}, &message);
    say(&host, &message);
}

static proto_room open_room(void) {
    ask_for_room();
    fixture_settle(redis);
    cr_assert_eq(host.last.type, PROTO_ROOM);
    return host.last.room;
}

static void ask_to_join(const proto_room *room) {
    proto_join_room request = {0};
    PROTO_SET_TEXT(request.code, room->code);
    buffer message = {0};
    proto_encode_join_room(&request, &message);
    say(&guest, &message);
}

static void assert_refused(const visitor *who, const char *code) {
    cr_assert_eq(who->last.type, PROTO_ERROR);
    cr_assert_str_eq(who->last.error.code, code);
}

static void assert_seats_both(const proto_room *room) {
    ask_to_join(room);
    fixture_settle(redis);
    cr_assert_not_null(answer_start);
    answer_start(start_context, &(proto_seated){.tickets = {2, {{0, "left"}, {1, "right"}}}}, NULL);
    RUN_UNTIL(host.last.type == PROTO_SEATED && guest.last.type == PROTO_SEATED)
    cr_assert(host.last.seated.tickets.count == 1 && guest.last.seated.tickets.count == 1);
    cr_assert_str_eq(host.last.seated.tickets.items[0].token, "left");
    cr_assert_str_eq(guest.last.seated.tickets.items[0].token, "right");
}

Test(lobby, a_double_click_opens_one_room) {
    ask_for_room();
    ask_for_room();
    assert_refused(&host, "busy");
    fixture_settle(redis);
    cr_assert(host.heard == 2 && host.last.type == PROTO_ROOM);
}

Test(lobby, a_new_room_closes_the_old_one) {
    proto_room first = open_room();
    proto_room second = open_room();
    ask_to_join(&first);
    fixture_settle(redis);
    assert_refused(&guest, "unknown_room");
    assert_seats_both(&second);
}

Test(lobby, a_host_who_goes_while_the_room_is_opening_hears_nothing) {
    ask_for_room();
    depart(&host);
    fixture_settle(redis);
    cr_assert_eq(host.heard, 0);
    arrive(&host);
}

Test(lobby, a_guest_who_goes_while_taking_the_seat_gives_it_back) {
    proto_room room = open_room();
    ask_to_join(&room);
    depart(&guest);
    fixture_settle(redis);
    cr_assert_null(answer_start);
    arrive(&guest);
    assert_seats_both(&room);
}

Test(lobby, a_host_is_told_when_the_store_has_lost_the_room) {
    open_room();
    lobby_renew_rooms(front);
    fixture_settle(redis);
    cr_assert_eq(host.heard, 1);
    store_send(redis, COMMAND("FLUSHDB"), NULL, NULL);
    lobby_renew_rooms(front);
    fixture_settle(redis);
    assert_refused(&host, "room_lost");
}
