/* A match as the store keeps it, and as the API shows it (docs/http-api.md). */
#pragma once

#include "lobby/billing.h"
#include "match/match.h"
#include "store/matches.h"

#include <jansson.h>

enum {
    MATCH_ID_LENGTH = 20 /* of TOKEN_ALPHABET: 100 random bits */
};

/* Its strings point into the match and `socket`. */
store_match match_record_make(const match *source, const billing *billed, const char *socket);
void match_record_free(store_match *record);

json_t *match_record_to_json(const store_match *record);
