#include "hall/audit.h"

#include "hall/cluster.h"
#include "hall/ledger.h"
#include "hall/server.h"
#include "replay/playback.h"
#include "store/keys.h"
#include "support/bundled.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_LOST_TICKS = 15,
    ROUND_END_BEATS = 4,          /* for the renewal under way to be answered, and the next to arrive */
    SETTLING = SECOND,            /* after trouble, for every match to be written again */
    LONGEST_MISTAKE = 3 * SECOND, /* of a worker in touch with Redis, about whose a match is */
};

/* Each of these gives what is wrong, or nil. */
static const char check_custody[] =
    "local house = {} "
    "for _, key in ipairs(redis.call('KEYS', '" KEY_MATCH "*')) do "
    "  local id = string.match(key, '[^:]*$') "
    "  local stored, worker = unpack(redis.call('HMGET', key, 'stored', 'worker')) "
    "  local is_orphan = redis.call('ZSCORE', '" KEY_ORPHANS "', id) "
    "  if (stored and 1 or 0) + (worker and 1 or 0) + (is_orphan and 1 or 0) ~= 1 then "
    "    return id .. ' is not just one of stored, held and orphaned' end "
    "  if worker and not (redis.call('ZSCORE', '" KEY_LEASES "', worker) "
    "    and redis.call('HEXISTS', '" KEY_WORKER "' .. worker, id) == 1) then "
    "    return id .. ' would not be missed if its worker died' end "
    "  if worker and redis.call('HGET', '" KEY_CHARTER "' .. id, 'house') == '1' then "
    "    house[worker] = (house[worker] or 0) + 1 end "
    "end "
    "for _, worker in ipairs(redis.call('ZRANGE', '" KEY_LEASES "', 0, -1)) do "
    "  if tonumber(redis.call('HGET', '" KEY_LEASE "' .. worker, 'house') or 0) ~= (house[worker] or 0) then "
    "    return 'the house count of ' .. worker .. ' is wrong' end "
    "  if redis.call('LLEN', '" KEY_JOURNAL "' .. worker) > 70 then "
    "    return 'the journal of ' .. worker .. ' is growing' end "
    "end";

static const char check_ratings[] =
    "local played = {} "
    "for _, key in ipairs(redis.call('KEYS', '" KEY_MATCH "*')) do "
    "  local status, text = unpack(redis.call('HMGET', key, 'status', 'facts')) "
    "  local facts = cjson.decode(text) "
    "  for _, seat in ipairs(status == 'finished' and facts.kind == 'ranked' and facts.seats or {}) do "
    "    played[seat.player] = (played[seat.player] or 0) + 1 end "
    "end "
    "for _, key in ipairs(redis.call('KEYS', '" KEY_PLAYER "*')) do "
    "  local player = string.match(key, '[^:]*$') "
    "  local rated, live = unpack(redis.call('HMGET', key, 'rated', 'live')) "
    "  if tonumber(rated or 0) ~= (played[player] or 0) "
    "    or redis.call('LLEN', '" KEY_RATINGS "' .. player) ~= (played[player] or 0) then "
    "    return player .. ' was not rated once for each ranked match' end "
    "  if live then return player .. ' is still shown as playing' end "
    "end";

static const char check_keys[] =
    "local lasting = {} "
    "for _, kept in ipairs({'" KEY_MATCH "', '" KEY_REPLAY "', '" KEY_PLAYER "', '" KEY_HISTORY "', "
    "  '" KEY_RATINGS "', '" KEY_RECORDS "', '" KEY_LEADERBOARD "', '" KEY_KEPT_REPLAYS "', "
    "  '" KEY_RESULTS "', '" KEY_GUEST_RESULTS "', "
    "  '" KEY_EXHIBITIONS "', '" KEY_SERIAL "', '" KEY_PULSE "'}) do lasting[kept] = true end "
    "for _, key in ipairs(redis.call('KEYS', '*')) do "
    "  if not lasting[string.match(key, '^[^:]*:[^:]*:?')] then return key .. ' is left over' end "
    "end";

/* For how many beats in a row something has been so of a match on a worker. */
typedef struct streaks {
    int is_held;
    int is_anothers;
    int round_is_over;
    int32_t round_end_tick;
} streaks;

static streaks streaks_of[MAX_WORKERS][MAX_MATCHES];

static void check_in_redis(const char *script) {
    redisReply *fault = server_ask("EVAL %s 0", script);
    REQUIRE(!fault->str, "%s", fault->str);
    freeReplyObject(fault);
}

static void check_running(const worker *runner, const tracked *known, streaks *streak) {
    const match *live = worker_find(runner, known->id);
    if (!live || runner->wire.troubled_at + SETTLING > the.beat) {
        *streak = (streaks){0};
        return;
    }
    match_summary now = match_summarize(live);
    bool is_held = known->row.holder == runner;
    streak->is_held = is_held ? streak->is_held + 1 : 0;
    streak->is_anothers = is_held ? 0 : streak->is_anothers + 1;
    streak->round_is_over = now.round_is_over ? streak->round_is_over + 1 : 0;
    streak->round_end_tick = streak->round_is_over == 1 ? now.tick : streak->round_end_tick;
    REQUIRE(streak->is_anothers < LONGEST_MISTAKE, "%s goes on with %s, which is not its own",
            runner->wire.id, known->id);
    if (streak->is_held <= streak->round_is_over) {
        return;
    }
    REQUIRE(now.tick - known->ticks <= MOST_LOST_TICKS,
            "a crash of %s now would lose %" PRId64 " ticks of %s", runner->wire.id, now.tick - known->ticks,
            known->id);
    REQUIRE(streak->round_is_over < ROUND_END_BEATS || known->ticks >= streak->round_end_tick,
            "the end of a round of %s was not journalled at once", known->id);
}

void audit_beat(void) {
    if (the.beat == 1) {
        memset(streaks_of, 0, sizeof streaks_of);
    }
    for (int number = 0; number < worker_count; number++) {
        const worker *runner = &workers[number];
        for (int i = 0; runner->hall && i < ledger_count; i++) {
            check_running(runner, &ledger[i], &streaks_of[number][i]);
        }
        if (runner->hall && runner->drain == HALL_PARKING) {
            ledger_excuse_forgotten();
        }
    }
    if (the.beat % SECOND == 0) {
        check_in_redis(check_custody);
    }
}

static void verify_replay(const tracked *ended) {
    redisReply *file = server_ask("GET " KEY_REPLAY "%s", ended->id);
    if (file->str) {
        replay record;
        lineup players;
        failure why;
        REQUIRE(replay_decode(&record, (const uint8_t *)file->str, file->len, &why) &&
                    lineup_from_descriptor(&players, bundled_registry(), record.descriptor, &why) &&
                    replay_tally(&record, &players.setup, &(replay_statistics){0}, &why),
                "the replay of %s: %s", ended->id, why.text);
        REQUIRE(record.ticks == server_number("HGET " KEY_MATCH "%s tick", ended->id),
                "the result of %s is not that of its replay", ended->id);
        lineup_release(&players);
        replay_free(&record);
    }
    freeReplyObject(file);
}

void audit_rest(void) {
    for (const tracked *each = ledger; each < ledger + ledger_count; each++) {
        REQUIRE(each->row.is_stored || each->is_excused, "%s has no outcome", each->id);
        verify_replay(each);
    }
    for (const worker *each = workers; each < workers + worker_count; each++) {
        REQUIRE(!each->hall || hall_count_house_matches(each->hall) == 0,
                "%s counts a house match that it lacks", each->wire.id);
        REQUIRE(server_number("EXISTS " KEY_WORKER "%s " KEY_INBOX "%s " KEY_JOURNAL "%s", each->wire.id,
                              each->wire.id, each->wire.id) == 0,
                "%s has no match, and still has keys for some", each->wire.id);
    }
    REQUIRE(workers_count_spooled() == 0, "a result is left in a spool");
    check_in_redis(check_custody);
    check_in_redis(check_ratings);
}

void audit_remains(void) {
    check_in_redis(check_keys);
}
