#include "node/api/api.h"

#include "base/memory.h"
#include "base/text.h"
#include "node/api/call.h"

#include <string.h>

#define API_ROOT "/api/v1/"

enum {
    DEFAULT_PAGE = 50
};

/* Scripts count in doubles, which are exact up to here. */
#define MAX_CURSOR (INT64_C(1) << 53)

void api_refuse_unavailable(net_request *request) {
    net_respond_error(request, HTTP_UNAVAILABLE, "store_unavailable",
                      "the server cannot reach its database just now");
}

bool api_read_range(net_request *request, store_range *range) {
    const char *limit = net_request_parameter(request, "limit");
    const char *cursor = net_request_parameter(request, "cursor");
    *range = (store_range){.limit = DEFAULT_PAGE};
    if (limit && !text_to_number(limit, 1, INT64_MAX, &range->limit)) {
        net_respond_error(request, HTTP_BAD_REQUEST, "bad_limit", "limit must be a whole number above 0");
        return false;
    }
    if (cursor && cursor[0] && !text_to_number(cursor, 0, MAX_CURSOR, &range->cursor)) {
        net_respond_error(request, HTTP_BAD_REQUEST, "bad_cursor", "cursor must come from the page before");
        return false;
    }
    range->limit = range->limit < STORE_MAX_PAGE ? range->limit : STORE_MAX_PAGE;
    return true;
}

json_t *api_cursor(int64_t cursor) {
    return cursor ? json_sprintf("%lld", (long long)cursor) : json_null();
}

static void answer_roster(const api_call *asked) {
    net_respond_json(asked->request, HTTP_OK, catalog_roster(asked->catalog));
}

static void answer_gauntlet(const api_call *asked) {
    const char *text = asked->catalog->gauntlet_json;
    net_respond(asked->request, &(net_response){HTTP_OK, "application/json", .body = (const uint8_t *)text,
                                                .size = strlen(text)});
}

/* A star stands for one name. */
static const struct {
    const char *pattern;
    void (*answer)(const api_call *asked);
} routes[] = {
    {API_ROOT "roster", answer_roster},
    {API_ROOT "matches", api_answer_live_list},
    {API_ROOT "matches/*", api_answer_match},
    {API_ROOT "tv", api_answer_tv},
    {API_ROOT "rooms/*", api_answer_room},
    {API_ROOT "leaderboard", api_answer_leaderboard},
    {API_ROOT "players/*", api_answer_player},
    {API_ROOT "players/*/matches", api_answer_history},
    {API_ROOT "players/*/gauntlet", api_answer_progress},
    {API_ROOT "replays/*", api_answer_replay},
    {API_ROOT "modules/*", api_answer_module},
    {API_ROOT "dev", api_answer_dev},
    {API_ROOT "gauntlet", answer_gauntlet},
};

/* A name that is too long to be anything's comes out empty. */
static bool fits(const char *path, const char *pattern, char name[API_NAME_BYTES]) {
    size_t head = strcspn(pattern, "*");
    if (!pattern[head] || strncmp(path, pattern, head) != 0) {
        return strcmp(path, pattern) == 0 && !pattern[head];
    }
    size_t length = strcspn(path + head, "/");
    snprintf(name, API_NAME_BYTES, "%.*s", length < API_NAME_BYTES ? (int)length : 0, path + head);
    return strcmp(path + head + length, pattern + head + 1) == 0;
}

void api_answer(const catalog *offer, store *redis, net_request *request) {
    const char *path = net_request_path(request);
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        api_call asked = {offer, redis, request};
        if (fits(path, routes[i].pattern, asked.name)) {
            routes[i].answer(&asked);
            return;
        }
    }
    const net_response *file = net_site_find(offer->site, path);
    if (file) {
        net_respond(request, file);
    } else if (strcmp(path, "/") == 0) {
        net_respond_error(request, HTTP_NOT_FOUND, "no_client",
                          "this server was built without the browser client");
    } else {
        net_respond_error(request, HTTP_NOT_FOUND, "not_found", "there is nothing at this path");
    }
}
