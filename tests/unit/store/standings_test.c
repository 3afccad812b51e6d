/* What storing a result does to its players, and what retention removes. */
#include "base/text.h"
#include "store/keys.h"
#include "store/redis_fixture.h"
#include "store/scripts.h"
#include "store/standings.h"

#include <criterion/criterion.h>
#include <inttypes.h>

#define DRAW "null"
#define DAY_MS 86400000

static store *worker;
static buffer shown;
static store_answer last_answer;

static const char *settled(void) {
    fixture_settle(worker);
    return (const char *)shown.data;
}

static void clear(void) {
    shown.size = 0;
    buffer_append(&shown, "", 0);
}

static void show_reply(void *context, const redisReply *reply) {
    (void)context;
    cr_assert_not_null(reply);
    clear();
    if (reply->type == REDIS_REPLY_INTEGER) {
        buffer_printf(&shown, "%lld", reply->integer);
    } else if (reply->str) {
        buffer_printf(&shown, "%s", reply->str);
    }
}

#define ASK(...) (store_send(worker, COMMAND(__VA_ARGS__), show_reply, NULL), settled())

static void start(void) {
    fixture_start();
    worker = fixture_open_store((store_options){.worker = "one"});
    ASK("HSET", (KEY_PLAYER "a"), "name", "A", "created_ms", "5");
    ASK("HSET", (KEY_PLAYER "b"), "name", "B");
    ASK("HSET", (KEY_PLAYER "c"), "name", "C");
}

static void stop(void) {
    store_close(worker);
    buffer_free(&shown);
    fixture_stop();
}

TestSuite(standings, .init = start, .fini = stop, .timeout = 60);

typedef struct bout {
    const char *id;
    const char *kind;
    const char *first; /* a player, or NULL for a bot */
    const char *second;
    const char *winner;
    bool unlisted;
    bool is_void;
    int rating;
} bout;

static void print_seat(buffer *facts, const char *player, const char *fighter, int rating) {
    if (player) {
        buffer_printf(facts, "{\"fighter\":\"%s\",\"player\":\"%s\",\"rating\":%d}", fighter, player, rating);
    } else {
        buffer_printf(facts, "{\"fighter\":\"%s\",\"player\":null,\"rating\":null}", fighter);
    }
}

static buffer facts_of(bout played) {
    buffer facts = {0};
    buffer_printf(&facts, "{\"kind\":\"%s\",\"listed\":%s,\"winner\":%s,\"seats\":[", played.kind,
                  played.unlisted ? "false" : "true", played.winner ? played.winner : DRAW);
    print_seat(&facts, played.first, "ember", played.rating ? played.rating : 1500);
    buffer_printf(&facts, ",");
    print_seat(&facts, played.second, "wisp", played.rating ? played.rating : 1500);
    buffer_printf(&facts, "]}");
    return facts;
}

static void announce(bout begun) {
    buffer facts = facts_of(begun);
    cr_assert_eq(fixture_confirm_match(worker, begun.id, (const char *)facts.data), STORE_DONE);
    buffer_free(&facts);
}

static void keep_answer(void *context, store_answer answer) {
    (void)context;
    last_answer = answer;
}

static store_answer finish(bout played) {
    buffer facts = facts_of(played);
    store_match result = {played.id, played.is_void ? "void" : "finished", 60, (const char *)facts.data,
                          .fence = 1};
    store_finish_match(worker, &result, "replay", 6, keep_answer, NULL);
    buffer_free(&facts);
    fixture_settle(worker);
    return last_answer;
}

static void show_profile(void *context, store_answer found, const store_profile *profile) {
    (void)context;
    cr_assert_neq(found, STORE_UNKNOWN);
    clear();
    if (!profile) {
        return;
    }
    const store_standing *standing = &profile->standing;
    buffer_printf(&shown, "%" PRId64 "/%" PRId64 " #%" PRId64 " graph", standing->rating, standing->deviation,
                  standing->rank);
    for (size_t i = 0; i < profile->rating_count; i++) {
        buffer_printf(&shown, " %" PRId64, profile->ratings[i].rating);
    }
    for (const store_record *row = profile->records; row < profile->records + profile->record_count; row++) {
        buffer_printf(&shown, "; %s %s %" PRId64 "-%" PRId64 "-%" PRId64, row->fighter, row->against,
                      row->wins, row->losses, row->draws);
    }
    if (profile->live) {
        buffer_printf(&shown, "; in %s", profile->live->id);
    }
}

static const char *profile(const char *player) {
    store_read_profile(worker, player, show_profile, NULL);
    return settled();
}

static void show_page(void *cursor, const store_page *page) {
    cr_assert_not_null(page);
    clear();
    for (const store_match *match = page->matches; match < page->matches + page->count; match++) {
        buffer_printf(&shown, "%s%s%s;", match->id, match->ratings, match->has_replay ? "" : " -");
    }
    if (cursor) {
        *(int64_t *)cursor = page->cursor;
    }
}

static const char *history(const char *player, int64_t *cursor, int64_t limit) {
    store_list_history(worker, player, (store_range){cursor ? *cursor : 0, limit}, show_page, cursor);
    return settled();
}

static const char *read_match(const char *id) {
    store_read_match(worker, id, show_page, NULL);
    return settled();
}

static const char *best_match(void) {
    store_read_best_match(worker, show_page, NULL);
    return settled();
}

static void show_leaderboard(void *context, const store_leaderboard *page) {
    (void)context;
    cr_assert_not_null(page);
    clear();
    for (const store_standing *row = page->players; row < page->players + page->count; row++) {
        buffer_printf(&shown, "%" PRId64 " %s%s;", row->rank, row->name, row->provisional ? "?" : "");
    }
}

static const char *leaderboard(int64_t skipped, int64_t limit) {
    store_read_leaderboard(worker, (store_range){skipped, limit}, show_leaderboard, NULL);
    return settled();
}

static store_answer prune(store_retention kept) {
    store_prune(worker, kept, keep_answer, NULL);
    fixture_settle(worker);
    return last_answer;
}

Test(standings, glickmans_worked_example_comes_out) {
    failure why;
    buffer script = {0};
    cr_assert(file_read(SOURCE_DIR "/daemon/store/lua/shared/glicko.lua", 1 << 16, &script, &why), "%s",
              why.text);
    buffer_printf(&script, "%s",
                  "local after = glicko.update({rating = 1500, deviation = 200, volatility = 0.06}, {"
                  "{opponent = {rating = 1400, deviation = 30}, score = 1},"
                  "{opponent = {rating = 1550, deviation = 100}, score = 0},"
                  "{opponent = {rating = 1700, deviation = 300}, score = 0}})\n"
                  "return string.format('%.2f %.2f %.6f', after.rating, after.deviation, after.volatility)");
    /* The paper cuts the volatility off at 0.05999. */
    cr_assert_str_eq(ASK("EVAL", (const char *)script.data, "0"), "1464.05 151.52 0.059996");
    buffer_free(&script);
}

Test(standings, a_ranked_result_moves_both_ratings_once_however_often_it_is_offered) {
    bout played = {"m", "ranked", "a", "b", "0"};
    cr_assert_eq(finish(played), STORE_YES);
    cr_assert_eq(finish(played), STORE_NO);
    cr_assert_str_eq(profile("a"), "1662/290 #1 graph 1662; ember people 1-0-0");
    cr_assert_str_eq(profile("b"), "1338/290 #2 graph 1338; wisp people 0-1-0");
    cr_assert_str_eq(history("b", NULL, 10), "m[1662,1338];");
}

Test(standings, a_draw_between_equals_only_makes_the_ratings_surer) {
    finish((bout){"m", "ranked", "a", "b", DRAW});
    cr_assert_str_eq(profile("b"), "1500/290 #1 graph 1500; wisp people 0-0-1");
}

Test(standings, nothing_but_a_finished_ranked_match_between_people_is_rated) {
    finish((bout){"1", "casual", "a", "b", "0"});
    finish((bout){"2", "room", "a", "b", "0", .unlisted = true});
    finish((bout){"3", "bot", "a", NULL, "1"});
    finish((bout){"4", "ranked", "a", NULL, "0"});
    finish((bout){"5", "ranked", "a", "b", .is_void = true});
    finish((bout){"6", "local", "a", "a", "0"});
    finish((bout){"7", "casual", "a", "b", "0"});
    cr_assert_str_eq(profile("a"), "1500/350 #0 graph; ember people 3-0-0; ember bots 1-1-0");
    cr_assert_str_eq(leaderboard(0, 10), "");
}

Test(standings, a_private_match_is_on_no_profile_and_not_on_the_tv) {
    bout private = {"m", "room", "a", "b", "0", .unlisted = true};
    announce(private);
    cr_assert_str_eq(profile("a"), "1500/350 #0 graph");
    cr_assert_str_eq(best_match(), "");
    finish(private);
    cr_assert_str_eq(history("a", NULL, 10), "");
}

Test(standings, a_profile_names_its_live_match_even_when_an_older_one_is_stored_late) {
    announce((bout){"old", "bot", "a"});
    announce((bout){"new", "ranked", "a", "b"});
    finish((bout){"old", "bot", "a", .is_void = true});
    cr_assert_str_eq(profile("a"), "1500/350 #0 graph; in new");
    finish((bout){"new", "ranked", "a", "b", .is_void = true});
    cr_assert_str_eq(profile("a"), "1500/350 #0 graph");
}

Test(standings, a_deleted_account_stays_deleted_and_its_opponent_still_wins) {
    ASK("DEL", KEY_PLAYER "b");
    announce((bout){"m", "ranked", "a", "b"});
    finish((bout){"m", "ranked", "a", "b", "0"});
    cr_assert_str_eq(leaderboard(0, 10), "1 A?;");
    cr_assert_str_eq(ASK("EXISTS", (KEY_PLAYER "b"), KEY_HISTORY "b", KEY_RATINGS "b", KEY_RECORDS "b"), "0");
    cr_assert_str_eq(profile("a"), "1662/290 #1 graph 1662; ember people 1-0-0");
}

Test(standings, an_account_that_has_played_no_longer_expires) {
    ASK("EXPIRE", (KEY_PLAYER "a"), "1000");
    finish((bout){"m", "bot", "a", NULL, "1"});
    cr_assert_str_eq(ASK("TTL", KEY_PLAYER "a"), "-1");
}

Test(standings, a_rating_grows_less_sure_while_its_player_is_away_up_to_a_new_ones) {
    finish((bout){"m", "ranked", "a", "b", "0"});
    ASK("HINCRBY", (KEY_PLAYER "a"), "rated_at_ms", "-8640000000"); /* 100 days */
    cr_assert_not_null(text_after(profile("a"), "1662/308 "), "%s", settled());
    ASK("HSET", (KEY_PLAYER "a"), "rated_at_ms", "0");
    cr_assert_not_null(text_after(profile("a"), "1662/350 "), "%s", settled());
}

Test(standings, provisional_players_come_after_established_ones) {
    const char *ids[] = {"1", "2", "3", "4", "5"};
    for (size_t i = 0; i < 5; i++) {
        finish((bout){ids[i], "ranked", "a", "b", "1"});
    }
    finish((bout){"6", "ranked", "c", "b", "0"});
    cr_assert_str_eq(leaderboard(0, 10), "1 B;2 A;3 C?;");
    cr_assert_str_eq(leaderboard(1, 1), "2 A;");
    cr_assert_str_eq(leaderboard(INT64_C(1) << 53, 1), "");
}

Test(standings, a_historys_cursor_holds_while_the_player_plays_on) {
    finish((bout){"1", "casual", "a", "b"});
    finish((bout){"2", "casual", "a", "b"});
    finish((bout){"3", "casual", "a", "b"});
    int64_t cursor = 0;
    cr_assert_str_eq(history("a", &cursor, 2), "3;2;");
    finish((bout){"4", "casual", "a", "b"});
    cr_assert_str_eq(history("a", &cursor, 1), "1;");
    cr_assert_eq(cursor, 0);
}

Test(standings, the_tv_prefers_people_to_bots_and_then_the_higher_rating) {
    announce((bout){"bots", "exhibition"});
    announce((bout){"strong", "ranked", "a", "b", .rating = 1900});
    announce((bout){"weak", "ranked", "a", "b", .rating = 1200});
    announce((bout){"solo", "bot", "c", .rating = 2500});
    cr_assert_str_eq(best_match(), "strong -;");
    finish((bout){"strong", "ranked", "a", "b"});
    cr_assert_str_eq(best_match(), "weak -;");
    finish((bout){"weak", "ranked", "a", "b"});
    cr_assert_str_eq(best_match(), "solo -;");
    finish((bout){"solo", "bot", "c"});
    cr_assert_str_eq(best_match(), "bots -;");
    cr_assert_str_eq(ASK("ZCARD", KEY_TV), "1");
}

Test(standings, an_old_replay_goes_only_when_that_is_set_and_its_result_stays) {
    finish((bout){"old", "casual", "a", "b"});
    finish((bout){"new", "casual", "a", "b"});
    ASK("ZINCRBY", KEY_KEPT_REPLAYS, "-172800000", "old");
    prune((store_retention){.exhibitions = 1});
    cr_assert_str_eq(history("a", NULL, 10), "new;old;");
    prune((store_retention){.replay_age_ms = DAY_MS, .exhibitions = 1});
    cr_assert_str_eq(history("a", NULL, 10), "new;old -;");
    cr_assert_eq(finish((bout){"old", "casual", "a", "b"}), STORE_NO);
}

Test(standings, exhibitions_past_the_cap_go_whole_oldest_first_a_batch_at_a_time) {
    finish((bout){"people", "casual", "a", "b"});
    for (int i = 100; i < 250; i++) {
        char id[8];
        snprintf(id, sizeof id, "%d", i);
        finish((bout){id, "exhibition"});
    }
    cr_assert_eq(prune((store_retention){.exhibitions = 2}), STORE_YES);
    cr_assert_eq(prune((store_retention){.exhibitions = 2}), STORE_NO);
    cr_assert_str_eq(read_match("247"), "");
    cr_assert_str_eq(ASK("EXISTS", KEY_REPLAY "247"), "0");
    cr_assert_str_eq(read_match("248"), "248;");
    cr_assert_str_eq(read_match("people"), "people;");
}

Test(standings, old_results_go_whole_guests_by_their_own_setting_and_the_standings_stay) {
    finish((bout){"old", "ranked", "a", "b", "0"});
    finish((bout){"new", "casual", "a", "b"});
    finish((bout){"guests", "local"});
    finish((bout){"newer_guests", "local"});
    ASK("ZINCRBY", KEY_RESULTS, "-172800000", "old");
    ASK("ZINCRBY", KEY_GUEST_RESULTS, "-172800000", "guests");
    char before[256];
    TEXT_COPY(before, profile("a"));
    prune((store_retention){0});
    cr_assert_str_eq(read_match("guests"), "guests;");

    prune((store_retention){.guest_result_age_ms = DAY_MS});
    cr_assert_str_eq(ASK("EXISTS", (KEY_MATCH "guests"), (KEY_REPLAY "guests")), "0");
    cr_assert_str_eq(read_match("newer_guests"), "newer_guests;");
    cr_assert_str_eq(ASK("EXISTS", (KEY_MATCH "old"), (KEY_REPLAY "old")), "2");

    ASK("ZINCRBY", KEY_GUEST_RESULTS, "-172800000", "newer_guests");
    prune((store_retention){.result_age_ms = DAY_MS});
    cr_assert_str_eq(ASK("EXISTS", (KEY_MATCH "old"), (KEY_REPLAY "old"), (KEY_GUEST_RESULTS)), "0");
    cr_assert_str_eq(history("b", NULL, 10), "new;");
    cr_assert_str_eq(ASK("ZCARD", KEY_HISTORY "b"), "1");
    cr_assert_str_eq(ASK("ZCARD", KEY_KEPT_REPLAYS), "1");
    cr_assert_str_eq(profile("a"), before);
}

Test(standings, an_exhibition_that_died_with_its_workers_is_pruned_like_any_other) {
    announce((bout){"lost", "exhibition"});
    ASK("HSET", (KEY_CHARTER "lost"), "crashes", "1");
    store_revoke_worker(worker, "one", "lost", NULL, NULL);
    cr_assert_str_eq(ASK("HGET", (KEY_MATCH "lost"), "status"), "void");
    finish((bout){"next", "exhibition"});
    prune((store_retention){.exhibitions = 1});
    cr_assert_str_eq(ASK("EXISTS", (KEY_MATCH "lost"), (KEY_CHARTER "lost"), (KEY_LOG "lost")), "0");
}
