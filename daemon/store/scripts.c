#include "store/scripts.h"

#include "store/keys.h"

#define DECLARE_KEY(name) "local " #name " = '" name "'\n"

/* clang-format off */

/* A match that its worker no longer vouches for reads as void. That is not written down, since the worker
 * may only have been cut off, and come back. */
#define DEFINE_READ_MATCH                                                                              \
    "local function read_match(id, trust_lapses)\n"                                                    \
    "  local status, tick, facts, socket, worker, stored = unpack(redis.call('HMGET', KEY_MATCH .. id,\n" \
    "    'status', 'tick', 'facts', 'socket', 'worker', 'stored'))\n"                                  \
    "  if not status then return nil end\n"                                                            \
    "  if status == 'live' then\n"                                                                     \
    "    local vouched = redis.call('HGET', KEY_WORKER .. worker, id)\n"                               \
    "    tick = vouched or tick\n"                                                                     \
    "    if not vouched and trust_lapses == '1' then status = 'void' end\n"                            \
    "  end\n"                                                                                          \
    "  return {id, status, tonumber(tick), facts, status == 'live' and socket or '', stored and 1 or 0}\n" \
    "end\n"

static const char *const sources[SCRIPT_COUNT] = {
    [SCRIPT_CHECK_SCHEMA] = STORE_KEYS(DECLARE_KEY)
        "local found = redis.call('GET', KEY_SCHEMA)\n"
        "if not found then redis.call('SET', KEY_SCHEMA, ARGV[1]) end\n"
        "return found or ARGV[1]\n",

    [SCRIPT_ANNOUNCE] = STORE_KEYS(DECLARE_KEY)
        "local worker, lease_ms, id, tick, facts, socket, listed = unpack(ARGV)\n"
        "if redis.call('HEXISTS', KEY_MATCH .. id, 'stored') == 1 then return 0 end\n"
        "redis.call('HSET', KEY_MATCH .. id, 'status', 'live', 'tick', tick, 'facts', facts,\n"
        "  'socket', socket, 'worker', worker)\n"
        "redis.call('HSET', KEY_WORKER .. worker, id, tick)\n"
        "redis.call('PEXPIRE', KEY_WORKER .. worker, lease_ms)\n"
        "if listed == '1' then redis.call('ZADD', KEY_LIVE, 'NX', redis.call('INCR', KEY_SERIAL), id) end\n"
        "return 1\n",

    /* After the worker and its lease come pairs of a match and its tick, too many to unpack at once. */
    [SCRIPT_BEAT] = STORE_KEYS(DECLARE_KEY)
        "local key, batch = KEY_WORKER .. ARGV[1], 1000\n"
        "local function vouch()\n"
        "  local added = 0\n"
        "  for first = 3, #ARGV, batch do\n"
        "    added = added + redis.call('HSET', key, unpack(ARGV, first, math.min(first + batch - 1, #ARGV)))\n"
        "  end\n"
        "  return added\n"
        "end\n"
        "local forgotten = vouch()\n"
        "if redis.call('HLEN', key) > (#ARGV - 2) / 2 then\n"
        "  redis.call('DEL', key)\n"
        "  vouch()\n"
        "end\n"
        "redis.call('PEXPIRE', key, ARGV[2])\n"
        "return forgotten == 0 and 1 or 0\n",

    [SCRIPT_FINISH] = STORE_KEYS(DECLARE_KEY)
        "local id, status, tick, facts, replay = unpack(ARGV)\n"
        "local stored, worker = unpack(redis.call('HMGET', KEY_MATCH .. id, 'stored', 'worker'))\n"
        "if stored then return 0 end\n"
        "redis.call('SET', KEY_REPLAY .. id, replay)\n"
        "redis.call('HSET', KEY_MATCH .. id, 'status', status, 'tick', tick, 'facts', facts, 'stored', 1)\n"
        "redis.call('HDEL', KEY_MATCH .. id, 'socket', 'worker')\n"
        "redis.call('ZREM', KEY_LIVE, id)\n"
        "if worker then redis.call('HDEL', KEY_WORKER .. worker, id) end\n"
        "return 1\n",

    [SCRIPT_REVOKE] = STORE_KEYS(DECLARE_KEY)
        "local entries = redis.call('HGETALL', KEY_WORKER .. ARGV[1])\n"
        "redis.call('DEL', KEY_WORKER .. ARGV[1])\n"
        "for i = 1, #entries, 2 do\n"
        "  local id, tick = entries[i], entries[i + 1]\n"
        "  if redis.call('HGET', KEY_MATCH .. id, 'status') == 'live' then\n"
        "    redis.call('HSET', KEY_MATCH .. id, 'status', 'void', 'tick', tick)\n"
        "  end\n"
        "  redis.call('ZREM', KEY_LIVE, id)\n"
        "end\n"
        "return #entries\n",

    [SCRIPT_READ_MATCH] = STORE_KEYS(DECLARE_KEY) DEFINE_READ_MATCH
        "return {0, {read_match(ARGV[2], ARGV[1])}}\n",

    /* Clears out dead entries as it meets them, a bounded number a call. */
    [SCRIPT_LIST_MATCHES] = STORE_KEYS(DECLARE_KEY) DEFINE_READ_MATCH
        "local trust_lapses, cursor, limit = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])\n"
        "local most = limit + 500\n"
        "local entries = redis.call('ZREVRANGEBYSCORE', KEY_LIVE, cursor == 0 and '+inf' or '(' .. ARGV[2],\n"
        "  '-inf', 'WITHSCORES', 'LIMIT', 0, most)\n"
        "local page = {}\n"
        "for i = 1, #entries, 2 do\n"
        "  local match = read_match(entries[i], trust_lapses)\n"
        "  if not match or match[2] ~= 'live' then\n"
        "    redis.call('ZREM', KEY_LIVE, entries[i])\n"
        "  elseif #page == limit then\n"
        "    return {cursor, page}\n"
        "  else\n"
        "    page[#page + 1] = match\n"
        "  end\n"
        "  cursor = tonumber(entries[i + 1])\n"
        "end\n"
        "return {#entries == 2 * most and cursor or 0, page}\n",

    [SCRIPT_OPEN_ROOM] = STORE_KEYS(DECLARE_KEY)
        "local code, owner, worker, request, life_ms = unpack(ARGV)\n"
        "if redis.call('EXISTS', KEY_ROOM .. code) == 1 then return 0 end\n"
        "redis.call('HSET', KEY_ROOM .. code, 'owner', owner, 'worker', worker, 'request', request)\n"
        "redis.call('PEXPIRE', KEY_ROOM .. code, life_ms)\n"
        "return 1\n",

    /* A room whose worker is not listening has lost its host. */
    [SCRIPT_TAKE_SEAT] = STORE_KEYS(DECLARE_KEY)
        "local key = KEY_ROOM .. ARGV[1]\n"
        "local worker, request = unpack(redis.call('HMGET', key, 'worker', 'request'))\n"
        "if not worker or redis.call('PUBSUB', 'NUMSUB', CHANNEL_MAIL .. worker)[2] == 0 then\n"
        "  return {'unknown'}\n"
        "end\n"
        "if redis.call('HSETNX', key, 'full', 1) == 0 then return {'full'} end\n"
        "return {'taken', worker, request}\n",

    [SCRIPT_FREE_SEAT] = STORE_KEYS(DECLARE_KEY)
        "return redis.call('HDEL', KEY_ROOM .. ARGV[1], 'full')\n",

    [SCRIPT_CLOSE_ROOM] = STORE_KEYS(DECLARE_KEY)
        "local code, owner = unpack(ARGV)\n"
        "if redis.call('HGET', KEY_ROOM .. code, 'owner') ~= owner then return 0 end\n"
        "return redis.call('DEL', KEY_ROOM .. code)\n",

    [SCRIPT_RENEW_ROOMS] = STORE_KEYS(DECLARE_KEY)
        "local lost = {}\n"
        "for i = 2, #ARGV do\n"
        "  if redis.call('PEXPIRE', KEY_ROOM .. ARGV[i], ARGV[1]) == 0 then lost[#lost + 1] = ARGV[i] end\n"
        "end\n"
        "return lost\n",
};

/* clang-format on */

const char *store_script_source(store_script script) {
    return sources[script];
}
