#include "store/matches.h"

#include "base/memory.h"
#include "store/scripts.h"

#include <assert.h>
#include <stdlib.h>

typedef struct page_relay {
    store_page_handler *on_page;
    void *context;
} page_relay;

static store_command lease_arguments(const store *self) {
    store_command arguments = COMMAND(store_worker_id(self));
    command_add_number(&arguments, STORE_LEASE_MS);
    return arguments;
}

void store_announce_match(store *self, const store_match *live, bool listed, store_answer_handler *on_answer,
                          void *context) {
    store_command arguments = lease_arguments(self);
    command_add(&arguments, live->id);
    command_add_number(&arguments, live->tick);
    command_add(&arguments, live->facts);
    command_add(&arguments, live->socket);
    command_add_number(&arguments, listed);
    store_run(self, SCRIPT_ANNOUNCE, arguments, store_report_answer,
              store_new_answer_relay(on_answer, context));
}

void store_beat(store *self, const store_progress *matches, size_t count, store_answer_handler *on_answer,
                void *context) {
    store_command arguments = lease_arguments(self);
    for (size_t i = 0; i < count; i++) {
        command_add(&arguments, matches[i].id);
        command_add_number(&arguments, matches[i].tick);
    }
    store_run(self, SCRIPT_BEAT, arguments, store_report_answer, store_new_answer_relay(on_answer, context));
}

void store_finish_match(store *self, const store_match *result, const void *replay_file, size_t size,
                        store_answer_handler *on_answer, void *context) {
    store_command arguments = COMMAND(result->id, result->status);
    command_add_number(&arguments, result->tick);
    command_add(&arguments, result->facts);
    command_add_bytes(&arguments, replay_file, size);
    store_run(self, SCRIPT_FINISH, arguments, store_report_answer,
              store_new_answer_relay(on_answer, context));
}

void store_revoke_worker(store *self, const char *worker) {
    store_run(self, SCRIPT_REVOKE, COMMAND(worker), NULL, NULL);
}

/* A record that was edited by hand may lack fields, and a script's list ends at the first that is missing. */
static const redisReply *field_of(const redisReply *record, size_t index) {
    static const redisReply missing = {.str = ""};
    bool present = index < record->elements && record->element[index]->type != REDIS_REPLY_NIL;
    return present ? record->element[index] : &missing;
}

static store_match match_of(const redisReply *record) {
    return (store_match){
        .id = field_of(record, 0)->str,
        .status = field_of(record, 1)->str,
        .tick = field_of(record, 2)->integer,
        .facts = field_of(record, 3)->str,
        .socket = field_of(record, 4)->str,
        .has_replay = field_of(record, 5)->integer != 0,
    };
}

static void report_page(void *context, const redisReply *reply) {
    page_relay relay = *(page_relay *)context;
    free(context);
    if (!reply) {
        relay.on_page(relay.context, NULL);
        return;
    }
    const redisReply *records = reply->element[1];
    assert(records->elements <= STORE_MAX_PAGE);
    store_match matches[STORE_MAX_PAGE];
    for (size_t i = 0; i < records->elements; i++) {
        matches[i] = match_of(records->element[i]);
    }
    relay.on_page(relay.context, &(store_page){matches, records->elements, reply->element[0]->integer});
}

static void read_page(store *self, store_script script, store_command arguments, page_relay relay) {
    page_relay *kept = memory_new(sizeof *kept);
    *kept = relay;
    store_run(self, script, arguments, report_page, kept);
}

void store_read_match(store *self, const char *id, store_page_handler *on_page, void *context) {
    store_command arguments = COMMAND(store_trusts_lapses(self) ? "1" : "0", id);
    read_page(self, SCRIPT_READ_MATCH, arguments, (page_relay){on_page, context});
}

void store_list_matches(store *self, int64_t cursor, int64_t limit, store_page_handler *on_page,
                        void *context) {
    assert(limit >= 1 && limit <= STORE_MAX_PAGE);
    store_command arguments = COMMAND(store_trusts_lapses(self) ? "1" : "0");
    command_add_number(&arguments, cursor);
    command_add_number(&arguments, limit);
    read_page(self, SCRIPT_LIST_MATCHES, arguments, (page_relay){on_page, context});
}
