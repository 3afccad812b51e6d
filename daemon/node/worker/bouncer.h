/* A worker's copy of the bans, kept in step with the store, and the kicks that come by mail. While Redis is
 * away, the last copy holds. */
#pragma once

#include "lobby/billing.h"
#include "net/ip.h"
#include "store/store.h"

typedef struct bouncer bouncer;

enum {
    EXPULSION_NOTICE_BYTES = 256
};

/* A ban or a kick. */
typedef struct expulsion {
    bool is_ban;
    char player[PLAYER_ID_LENGTH + 1]; /* empty when it is of the range */
    net_range range;
    int64_t until_ms; /* Unix time; 0: for good */
    char notice[EXPULSION_NOTICE_BYTES];
} expulsion;

/* Called with each kick, and once with each ban that is new to this worker. */
typedef void expulsion_handler(void *context, const expulsion *order);

bouncer *bouncer_new(uv_loop_t *loop, store *redis, expulsion_handler *on_order, void *context);

/* After the store is closed. */
void bouncer_free(bouncer *self);

/* Call when the store comes back, since mail may have been missed. */
void bouncer_refresh(bouncer *self);

/* Takes what the store's on_mail was given. */
void bouncer_deliver_mail(bouncer *self, const char *bytes, size_t size);

/* The first ban in force that passes the test, or NULL. It lasts until the loop runs on. */
const expulsion *bouncer_find(const bouncer *self, bool (*applies)(const expulsion *ban, const void *subject),
                              const void *subject);
