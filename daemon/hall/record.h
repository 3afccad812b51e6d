/* A match as the store keeps it, and as the API shows it (docs/http-api.md). */
#pragma once

#include "lobby/billing.h"
#include "match/match.h"
#include "store/matches.h"

#include <jansson.h>

/* What follows the path is a match's id. No node may have this name. */
#define MATCH_WATCH_NAME "watch"
#define MATCH_WATCH_PATH "ws/" MATCH_WATCH_NAME "/"

enum {
    MATCH_ID_LENGTH = 20 /* of TOKEN_ALPHABET: 100 random bits */
};

/* Its id points into the match. */
store_match match_record_make(const match *source, const billing *billed);
void match_record_free(store_match *record);

json_t *match_record_to_json(const store_match *record);
