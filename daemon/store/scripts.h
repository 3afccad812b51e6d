/* The Lua scripts: every step that must be atomic. Only this folder includes this. */
#pragma once

#include "store/store.h"

typedef enum store_script {
    SCRIPT_CHECK_SCHEMA,
    SCRIPT_ANNOUNCE,
    SCRIPT_BEAT,
    SCRIPT_FINISH,
    SCRIPT_REVOKE,
    SCRIPT_READ_MATCH,
    SCRIPT_LIST_MATCHES,
    SCRIPT_OPEN_ROOM,
    SCRIPT_TAKE_SEAT,
    SCRIPT_FREE_SEAT,
    SCRIPT_CLOSE_ROOM,
    SCRIPT_RENEW_ROOMS,
    SCRIPT_COUNT
} store_script;

const char *store_script_source(store_script script);

/* These take the command, and log an error reply and pass it on as NULL. The handler may be NULL. */
void store_run(store *self, store_script script, store_command arguments, store_reply_handler *on_reply,
               void *context);
void store_send(store *self, store_command command, store_reply_handler *on_reply, void *context);

/* A reply handler that tells a store_answer_handler whether the reply was a number above zero. */
void store_report_answer(void *untyped, const redisReply *reply);
void *store_new_answer_relay(store_answer_handler *on_answer, void *context);

/* False for one lease after a reconnection: an outage lapses the leases of healthy workers too. */
bool store_trusts_lapses(const store *self);
