/* The routes about players: the leaderboard, profiles, histories and progress. */
#include "base/token.h"
#include "hall/record.h"
#include "node/api/call.h"
#include "store/standings.h"

static bool names_player(const api_call *asked) {
    return token_is_valid(asked->name, PLAYER_ID_LENGTH, TOKEN_ALPHABET);
}

static void refuse_unknown(net_request *request) {
    net_respond_error(request, HTTP_NOT_FOUND, "unknown_player", "there is no player with this id");
}

static json_t *describe_standing(const store_standing *player) {
    return json_pack("{s:s,s:s,s:o,s:I,s:I,s:b,s:I}", "id", player->id, "name", player->name, "rank",
                     player->rank ? json_integer(player->rank) : json_null(), "rating",
                     (json_int_t)player->rating, "deviation", (json_int_t)player->deviation, "provisional",
                     player->provisional, "rated_matches", (json_int_t)player->rated_matches);
}

static void on_leaderboard(void *request, const store_leaderboard *page) {
    if (!page) {
        api_refuse_unavailable(request);
        return;
    }
    json_t *players = json_array();
    for (size_t i = 0; i < page->count; i++) {
        json_array_append_new(players, describe_standing(&page->players[i]));
    }
    int64_t last_rank = page->count > 0 ? page->players[page->count - 1].rank : page->total;
    net_respond_json(request, HTTP_OK,
                     json_pack("{s:o,s:o,s:I}", "players", players, "cursor",
                               api_cursor(last_rank < page->total ? last_rank : 0), "total",
                               (json_int_t)page->total));
}

void api_answer_leaderboard(const api_call *asked) {
    store_range range;
    if (api_read_range(asked->request, &range)) {
        store_read_leaderboard(asked->store, range, on_leaderboard, asked->request);
    }
}

static json_t *list_ratings(const store_profile *profile) {
    json_t *points = json_array();
    for (size_t i = 0; i < profile->rating_count; i++) {
        const store_rating *point = &profile->ratings[i];
        json_array_append_new(points, json_pack("{s:I,s:I}", "at_ms", (json_int_t)point->at_ms, "rating",
                                                (json_int_t)point->rating));
    }
    return points;
}

static json_t *list_records(const store_profile *profile) {
    json_t *rows = json_array();
    for (size_t i = 0; i < profile->record_count; i++) {
        const store_record *row = &profile->records[i];
        json_array_append_new(rows, json_pack("{s:s,s:s,s:I,s:I,s:I}", "fighter", row->fighter, "against",
                                              row->against, "wins", (json_int_t)row->wins, "losses",
                                              (json_int_t)row->losses, "draws", (json_int_t)row->draws));
    }
    return rows;
}

static void on_profile(void *request, store_answer found, const store_profile *profile) {
    if (found == STORE_UNKNOWN) {
        api_refuse_unavailable(request);
    } else if (found == STORE_NO) {
        refuse_unknown(request);
    } else {
        json_t *shown = describe_standing(&profile->standing);
        json_object_set_new(shown, "created_at_ms", json_integer(profile->created_at_ms));
        json_object_set_new(shown, "live", profile->live ? match_record_to_json(profile->live) : json_null());
        json_object_set_new(shown, "ratings", list_ratings(profile));
        json_object_set_new(shown, "records", list_records(profile));
        net_respond_json(request, HTTP_OK, shown);
    }
}

void api_answer_player(const api_call *asked) {
    if (names_player(asked)) {
        store_read_profile(asked->store, asked->name, on_profile, asked->request);
    } else {
        refuse_unknown(asked->request);
    }
}

static void on_history(void *request, const store_page *page) {
    if (page && page->unknown) {
        refuse_unknown(request);
    } else {
        api_send_matches(request, page);
    }
}

void api_answer_history(const api_call *asked) {
    store_range range;
    if (!names_player(asked)) {
        refuse_unknown(asked->request);
    } else if (api_read_range(asked->request, &range)) {
        store_list_history(asked->store, asked->name, range, on_history, asked->request);
    }
}

static void on_progress(void *request, store_answer found, const void *bytes, size_t size) {
    if (found == STORE_UNKNOWN) {
        api_refuse_unavailable(request);
    } else if (found == STORE_NO) {
        refuse_unknown(request);
    } else {
        net_respond_json(request, HTTP_OK, json_loadb(bytes, size, 0, NULL));
    }
}

void api_answer_progress(const api_call *asked) {
    if (names_player(asked)) {
        int32_t last_level = plugin_registry_atlas(asked->catalog->registry)->gauntlet.level_count;
        store_read_progress(asked->store, asked->name, last_level, on_progress, asked->request);
    } else {
        refuse_unknown(asked->request);
    }
}
