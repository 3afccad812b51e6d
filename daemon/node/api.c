#include "node/api.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/token.h"
#include "node/match_record.h"

#include <string.h>

#define API_ROOT "/api/v1/"
#define HEX_DIGITS "0123456789abcdef"

enum {
    DEFAULT_PAGE = 50
};

/* Scripts count in doubles, which are exact up to here. */
#define MAX_CURSOR (INT64_C(1) << 53)

typedef struct call {
    const catalog *catalog;
    store *store;
    net_request *request;
    const char *name; /* the last part of the path */
} call;

static void refuse_unavailable(net_request *request) {
    net_respond_error(request, HTTP_UNAVAILABLE, "store_unavailable",
                      "the server cannot reach its database just now");
}

static void answer_roster(const call *asked) {
    net_respond_json(asked->request, HTTP_OK, catalog_roster(asked->catalog));
}

static void on_list(void *request, const store_page *page) {
    if (!page) {
        refuse_unavailable(request);
        return;
    }
    json_t *matches = json_array();
    for (size_t i = 0; i < page->count; i++) {
        json_array_append_new(matches, match_record_to_json(&page->matches[i]));
    }
    json_t *cursor = page->cursor ? json_sprintf("%lld", (long long)page->cursor) : json_null();
    net_respond_json(request, HTTP_OK, json_pack("{s:o,s:o}", "matches", matches, "cursor", cursor));
}

static void answer_list(const call *asked) {
    const char *limit_text = net_request_parameter(asked->request, "limit");
    const char *cursor_text = net_request_parameter(asked->request, "cursor");
    int64_t limit = DEFAULT_PAGE;
    int64_t cursor = 0;
    if (limit_text && !text_to_number(limit_text, 1, INT64_MAX, &limit)) {
        net_respond_error(asked->request, HTTP_BAD_REQUEST, "bad_limit",
                          "limit must be a whole number above 0");
    } else if (cursor_text && cursor_text[0] && !text_to_number(cursor_text, 0, MAX_CURSOR, &cursor)) {
        net_respond_error(asked->request, HTTP_BAD_REQUEST, "bad_cursor",
                          "cursor must come from the page before");
    } else {
        store_list_matches(asked->store, cursor, limit < STORE_MAX_PAGE ? limit : STORE_MAX_PAGE, on_list,
                           asked->request);
    }
}

static void on_match(void *request, const store_page *page) {
    if (!page) {
        refuse_unavailable(request);
    } else if (page->count == 0) {
        net_respond_error(request, HTTP_NOT_FOUND, "unknown_match", "there is no match with this id");
    } else {
        net_respond_json(request, HTTP_OK, match_record_to_json(&page->matches[0]));
    }
}

static void answer_match(const call *asked) {
    if (token_is_valid(asked->name, MATCH_ID_LENGTH, TOKEN_ALPHABET)) {
        store_read_match(asked->store, asked->name, on_match, asked->request);
    } else {
        on_match(asked->request, &(store_page){0});
    }
}

/* A replay and a module never change, once they are there. */
static void answer_file(net_request *request, store_answer found, net_response file, const char *missing_code,
                        const char *missing_text) {
    if (found == STORE_UNKNOWN) {
        refuse_unavailable(request);
    } else if (found == STORE_NO) {
        net_respond_error(request, HTTP_NOT_FOUND, missing_code, missing_text);
    } else {
        file.status = HTTP_OK;
        file.immutable = true;
        net_respond(request, &file);
    }
}

static void on_replay(void *request, store_answer found, const void *bytes, size_t size) {
    answer_file(request, found,
                (net_response){.type = "application/octet-stream", .body = bytes, .size = size},
                "unknown_replay", "there is no replay with this id; a live match has none yet");
}

static void answer_replay(const call *asked) {
    if (token_is_valid(asked->name, MATCH_ID_LENGTH, TOKEN_ALPHABET)) {
        store_read_replay(asked->store, asked->name, on_replay, asked->request);
    } else {
        on_replay(asked->request, STORE_NO, NULL, 0);
    }
}

static void send_module(net_request *request, store_answer found, const void *bytes, size_t size,
                        bool loaded) {
    net_response file = {
        .type = "application/wasm", .body = bytes, .size = size, .body_outlives_server = loaded};
    answer_file(request, found, file, "unknown_module", "there is no module with this hash");
}

static void on_module(void *request, store_answer found, const void *bytes, size_t size) {
    send_module(request, found, bytes, size, false);
}

static void answer_module(const call *asked) {
    const store_module *loaded = catalog_find_module(asked->catalog, asked->name);
    if (loaded) {
        send_module(asked->request, STORE_YES, loaded->bytes, loaded->size, true);
    } else if (token_is_valid(asked->name, DIGEST_HEX_LENGTH, HEX_DIGITS)) {
        store_read_module(asked->store, asked->name, on_module, asked->request);
    } else {
        on_module(asked->request, STORE_NO, NULL, 0);
    }
}

/* A path that ends in a slash is followed by a name. */
static const struct {
    const char *path;
    void (*answer)(const call *asked);
} routes[] = {
    {API_ROOT "roster", answer_roster},   {API_ROOT "matches", answer_list},
    {API_ROOT "matches/", answer_match},  {API_ROOT "replays/", answer_replay},
    {API_ROOT "modules/", answer_module},
};

void api_answer(const catalog *offer, store *redis, net_request *request) {
    const char *path = net_request_path(request);
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        const char *rest = text_after(path, routes[i].path);
        if (rest && (!rest[0] || text_ends_with(routes[i].path, "/"))) {
            routes[i].answer(&(call){offer, redis, request, rest});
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
