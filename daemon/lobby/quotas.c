/* The limits by address. The store keeps their count (store/lua/shared/lobby_quotas.lua), so they hold
 * across sockets, workers and nodes. */
#include "base/clock.h"
#include "base/json_text.h"
#include "base/memory.h"
#include "lobby/internal.h"

#include <string.h>

static const struct {
    const char *name; /* the store's */
    const char *cause;
    const char *what;
} kinds[] = {
    {"accounts", "address_accounts", "new accounts"},
    {"rooms", "address_rooms", "new rooms"},
    {"guesses", "address_guesses", "wrong codes"},
    {"matches", "address_matches", "new matches"},
    {"live_matches", "address_live_matches", "live matches"},
};

bool lobby_has_quotas(const lobby *self) {
    return self->host.quotas->connections > 0;
}

json_t *lobby_add_quotas(const lobby *self, const char *address, json_t *fields) {
    if (!lobby_has_quotas(self)) {
        return fields;
    }
    const address_quotas *most = self->host.quotas;
    json_t *metered = json_pack("{s:s,s:{s:i,s:i,s:i,s:i,s:i}}", "address", address, "quotas", "accounts",
                                (int)most->accounts, "rooms", (int)most->rooms, "guesses", (int)most->guesses,
                                "matches", (int)most->matches, "live_matches", (int)most->live_matches);
    json_object_update_new(metered, fields);
    return metered;
}

void client_take_metered_step(lobby_client *client, const char *step, json_t *fields,
                              client_step_handler *on_step) {
    client_take_step(client, step, lobby_add_quotas(client->lobby, client->address, fields), on_step);
}

/* This step and the next are the address's, whoever has signed in. */
void client_reserve_match(lobby_client *client, client_step_handler *on_reserved) {
    client_take_metered_step(client, "reserve_match", json_pack("{s:s}", "player", ""), on_reserved);
}

void client_settle_match(lobby_client *client, const char *id) {
    if (client->has_reservation) {
        client->has_reservation = false;
        json_t *fields = json_pack("{s:s,s:s*}", "player", "", "match", id);
        client_tell_store(client, "settle_match", lobby_add_quotas(client->lobby, client->address, fields));
    }
}

void client_refuse_over_quota(lobby_client *client, const json_t *excess) {
    size_t kind = 0;
    while (kind + 1 < COUNT_OF(kinds) && strcmp(kinds[kind].name, json_text_at(excess, "quota")) != 0) {
        kind++;
    }
    int64_t wait_ms = json_integer_value(json_object_get(excess, "wait_ms"));
    lobby_refusal refusal = {"rate_limited"};
    if (wait_ms > 0) {
        failure_set(&refusal.why, "Too many %s from your address. Try again in %d s.", kinds[kind].what,
                    (int)((wait_ms + MS_PER_SECOND - 1) / MS_PER_SECOND));
    } else {
        failure_set(&refusal.why, "Too many %s from your address. Try again when one has ended.",
                    kinds[kind].what);
    }
    client_count_refusal(client, kinds[kind].cause);
    client_refuse(client, &refusal);
}
