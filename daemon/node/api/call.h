/* What the files of the API share. Each api_answer_ function answers its request, now or later. */
#pragma once

#include "node/api/catalog.h"
#include "store/matches.h"

enum {
    API_NAME_BYTES = DIGEST_HEX_LENGTH + 1
};

typedef struct api_call {
    const catalog *catalog;
    store *store;
    net_request *request;
    char name[API_NAME_BYTES]; /* the id in the path; a stranger's text until it is checked */
} api_call;

void api_refuse_unavailable(net_request *request);

/* Reads `limit` and `cursor`, or else answers the request with what is wrong. */
bool api_read_range(net_request *request, store_range *range);

/* As the API gives it: null after the last page. */
json_t *api_cursor(int64_t cursor);

/* A store_page_handler that answers with {matches, cursor}. */
void api_send_matches(void *request, const store_page *page);

void api_answer_live_list(const api_call *asked);
void api_answer_match(const api_call *asked);
void api_answer_tv(const api_call *asked);
void api_answer_room(const api_call *asked);
void api_answer_leaderboard(const api_call *asked);
void api_answer_player(const api_call *asked);
void api_answer_history(const api_call *asked);
void api_answer_progress(const api_call *asked);
void api_answer_replay(const api_call *asked);
void api_answer_module(const api_call *asked);
void api_answer_dev(const api_call *asked);
