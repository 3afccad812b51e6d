#include "hall/ledger.h"

#include "base/text.h"
#include "hall/cluster.h"
#include "hall/server.h"
#include "store/keys.h"
#include "store/leases.h"

#include <inttypes.h>
#include <msgpack.h>
#include <stdlib.h>
#include <string.h>

/* Places among the scripts' arguments, and in their answers. */
enum {
    CALL_CONNECTION = 1,
    RESUME_DATA_ID = 2,
    RESUME_DATA_FENCE = 3,
    RESUME_DATA_SLOT = 4,
    RESUME_DATA_TICKS = 5,
    RESUME_DATA_LOG = 12,
    RENEWAL_TERM = 2,
    RENEWAL_ENTRY = 5,
    RENEWAL_CHECKPOINTS = 7,
    RESULT_FENCE = 1,
    RESULT_REPLAY = 5,
    COLLECTED_TICKS = 2,
    COLLECTED_LOG = 9,
};

enum {
    ORPHAN_LIFE = 60 * SECOND
};

static const char read_rows[] =
    "local function flatten(key) "
    "  local words = redis.call('HGETALL', key) table.sort(words) return table.concat(words) end "
    "local rows = {} "
    "for _, id in ipairs(cjson.decode(ARGV[1])) do "
    "  local row = redis.call('HMGET', '" KEY_MATCH "' .. id, 'stored', 'fence', 'worker') "
    "  local log, replay = unpack(redis.call('MGET', '" KEY_LOG "' .. id, '" KEY_REPLAY "' .. id)) "
    "  row[4] = redis.sha1hex(flatten('" KEY_MATCH "' .. id) .. flatten('" KEY_CHARTER "' .. id) "
    "    .. (log or '') .. (replay or '')) "
    "  rows[#rows + 1] = row "
    "end "
    "return rows";

tracked ledger[MAX_MATCHES];
int ledger_count;

typedef struct seen_call {
    worker *caller;
    store_script script;
    redisReply *const *arguments;
    const redisReply *reply;
} seen_call;

void ledger_clear(void) {
    while (ledger_count > 0) {
        buffer_free(&ledger[--ledger_count].log);
    }
}

tracked *ledger_find(const char *id) {
    for (tracked *each = ledger; each < ledger + ledger_count; each++) {
        if (strcmp(each->id, id) == 0) {
            return each;
        }
    }
    return NULL;
}

static int64_t number_of(const redisReply *field) {
    return field->str ? strtoll(field->str, NULL, 10) : field->integer;
}

static redisReply *parse(const store_command *arguments) {
    buffer whole = {0};
    buffer_printf(&whole, "*%d\r\n", arguments->count);
    buffer_append(&whole, arguments->encoded.data, arguments->encoded.size);
    redisReader *reader = redisReaderCreate();
    redisReaderFeed(reader, (const char *)whole.data, whole.size);
    redisReply *parsed = NULL;
    redisReaderGetReply(reader, (void **)&parsed);
    REQUIRE(parsed, "a command is malformed");
    redisReaderFree(reader);
    buffer_free(&whole);
    return parsed;
}

static bool agrees(const tracked *known, size_t offset, const void *bytes, size_t size) {
    size_t shared = known->log.size - offset < size ? known->log.size - offset : size;
    return shared == 0 || memcmp(known->log.data + offset, bytes, shared) == 0;
}

static bool extends(const tracked *known, int64_t ticks, const void *log, size_t size) {
    return ticks >= known->ticks && size >= known->log.size && agrees(known, 0, log, size);
}

static void acknowledge(tracked *known, int64_t ticks, size_t offset, const void *bytes, size_t size) {
    known->log.size = offset;
    buffer_append(&known->log, bytes, size);
    known->ticks = ticks;
    known->is_log_known = true;
}

static void note_resume_data(const seen_call *seen) {
    redisReply *const *fields = seen->arguments;
    tracked *known = ledger_find(fields[RESUME_DATA_ID]->str);
    if (!known) {
        REQUIRE(ledger_count < MAX_MATCHES, "too many matches");
        known = &ledger[ledger_count++];
        *known = (tracked){0};
        TEXT_COPY(known->id, fields[RESUME_DATA_ID]->str);
    }
    int64_t ticks = number_of(fields[RESUME_DATA_TICKS]);
    int64_t slot = number_of(fields[RESUME_DATA_SLOT]);
    const redisReply *log = fields[RESUME_DATA_LOG];
    trace("%s writes %s at tick %" PRId64, seen->caller->wire.id, known->id, ticks);
    if (known->is_log_known && known->author == seen->caller && known->slot == slot && ticks < known->ticks) {
        return;
    }
    REQUIRE(known->was_rewound || extends(known, ticks, log->str, log->len),
            "%s was written again without all that had been acknowledged", known->id);
    acknowledge(known, ticks, 0, log->str, log->len);
    known->author = seen->caller;
    known->slot = slot;
}

/* `fields` are a slot, ticks, an offset and bytes. */
static void note_tail(const worker *caller, const msgpack_object *fields) {
    int64_t ticks = fields[1].via.i64;
    size_t offset = fields[2].via.u64;
    msgpack_object_str bytes = fields[3].via.str;
    for (tracked *each = ledger; each < ledger + ledger_count; each++) {
        if (each->row.holder == caller && each->author == caller && each->slot == fields[0].via.i64 &&
            each->is_log_known && ticks > each->ticks) {
            REQUIRE(offset <= each->log.size, "the journal of %s has a gap", each->id);
            REQUIRE(agrees(each, offset, bytes.ptr, bytes.size), "the journal of %s has changed", each->id);
            acknowledge(each, ticks, offset, bytes.ptr, bytes.size);
        }
    }
}

static void note_journal(const worker *caller, const redisReply *packed, bool has_checkpoints) {
    msgpack_unpacked unpacked;
    msgpack_unpacked_init(&unpacked);
    if (msgpack_unpack_next(&unpacked, packed->str, packed->len, NULL) == MSGPACK_UNPACK_SUCCESS) {
        msgpack_object_array items = unpacked.data.via.array;
        for (uint32_t i = 0; i < items.size; i += has_checkpoints ? 1 : 4) {
            note_tail(caller, has_checkpoints ? &items.ptr[i].via.array.ptr[1] : &items.ptr[i]);
        }
    }
    msgpack_unpacked_destroy(&unpacked);
}

static void note_renewal(const seen_call *seen) {
    wire *from = &seen->caller->wire;
    from->may_have_lapsed &= !seen->caller->hall || from->troubled_at + SECOND > the.beat;
    if (number_of(seen->arguments[RENEWAL_TERM]) == seen->reply->element[1]->integer) {
        note_journal(seen->caller, seen->arguments[RENEWAL_CHECKPOINTS], true);
        note_journal(seen->caller, seen->arguments[RENEWAL_ENTRY], false);
    }
}

static void note_collected(const worker *caller, redisReply *const *fields) {
    tracked *known = ledger_find(fields[0]->str);
    int64_t ticks = fields[COLLECTED_TICKS]->integer;
    const redisReply *log = fields[COLLECTED_LOG];
    REQUIRE(known, "%s was given a match that nobody had begun", caller->wire.id);
    trace("%s collects %s at tick %" PRId64, caller->wire.id, known->id, ticks);
    REQUIRE(known->ended_by != caller || known->ended_fence + 1 != known->row.fence || known->was_rewound,
            "%s was given %s while it held its result", caller->wire.id, known->id);
    if (known->is_log_known && !known->is_damaged) {
        REQUIRE(ticks == known->ticks && log->len == known->log.size && agrees(known, 0, log->str, log->len),
                "%s goes on from tick %" PRId64 " and byte %zu, and had reached %" PRId64 " and %zu",
                known->id, ticks, log->len, known->ticks, known->log.size);
    }
    acknowledge(known, ticks, 0, log->str, log->len);
}

static void note_result(const seen_call *seen) {
    const tracked *known = ledger_find(seen->arguments[0]->str);
    const redisReply *file = seen->arguments[RESULT_REPLAY];
    REQUIRE(file->len > 0 || known->is_damaged, "%s could not be resumed", known->id);
    replay record;
    failure why;
    if (file->len > 0 && !known->was_rewound) {
        REQUIRE(replay_decode(&record, (const uint8_t *)file->str, file->len, &why), "%s", why.text);
        REQUIRE(extends(known, record.ticks, record.inputs.data, record.inputs.size),
                "the replay of %s lacks what had been acknowledged", known->id);
        replay_free(&record);
    }
}

static bool has_resume_data(store_script script) {
    return script == SCRIPT_OPEN_MATCH || script == SCRIPT_CONFIRM_MATCH || script == SCRIPT_HAND_OVER;
}

static void check_fence(const seen_call *seen, const tracked *known) {
    bool is_result = seen->script == SCRIPT_FINISH;
    if (is_result || has_resume_data(seen->script)) {
        REQUIRE(strcmp(seen->arguments[is_result ? 0 : RESUME_DATA_ID]->str, known->id) == 0,
                "a call about another match has changed %s", known->id);
        REQUIRE(number_of(seen->arguments[is_result ? RESULT_FENCE : RESUME_DATA_FENCE]) >= known->row.fence,
                "%s wrote to %s after it had been fenced", seen->caller->wire.id, known->id);
    }
}

static void check_takeover(const seen_call *seen, const tracked *known) {
    const worker *loser = known->row.holder;
    if (loser == seen->caller) {
        REQUIRE(!worker_find(loser, known->id) || loser->wire.may_have_lapsed || known->was_rewound,
                "%s was taken for a stray while it was running", known->id);
    } else {
        REQUIRE(loser->wire.may_have_lapsed, "%s was taken from %s, which is healthy", known->id,
                loser->wire.id);
    }
}

static void check_voiding(const seen_call *seen, const tracked *known) {
    bool has_waited =
        known->was_rewound || (!known->row.holder && the.beat - known->orphaned_at >= ORPHAN_LIFE);
    REQUIRE(known->is_damaged || (seen->caller ? has_waited || known->was_stopped : known->crashes >= 2),
            "the store gave up on %s for no reason", known->id);
}

static void check_change(const seen_call *seen, tracked *known, const match_row *next) {
    trace("  %s: fence %" PRId64 ", %s", known->id, next->fence,
          next->holder ? next->holder->wire.id : (next->is_stored ? "stored" : "an orphan"));
    REQUIRE(!known->row.is_stored, "%s has changed since it got its outcome", known->id);
    check_fence(seen, known);
    bool has_moved =
        known->row.holder && (next->holder != known->row.holder || next->fence != known->row.fence);
    if (has_moved && seen->script == SCRIPT_RENEW) {
        check_takeover(seen, known);
    }
    if (next->is_stored && seen->script != SCRIPT_FINISH) {
        check_voiding(seen, known);
    }
    known->orphaned_at = has_moved ? the.beat : known->orphaned_at;
}

/* With no call, nothing is checked. */
static void read_store(const seen_call *seen) {
    buffer ids = {0};
    buffer_printf(&ids, "[");
    tracked *read[MAX_MATCHES];
    int count = 0;
    for (tracked *each = ledger; each < ledger + ledger_count; each++) {
        /* Renewals are most of the calls. What one did to a stored match shows at the next other call. */
        if (!seen || seen->script != SCRIPT_RENEW || !each->row.is_stored) {
            buffer_printf(&ids, "%s\"%s\"", count ? "," : "", each->id);
            read[count++] = each;
        }
    }
    buffer_printf(&ids, "]");
    redisReply *rows = server_ask("EVAL %s 0 %s", read_rows, ids.data);
    for (int i = 0; i < count; i++) {
        redisReply *const *fields = rows->element[i]->element;
        match_row next = {.exists = fields[1]->str != NULL,
                          .is_stored = fields[0]->str != NULL,
                          .fence = number_of(fields[1]),
                          .holder = fields[2]->str ? worker_named(fields[2]->str) : NULL};
        TEXT_COPY(next.digest, fields[3]->str);
        if (seen && !read[i]->is_damaged && strcmp(next.digest, read[i]->row.digest) != 0) {
            check_change(seen, read[i], &next);
        }
        read[i]->row = next;
        read[i]->is_excused &= !next.exists;
    }
    freeReplyObject(rows);
    buffer_free(&ids);
}

static void note_worker_call(const seen_call *seen) {
    int64_t newest = server_number("HGET " KEY_LEASE "%s connection", seen->caller->wire.id);
    REQUIRE(number_of(seen->arguments[CALL_CONNECTION]) >= newest, "a call from an old connection was run");
    if (has_resume_data(seen->script)) {
        note_resume_data(seen);
    } else if (seen->script == SCRIPT_RENEW) {
        note_renewal(seen);
    } else if (seen->script == SCRIPT_COLLECT) {
        for (size_t i = 0; i < seen->reply->element[2]->elements; i++) {
            note_collected(seen->caller, seen->reply->element[2]->element[i]->element);
        }
    }
}

void ledger_note_call(worker *caller, store_script script, const store_command *arguments,
                      const redisReply *reply) {
    redisReply *parsed = parse(arguments);
    seen_call seen = {caller, script, parsed->element, reply};
    if (script == SCRIPT_FINISH && reply->integer == 1) {
        note_result(&seen);
    } else if (script == SCRIPT_REVOKE && parsed->element[1]->len > 0) {
        ledger_find(parsed->element[1]->str)->crashes++;
    } else if (reply->elements > 0 && reply->element[0]->integer == STORE_DONE) {
        note_worker_call(&seen);
    }
    read_store(&seen);
    freeReplyObject(parsed);
}

void ledger_note_handover(const worker *caller, const store_command *arguments, const redisReply *reply) {
    redisReply *parsed = parse(arguments);
    const char *id = parsed->element[RESUME_DATA_ID]->str;
    const match *leaving = worker_find(caller, id);
    if (leaving && reply->element[0]->integer == STORE_DONE && caller->wire.troubled_at + SECOND < the.beat) {
        REQUIRE(match_summarize(leaving).tick == number_of(parsed->element[RESUME_DATA_TICKS]),
                "%s lost ticks in a drain", id);
    }
    freeReplyObject(parsed);
}

void ledger_note_end(const worker *ender, const char *id) {
    trace("%s ends %s", ender->wire.id, id);
    tracked *known = ledger_find(id);
    if (known->row.holder == ender || (!known->row.holder && known->author == ender)) {
        known->ended_by = ender;
        known->ended_fence = known->row.fence;
    }
}

void ledger_note_loss(void) {
    read_store(NULL);
    for (tracked *each = ledger; each < ledger + ledger_count; each++) {
        each->was_rewound = true;
        each->is_log_known = false;
        bool is_running = false;
        for (const worker *runner = workers; runner < workers + worker_count; runner++) {
            is_running |= worker_find(runner, each->id) != NULL;
        }
        each->is_excused = !each->row.exists && !is_running;
    }
}

void ledger_excuse_forgotten(void) {
    for (tracked *each = ledger; each < ledger + ledger_count; each++) {
        each->is_excused |= !each->row.exists;
    }
}

int ledger_count_live(void) {
    int live = 0;
    for (const tracked *each = ledger; each < ledger + ledger_count; each++) {
        live += each->row.exists && !each->row.is_stored;
    }
    return live;
}

int ledger_count_dead_leases(void) {
    redisReply *ids = server_ask("ZRANGE " KEY_LEASES " 0 -1");
    int dead = 0;
    for (size_t i = 0; i < ids->elements; i++) {
        dead += !worker_named(ids->element[i]->str)->hall;
    }
    freeReplyObject(ids);
    return dead;
}
