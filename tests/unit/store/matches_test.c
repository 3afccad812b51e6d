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

static store_verdict announce(const char *id) {
    return fixture_confirm_match(worker, id, "{\"listed\":true}");
}

static store_answer finish(const char *id, int64_t tick) {
    store_match result = {.id = id, .status = "finished", .tick = tick, .facts = "{}", .fence = 1};
    store_finish_match(worker, &result, "a\0b", 3, keep_answer, NULL);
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
    cr_assert_eq(announce("a"), STORE_DONE);
    cr_assert_eq(finish("a", 7), STORE_YES);
    cr_assert_eq(finish("a", 8), STORE_NO);
    cr_assert_eq(announce("a"), STORE_FENCED);
    store_revoke_worker(worker, "one", "a", NULL, NULL);
    cr_assert_str_eq(read_match("a"), "a finished 7;");
    cr_assert_str_eq(list(0, 10), "");
}

Test(matches, a_dead_workers_spooled_result_counts_while_nobody_has_taken_the_match_over) {
    announce("a");
    store_revoke_worker(worker, "one", "", NULL, NULL);
    cr_assert_str_eq(read_match("a"), "a live 0;");
    cr_assert_eq(finish("a", 70), STORE_YES);
    cr_assert_str_eq(read_match("a"), "a finished 70;");
}

static void keep_term(void *term, const store_lease *lease) {
    cr_assert_not_null(lease);
    *(int64_t *)term = lease->term;
}

Test(matches, a_renewal_takes_the_ticks_of_more_matches_than_lua_can_unpack) {
    static int64_t term;
    announce("9000");
    store_renewal renewal = {.profile = "{\"places\":0}"};
    store_renew(worker, &renewal, keep_term, &term);
    fixture_settle(worker);
    renewal.term = term;
    for (int tick = 0; tick <= 9000; tick++) {
        char id[8];
        snprintf(id, sizeof id, "%d", tick);
        store_renewal_add_progress(&renewal, id, tick, 0);
    }
    store_renew(worker, &renewal, keep_term, &term);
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
    spool_entry_make(&written, &(store_match){"a", "void", 12, "{}", .fence = 3}, &replay_file);
    failure why;
    cr_assert(spool_write(fixture_folder, &written, &why), "%s", why.text);
    cr_assert_eq(spool_read(fixture_folder, &found, 1), 1);
    cr_assert_str_eq(found.result.status, "void");
    cr_assert(found.result.tick == 12 && found.result.fence == 3 && found.replay_size == 3);
    cr_assert_arr_eq(found.replay_file, "a\0b", 3);
    buffer_free(&found.encoded);

    *(uint8_t *)written.replay_file ^= 1;
    cr_assert(spool_write(fixture_folder, &written, &why), "%s", why.text);
    cr_assert_eq(spool_read(fixture_folder, &found, 1), 0);
    buffer_free(&written.encoded);
    buffer_free(&replay_file);
}
