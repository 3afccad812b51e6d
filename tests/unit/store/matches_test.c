#include "base/memory.h"
#include "store/matches.h"
#include "store/redis_fixture.h"
#include "store/spool.h"

#include <criterion/criterion.h>
#include <inttypes.h>

static store *worker;
static store_answer last_answer;
static buffer last_page; /* "ID STATUS TICK;" for each match */
static int64_t last_cursor;

static void start(void) {
    fixture_start();
    worker = fixture_open_store((store_options){.worker = "one"});
}

static void stop(void) {
    store_close(worker);
    buffer_free(&last_page);
    fixture_stop();
}

TestSuite(matches, .init = start, .fini = stop, .timeout = 60);

static void keep_answer(void *context, store_answer answer) {
    (void)context;
    last_answer = answer;
}

static void keep_page(void *context, const store_page *page) {
    (void)context;
    cr_assert_not_null(page);
    last_page.size = 0;
    buffer_append(&last_page, "", 0);
    for (const store_match *match = page->matches; match < page->matches + page->count; match++) {
        buffer_printf(&last_page, "%s %s %" PRId64 ";", match->id, match->status, match->tick);
    }
    last_cursor = page->cursor;
}

static store_answer announce(const char *id) {
    store_announce_match(worker, &(store_match){.id = id, .facts = "{}", .socket = "ws"}, true, keep_answer,
                         NULL);
    fixture_settle(worker);
    return last_answer;
}

static store_answer finish(const char *id, int64_t tick) {
    store_match result = {.id = id, .status = "finished", .tick = tick, .facts = "{}"};
    store_finish_match(worker, &result, "a\0b", 3, keep_answer, NULL);
    fixture_settle(worker);
    return last_answer;
}

static store_answer beat(const store_progress *matches, size_t count) {
    store_beat(worker, matches, count, keep_answer, NULL);
    fixture_settle(worker);
    return last_answer;
}

static const char *read_match(const char *id) {
    store_read_match(worker, id, keep_page, NULL);
    fixture_settle(worker);
    return (const char *)last_page.data;
}

static const char *list(int64_t cursor, int64_t limit) {
    store_list_matches(worker, (store_range){cursor, limit}, keep_page, NULL);
    fixture_settle(worker);
    return (const char *)last_page.data;
}

Test(matches, only_the_first_result_counts_and_nothing_makes_it_live_again) {
    cr_assert_eq(announce("a"), STORE_YES);
    cr_assert_eq(finish("a", 7), STORE_YES);
    cr_assert_eq(finish("a", 8), STORE_NO);
    cr_assert_eq(announce("a"), STORE_NO);
    store_revoke_worker(worker, "one");
    cr_assert_str_eq(read_match("a"), "a finished 7;");
    cr_assert_str_eq(list(0, 10), "");
}

Test(matches, a_dead_workers_match_is_void_until_its_spooled_result_comes) {
    announce("a");
    beat(&(store_progress){"a", 60}, 1);
    store_revoke_worker(worker, "one");
    cr_assert_str_eq(read_match("a"), "a void 60;");
    cr_assert_eq(finish("a", 70), STORE_YES);
    cr_assert_str_eq(read_match("a"), "a finished 70;");
}

Test(matches, a_match_that_a_beat_leaves_out_stops_being_live) {
    announce("a");
    announce("b");
    cr_assert_eq(beat(&(store_progress){"b", 5}, 1), STORE_YES);
    cr_assert_str_eq(list(0, 10), "b live 5;");
    cr_assert_str_eq(read_match("a"), "a void 0;");
}

Test(matches, a_beat_takes_more_matches_than_lua_can_unpack_and_notices_forgotten_ones) {
    static char ids[9001][8];
    static store_progress progress[COUNT_OF(ids)];
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        snprintf(ids[i], sizeof ids[i], "%zu", i);
        progress[i] = (store_progress){ids[i], (int64_t)i};
    }
    announce("9000");
    cr_assert_eq(beat(progress, COUNT_OF(ids)), STORE_NO);
    cr_assert_eq(beat(progress, COUNT_OF(ids)), STORE_YES);
    cr_assert_str_eq(read_match("9000"), "9000 live 9000;");
}

Test(matches, a_cursor_holds_while_matches_come_and_go) {
    announce("a");
    announce("b");
    announce("c");
    cr_assert_str_eq(list(0, 2), "c live 0;b live 0;");
    finish("b", 1);
    announce("d");
    cr_assert_str_eq(list(last_cursor, 2), "a live 0;");
    cr_assert_eq(last_cursor, 0);
}

Test(matches, a_spooled_result_reads_back_whole_or_not_at_all) {
    buffer replay_file = {0};
    buffer_append(&replay_file, "a\0b", 3);
    spool_entry written;
    spool_entry found;
    spool_entry_make(&written, &(store_match){"a", "void", 12, "{}"}, &replay_file);
    failure why;
    cr_assert(spool_write(fixture_folder, &written, &why), "%s", why.text);
    cr_assert_eq(spool_read(fixture_folder, &found, 1), 1);
    cr_assert_str_eq(found.result.status, "void");
    cr_assert(found.result.tick == 12 && found.replay_size == 3);
    cr_assert_arr_eq(found.replay_file, "a\0b", 3);
    buffer_free(&found.encoded);

    *(uint8_t *)written.replay_file ^= 1;
    cr_assert(spool_write(fixture_folder, &written, &why), "%s", why.text);
    cr_assert_eq(spool_read(fixture_folder, &found, 1), 0);
    buffer_free(&written.encoded);
    buffer_free(&replay_file);
}
