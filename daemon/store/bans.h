/* Bans and kicks in the store. Each answer is JSON, which lua/bans.lua describes. An order is a JSON object:
 * {kind, target, reason, notice, since_ms, until_ms}. Every worker gets mail of a change or a kick. */
#pragma once

#include "store/store.h"

enum {
    BAN_MAX_REASON_BYTES = 120,
    BAN_MAX_SECONDS = 10 * 366 * 86400,
};

#define STORE_BANS_MAIL "bans"
#define STORE_KICK_MAIL "kick " /* and the order */

/* With a revision of -1, the list is always given. */
void store_read_bans(store *self, int64_t known_revision, store_bytes_handler *on_answer, void *context);

void store_ban(store *self, const char *order, store_bytes_handler *on_answer, void *context);
void store_kick(store *self, const char *order, store_bytes_handler *on_answer, void *context);
void store_unban(store *self, const char *target, store_bytes_handler *on_answer, void *context);
