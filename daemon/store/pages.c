#include "store/pages.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

typedef struct page_relay {
    store_page_handler *on_page;
    void *context;
} page_relay;

/* A record that was edited by hand may lack fields, and a script's list ends at the first that is missing. */
static const redisReply *field_of(const redisReply *record, size_t index) {
    static const redisReply missing = {.str = ""};
    bool present = index < record->elements && record->element[index]->type != REDIS_REPLY_NIL;
    return present ? record->element[index] : &missing;
}

store_match store_match_of(const redisReply *record) {
    return (store_match){
        .id = field_of(record, 0)->str,
        .status = field_of(record, 1)->str,
        .tick = field_of(record, 2)->integer,
        .facts = field_of(record, 3)->str,
        .socket = field_of(record, 4)->str,
        .has_replay = field_of(record, 5)->integer != 0,
        .viewers = field_of(record, 6)->integer,
        .ratings = field_of(record, 7)->str,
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
        matches[i] = store_match_of(records->element[i]);
    }
    int64_t cursor = reply->element[0]->integer;
    relay.on_page(relay.context, &(store_page){matches, records->elements, cursor, .unknown = cursor < 0});
}

void store_read_page(store *self, store_script script, store_command arguments, store_page_handler *on_page,
                     void *context) {
    page_relay *relay = memory_new(sizeof *relay);
    *relay = (page_relay){on_page, context};
    store_run(self, script, arguments, report_page, relay);
}
