/* The lobby: turns accounts, queues and rooms into seats in matches (docs/lobby.md). It knows no socket and
 * runs no match itself. All that lasts is in the store, so workers meet only there. */
#pragma once

#include "lobby/billing.h"
#include "lobby/quotas.h"
#include "plugin/lineup.h"
#include "proto/messages.h"
#include "store/store.h"

typedef struct lobby lobby;
typedef struct lobby_client lobby_client;

enum {
    LOBBY_TICK_MS = 125,
    LOBBY_PROBE_MS = 1000,
    LOBBY_ECHO_LIMIT_MS = 10000,
    LOBBY_SETTLE_MS = 3000, /* how long `play` waits for the result of the player's last level */
    LOBBY_MAX_WAITING_REQUESTS = 8,
    LOBBY_ADDRESS_BYTES = 52,
};

/* Why a request was refused: `code` is the stable word of the `error` message. */
typedef struct lobby_refusal {
    const char *code;
    failure why;
} lobby_refusal;

extern const lobby_refusal lobby_store_unavailable;

/* Exactly one of the two is not NULL. `seated` has a ticket for each seat without a brain, in order. */
typedef void lobby_start_handler(void *context, const proto_seated *seated, const lobby_refusal *refusal);

/* What a worker lends to its lobby. `connection` is what lobby_attach was given. */
typedef struct lobby_host {
    store *store;
    const plugin_registry *registry;
    int64_t (*now_ns)(void); /* monotonic */
    void (*send)(void *connection, const uint8_t *bytes, size_t size);

    /* Close it, after the fatal `error` that was just sent. Its client must still be detached. */
    void (*dismiss)(void *connection, const char *code);

    /* Takes over the lineup, and calls the handler exactly once, now or later. */
    void (*start_match)(void *starter, lineup *players, const billing *billed, lobby_start_handler *on_start,
                        void *context);

    /* Ends a match as void. Does nothing if it is over. */
    void (*stop_match)(void *starter, const char *id);
    void *starter;

    const address_quotas *quotas;

    /* A request was refused for a limit. The cause is a label of arena_refusals_total. */
    void (*count_refusal)(void *connection, const char *cause);
} lobby_host;

lobby *lobby_new(const lobby_host *host);

/* After every client is detached, and the store is closed. */
void lobby_free(lobby *self);

/* Clients with the same `address` share its quotas. */
lobby_client *lobby_attach(lobby *self, void *connection, const char *address);

/* Empty for a guest. */
const char *lobby_player_of(const lobby_client *client);

/* Takes untrusted bytes. */
void lobby_receive(lobby_client *client, const uint8_t *bytes, size_t size);

/* The connection has closed. Calls nothing back for it. */
void lobby_detach(lobby_client *client);

/* Takes what the store's on_mail was given. */
void lobby_deliver_mail(lobby *self, const char *bytes, size_t size);

/* Call every LOBBY_TICK_MS. */
void lobby_tick(lobby *self);

/* Call when the store comes back, since mail may have been missed. */
void lobby_refresh(lobby *self);
