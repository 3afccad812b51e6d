/* Queues and rooms of four seats. These ask the store's script directly. */
#include "base/json_text.h"
#include "lobby/message_json.h"
#include "store/lobby.h"
#include "store/redis_fixture.h"

#include <criterion/criterion.h>
#include <stdlib.h>

static const char *const people[] = {"ann", "bob", "cat", "dan"};
static store *redis;
static json_t *answer;

static void on_answer(void *context, store_answer found, const void *bytes, size_t size) {
    (void)context;
    cr_assert_eq(found, STORE_YES);
    json_decref(answer);
    answer = json_loadb(bytes, size, 0, NULL);
}

static void on_mail(void *context, const char *bytes, size_t size) {
    (void)context;
    (void)bytes;
    (void)size;
}

/* `fields` is JSON without its braces. Gives the seats of the match that the step launches, or NULL. */
static const json_t *step(const char *player, const char *name, const char *fields) {
    buffer request = {0};
    buffer_printf(&request,
                  "{\"step\":\"%s\",\"player\":\"%s\",\"name\":\"N\",\"session\":\"1\",\"random_id\":\"r\","
                  "\"code\":\"CODE\",\"fighter\":\"\",\"spectate\":false,\"settings\":{\"mode\":\"brawl\"},"
                  "\"seat_count\":4,%s}",
                  name, player, fields);
    store_take_lobby_step(redis, (const char *)request.data, on_answer, NULL);
    buffer_free(&request);
    fixture_settle(redis);
    cr_assert_str_empty(json_text_at(answer, "refusal"));
    return json_object_get(json_object_get(answer, "launch"), "seats");
}

static void start(void) {
    fixture_start();
    redis = fixture_open_store((store_options){.worker = "one", .on_mail = on_mail});
    for (size_t i = 0; i < 4; i++) {
        step(people[i], "sign_up", "\"token\":\"hash\"");
    }
}

static void stop(void) {
    json_decref(answer);
    store_close(redis);
    fixture_stop();
}

TestSuite(four_seats, .init = start, .fini = stop, .timeout = 60);

Test(four_seats, a_queue_waits_for_all_four) {
    for (size_t i = 0; i < 3; i++) {
        cr_assert_null(step(people[i], "enqueue", "\"ranked\":false"));
    }
    const json_t *seats = step("dan", "enqueue", "\"ranked\":false");
    unsigned seated = 0;
    for (size_t seat = 0; seat < json_array_size(seats); seat++) {
        seated |= 1U << (json_text_at(json_array_get(seats, seat), "player")[0] - 'a');
    }
    cr_assert(json_array_size(seats) == 4 && seated == 0xF);
}

Test(four_seats, a_room_mixes_people_and_bots) {
    step("ann", "open_room", "\"ready\":false");
    step("ann", "set_room",
         "\"seats\":[{\"brain\":\"\"},{\"brain\":\"easy\"},{\"brain\":\"\"},{\"brain\":\"\"}]");
    for (size_t i = 0; i < 3; i++) {
        cr_assert_null(step(people[i], "join_room", "\"ready\":false"));
        cr_assert_eq(step(people[i], "choose", "\"ready\":true") != NULL, i == 2);
    }
    const json_t *seats = json_object_get(json_object_get(answer, "launch"), "seats");
    cr_assert_str_eq(json_text_at(json_array_get(seats, 1), "brain"), "easy");
    cr_assert_str_eq(json_text_at(json_array_get(seats, 3), "player"), "cat");
}
