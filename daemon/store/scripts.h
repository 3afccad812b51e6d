/* The Lua scripts in lua/: every step that must be atomic. Only this folder includes this.
 * A script sees every name in keys.h as a local. A line "-- uses: NAME" stands for lua/shared/NAME.lua. */
#pragma once

#include "store/script_table.h"
#include "store/store.h"

/* SCRIPT_NAME for each lua/NAME.lua. */
typedef enum store_script {
#define SCRIPT_ENUMERATOR(name, bytes) SCRIPT_##name,
    STORE_SCRIPTS(SCRIPT_ENUMERATOR) SCRIPT_COUNT
} store_script;

const char *store_script_source(store_script script);

/* These take the command, and log an error reply and pass it on as NULL. The handler may be NULL. */
void store_run(store *self, store_script script, store_command arguments, store_reply_handler *on_reply,
               void *context);
void store_send(store *self, store_command command, store_reply_handler *on_reply, void *context);

/* A reply handler that tells a store_answer_handler whether the reply was a number above zero. */
void store_report_answer(void *untyped, const redisReply *reply);
void *store_new_answer_relay(store_answer_handler *on_answer, void *context);
void *store_new_bytes_relay(store_bytes_handler *on_bytes, void *context); /* gives a string reply instead */

/* False for a while after a reconnection: an outage makes players who are there look silent too. */
bool store_trusts_lapses(const store *self);
