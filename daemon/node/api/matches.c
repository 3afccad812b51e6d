/* The routes that lead to a match. */
#include "base/token.h"
#include "hall/record.h"
#include "node/api/call.h"

void api_send_matches(void *request, const store_page *page) {
    if (!page) {
        api_refuse_unavailable(request);
        return;
    }
    json_t *matches = json_array();
    for (size_t i = 0; i < page->count; i++) {
        json_array_append_new(matches, match_record_to_json(&page->matches[i]));
    }
    net_respond_json(request, HTTP_OK,
                     json_pack("{s:o,s:o}", "matches", matches, "cursor", api_cursor(page->cursor)));
}

void api_answer_live_list(const api_call *asked) {
    store_range range;
    if (api_read_range(asked->request, &range)) {
        store_list_matches(asked->store, range, api_send_matches, asked->request);
    }
}

static void on_match(void *request, const store_page *page) {
    if (!page) {
        api_refuse_unavailable(request);
    } else if (page->count == 0) {
        net_respond_error(request, HTTP_NOT_FOUND, "unknown_match", "there is no match with this id");
    } else {
        net_respond_json(request, HTTP_OK, match_record_to_json(&page->matches[0]));
    }
}

void api_answer_match(const api_call *asked) {
    if (token_is_valid(asked->name, MATCH_ID_LENGTH, TOKEN_ALPHABET)) {
        store_read_match(asked->store, asked->name, on_match, asked->request);
    } else {
        on_match(asked->request, &(store_page){0});
    }
}

/* What the TV or a room shows now, which may be nothing. */
static void on_showing(void *request, const store_page *page) {
    if (!page) {
        api_refuse_unavailable(request);
    } else if (page->unknown) {
        net_respond_error(request, HTTP_NOT_FOUND, "unknown_room", "no open room has this watch link");
    } else {
        json_t *shown = page->count > 0 ? match_record_to_json(&page->matches[0]) : json_null();
        net_respond_json(request, HTTP_OK, json_pack("{s:o}", "match", shown));
    }
}

void api_answer_tv(const api_call *asked) {
    store_read_best_match(asked->store, on_showing, asked->request);
}

void api_answer_room(const api_call *asked) {
    if (token_is_valid(asked->name, WATCH_ID_LENGTH, TOKEN_ALPHABET)) {
        store_read_watched_match(asked->store, asked->name, on_showing, asked->request);
    } else {
        on_showing(asked->request, &(store_page){.unknown = true});
    }
}
