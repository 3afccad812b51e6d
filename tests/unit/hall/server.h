/* The real Redis, spoken to synchronously, and what can go wrong with it for everybody. */
#pragma once

#include "store/scripts.h"

typedef enum server_state {
    SERVER_UP,
    SERVER_STALLED, /* it keeps its connections, and reads nothing */
    SERVER_DOWN,
    SERVER_FULL,
} server_state;

enum {
    SERVER_ACCOUNTS = 6
};

/* The id of one of the accounts that it always has. */
#define SERVER_ACCOUNT_FORMAT "player%d"

extern server_state server_is;

void server_connect(void);
void server_disconnect(void);
void server_begin(void);
void server_beat(void);

/* Runs a product's script at the fake clock's time. What it publishes is for server_take_mail. */
redisReply *server_run(store_script script, const store_command *arguments);

/* Channels and texts by turns, or nil. */
redisReply *server_take_mail(void);

/* The test's own commands, as for redisCommand. An error fails the test. */
redisReply *server_ask(const char *format, ...);
long long server_number(const char *format, ...);

/* These do nothing unless it is well. */
void server_fail(server_state state, int64_t beats);
void server_lose_everything(int64_t down_beats);

/* It goes down after `lost_beats`, and comes back as it is now. */
void server_lose_writes(int64_t lost_beats, int64_t down_beats);

/* It is up, and not about to lose anything. */
bool server_is_well(void);
