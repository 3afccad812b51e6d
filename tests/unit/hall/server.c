#include "hall/server.h"

#include "base/text.h"
#include "hall/cluster.h"
#include "hall/ledger.h"
#include "store/keys.h"
#include "store/redis_fixture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    HASH_BYTES = 41
};

server_state server_is;
static redisContext *redis;
static char hashes[SCRIPT_COUNT][HASH_BYTES];
static int64_t recovers_at;
static int64_t rewinds_at; /* 0: never */
static int64_t rewind_outage;

static redisReply *ask(const char *format, va_list arguments) {
    redisReply *reply = redisvCommand(redis, format, arguments);
    REQUIRE(reply && reply->type != REDIS_REPLY_ERROR, "%s: %s", format, reply ? reply->str : redis->errstr);
    return reply;
}

redisReply *server_ask(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    redisReply *reply = ask(format, arguments);
    va_end(arguments);
    return reply;
}

long long server_number(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    redisReply *reply = ask(format, arguments);
    va_end(arguments);
    long long number = reply->type == REDIS_REPLY_STRING ? strtoll(reply->str, NULL, 10) : reply->integer;
    freeReplyObject(reply);
    return number;
}

/* The time is passed as a key, which no script otherwise takes, and mail is left in a list. */
static void load_script(store_script script) {
    buffer source = {0};
    for (const char *next = store_script_source(script); *next;) {
        const char *after_time = text_after(next, "redis.call('TIME')");
        const char *after_publish = text_after(next, "redis.call('PUBLISH',");
        if (after_time || after_publish) {
            buffer_printf(&source, after_time ? "{0, KEYS[1] * 1000}" : "redis.call('RPUSH', 'mail',");
            next = after_time ? after_time : after_publish;
        } else {
            buffer_append(&source, next++, 1);
        }
    }
    redisReply *hash = server_ask("SCRIPT LOAD %b", source.data, source.size);
    TEXT_COPY(hashes[script], hash->str);
    freeReplyObject(hash);
    buffer_free(&source);
}

void server_connect(void) {
    redis = fixture_connect();
}

void server_disconnect(void) {
    redisFree(redis);
}

redisReply *server_run(store_script script, const store_command *arguments) {
    if (!hashes[script][0]) {
        load_script(script);
    }
    store_command head = COMMAND("EVALSHA", hashes[script], "1");
    command_add_number(&head, cluster_unix_ms());
    buffer whole = {0};
    buffer_printf(&whole, "*%d\r\n", head.count + arguments->count);
    buffer_append(&whole, head.encoded.data, head.encoded.size);
    buffer_append(&whole, arguments->encoded.data, arguments->encoded.size);
    redisAppendFormattedCommand(redis, (const char *)whole.data, whole.size);
    buffer_free(&head.encoded);
    buffer_free(&whole);
    redisReply *reply = NULL;
    REQUIRE(redisGetReply(redis, (void **)&reply) == REDIS_OK, "%s", redis->errstr);
    if (reply->type != REDIS_REPLY_ERROR) {
        return reply;
    }
    REQUIRE(server_is == SERVER_FULL && strstr(reply->str, "OOM"), "a script failed: %s", reply->str);
    freeReplyObject(reply);
    return NULL;
}

redisReply *server_take_mail(void) {
    return server_ask("LPOP mail 1000");
}

static void empty(void) {
    server_number("FLUSHALL");
    for (int number = 0; number < SERVER_ACCOUNTS; number++) {
        server_number("HSET " KEY_PLAYER SERVER_ACCOUNT_FORMAT " name somebody", number);
    }
}

void server_begin(void) {
    server_is = SERVER_UP;
    rewinds_at = 0;
    empty();
}

bool server_is_well(void) {
    return server_is == SERVER_UP && rewinds_at == 0;
}

void server_fail(server_state state, int64_t beats) {
    static const char *const names[] = {"up", "stalled", "down", "full"};
    if (server_is_well()) {
        trace("FAULT: Redis is %s for %" PRId64, names[state], beats);
        server_is = state;
        recovers_at = the.beat + beats;
        server_number("CONFIG SET maxmemory %d", state == SERVER_FULL);
    }
}

void server_lose_everything(int64_t down_beats) {
    if (server_is_well()) {
        trace("FAULT: Redis loses everything");
        empty();
        server_fail(SERVER_DOWN, down_beats);
        ledger_note_loss();
    }
}

void server_lose_writes(int64_t lost_beats, int64_t down_beats) {
    if (server_is_well()) {
        trace("FAULT: Redis will come back to this point");
        server_number("EVAL %s 0", "redis.call('SELECT', 1) redis.call('FLUSHDB') redis.call('SELECT', 0) "
                                   "for _, key in ipairs(redis.call('KEYS', '*')) do "
                                   "redis.call('COPY', key, key, 'DB', 1) end");
        rewinds_at = the.beat + lost_beats;
        rewind_outage = down_beats;
    }
}

void server_beat(void) {
    if (server_is != SERVER_UP && the.beat > recovers_at) {
        server_is = SERVER_UP;
        server_number("CONFIG SET maxmemory 0");
    }
    if (rewinds_at == the.beat) {
        rewinds_at = 0;
        server_number("SWAPDB 0 1");
        server_fail(SERVER_DOWN, rewind_outage);
        ledger_note_loss();
    }
}
