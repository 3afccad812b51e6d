/* Those who ask for matches and play them. A person presses buttons at random, and on losing the connection
 * looks the match up and joins it again, as the client does. */
#pragma once

#include "hall/ledger.h"

typedef struct match_wish {
    billing_kind kind; /* two people play, but one against a bot and none in an exhibition */
    bool on_the_house;
    bool is_brawl;
    bool has_rare_fighter;
    int32_t rounds;
    int32_t round_seconds;
} match_wish;

extern const match_host people_host;

void people_clear(void);
void people_beat(void);

/* The match is in the ledger once the store has heard of it. */
void people_ask(worker *asked, match_wish wish);

/* Their connections to this worker break. */
void people_leave(const worker *left);

/* One of them, if any is connected, gives up. */
void people_lose_heart(void);
