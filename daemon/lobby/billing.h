/* Who plays a match, and what it counts for: all that the lobby knows of it beyond its lineup. */
#pragma once

#include "proto/messages.h"

enum {
    PLAYER_ID_LENGTH = 12, /* of TOKEN_ALPHABET; public */
    WATCH_ID_LENGTH = 20,  /* likewise; known only to those who were given a room's watch link */
};

typedef enum billing_kind {
    BILLING_RANKED,     /* from the ranked queue: the only kind that changes ratings */
    BILLING_CASUAL,     /* from the casual queue */
    BILLING_ROOM,       /* in a private room */
    BILLING_BOT,        /* one sender of `play`, and at least one bot; or alone in the gauntlet */
    BILLING_LOCAL,      /* one sender of `play` in every seat */
    BILLING_EXHIBITION, /* bots only */
} billing_kind;

/* All zeros for a bot, and for somebody with no account. */
typedef struct billing_seat {
    char player[PLAYER_ID_LENGTH + 1];
    char name[PROTO_MAX_NAME_BYTES + 1];
    int32_t rating; /* as the match begins */
    int32_t purse;  /* for the gauntlet */
} billing_seat;

typedef struct billing {
    billing_kind kind;
    bool listed;       /* on the live list, the TV and profiles */
    bool on_the_house; /* an exhibition of the server's own, which takes no player's place */
    billing_seat seats[PROTO_MAX_SEATS];
} billing;

/* As the protocol and the API have it, such as "ranked". */
const char *billing_kind_name(billing_kind kind);

/* The kind of a match that one sender asks for. */
billing_kind billing_kind_of(const proto_play *wanted);

size_t billing_count_bots(const proto_play *wanted);
