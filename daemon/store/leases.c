#include "store/leases.h"

#include "base/memory.h"
#include "store/scripts.h"

#include <inttypes.h>
#include <msgpack.h>
#include <stdlib.h>

enum {
    FIELDS_A_RECORD = 4,
    FIELDS_A_CHECKPOINT = 6,
    COLLECTED_A_CALL = 32,
    PROGRESS_BYTES = 48,
};

typedef struct relay {
    store_verdict_handler *on_verdict;
    store_lease_handler *on_lease;
    store_opening_handler *on_opened;
    store_collection_handler *on_matches;
    void *context;
} relay;

/* Bytes go as strings, since Redis's Lua reads no other type of msgpack's for them. */
static void pack_tail(msgpack_packer *packer, const store_tail *tail) {
    msgpack_pack_int64(packer, tail->slot);
    msgpack_pack_int32(packer, tail->ticks);
    msgpack_pack_uint64(packer, tail->offset);
    msgpack_pack_str_with_body(packer, tail->bytes.data, tail->bytes.size);
}

void store_renewal_add_record(store_renewal *renewal, const store_tail *tail) {
    pack_tail(&(msgpack_packer){&renewal->records, buffer_write}, tail);
    renewal->record_count++;
}

void store_renewal_add_checkpoint(store_renewal *renewal, const char *id, const store_tail *tail,
                                  const char *proof) {
    msgpack_packer packer = {&renewal->checkpoints, buffer_write};
    msgpack_pack_array(&packer, FIELDS_A_CHECKPOINT);
    msgpack_pack_str_with_body(&packer, id, strlen(id));
    pack_tail(&packer, tail);
    msgpack_pack_str_with_body(&packer, proof, strlen(proof));
    renewal->checkpoint_count++;
}

void store_renewal_add_progress(store_renewal *renewal, const char *id, int64_t tick, int64_t viewers) {
    char text[PROGRESS_BYTES];
    snprintf(text, sizeof text, "%" PRId64 " %" PRId64, tick, viewers);
    command_add(&renewal->progress, id);
    command_add(&renewal->progress, text);
}

/* Adds the items as one array, or nothing but an empty argument; and frees them. */
static void add_array(store_command *arguments, buffer *items, uint32_t count) {
    buffer whole = {0};
    if (count > 0) {
        msgpack_pack_array(&(msgpack_packer){&whole, buffer_write}, count);
        buffer_append(&whole, items->data, items->size);
    }
    command_add_bytes(arguments, whole.data, whole.size);
    buffer_free(&whole);
    buffer_free(items);
}

static store_command begin_arguments(const store *self) {
    store_command arguments = COMMAND(store_worker_id(self));
    command_add_number(&arguments, store_connection_number(self));
    return arguments;
}

static store_command resume_data_arguments(const store *self, const store_resume_data *match) {
    store_command arguments = begin_arguments(self);
    command_add(&arguments, match->id);
    command_add_number(&arguments, match->fence);
    command_add_number(&arguments, match->slot);
    command_add_number(&arguments, match->ticks);
    command_add(&arguments, match->facts);
    command_add(&arguments, match->needs);
    command_add_number(&arguments, match->on_the_house);
    command_add_bytes(&arguments, match->descriptor.data, match->descriptor.size);
    command_add(&arguments, match->terms);
    command_add(&arguments, match->proof);
    command_add_bytes(&arguments, match->log.data, match->log.size);
    return arguments;
}

/* A key that was damaged by hand gives nil for some fields. */
static store_bytes bytes_of(const redisReply *field) {
    return field->type == REDIS_REPLY_STRING ? (store_bytes){field->str, field->len} : (store_bytes){"", 0};
}

static store_resume_data resume_data_of(redisReply *const *fields) {
    return (store_resume_data){
        .id = fields[0]->str,
        .fence = fields[1]->integer,
        .ticks = fields[2]->integer,
        .facts = bytes_of(fields[3]).data,
        .needs = bytes_of(fields[4]).data,
        .on_the_house = fields[5]->integer != 0,
        .descriptor = bytes_of(fields[6]),
        .terms = bytes_of(fields[7]).data,
        .proof = bytes_of(fields[8]).data,
        .log = bytes_of(fields[9]),
    };
}

static store_lease lease_of(redisReply *const *fields) {
    return (store_lease){
        .term = fields[1]->integer,
        .awaited = fields[2]->integer,
        .somebody_is_overdue = fields[3]->integer != 0,
        .evicted = fields[4]->str,
        .voided = fields[5]->integer,
        .has_namesake = fields[6]->integer != 0,
        .is_mistaken = fields[7]->integer != 0,
    };
}

static void report_collection(const relay *to, redisReply *const *fields) {
    store_resume_data matches[COLLECTED_A_CALL];
    size_t count = fields ? fields[2]->elements : 0;
    for (size_t i = 0; i < count; i++) {
        matches[i] = resume_data_of(fields[2]->element[i]->element);
    }
    to->on_matches(to->context, matches, count, fields && fields[1]->integer > 0);
}

static void report(void *context, const redisReply *reply) {
    relay to = *(relay *)context;
    free(context);
    store_verdict verdict = reply ? (store_verdict)reply->element[0]->integer : STORE_NO_VERDICT;
    redisReply *const *fields = verdict == STORE_DONE && reply ? reply->element : NULL;
    if (to.on_lease) {
        store_lease lease = fields ? lease_of(fields) : (store_lease){0};
        to.on_lease(to.context, fields ? &lease : NULL);
    } else if (to.on_opened) {
        to.on_opened(to.context, verdict, fields ? fields[1]->str : NULL, fields && fields[2]->integer != 0);
    } else if (to.on_matches) {
        report_collection(&to, fields);
    } else {
        to.on_verdict(to.context, verdict);
    }
}

static void run(store *self, store_script script, store_command arguments, relay to) {
    relay *kept = memory_new(sizeof *kept);
    *kept = to;
    store_run(self, script, arguments, report, kept);
}

void store_renew(store *self, store_renewal *renewal, store_lease_handler *on_lease, void *context) {
    store_command arguments = begin_arguments(self);
    command_add_number(&arguments, renewal->term);
    command_add(&arguments, renewal->profile);
    command_add_number(&arguments, renewal->adopts);
    add_array(&arguments, &renewal->records, renewal->record_count * FIELDS_A_RECORD);
    command_add_number(&arguments, renewal->kept_entries);
    add_array(&arguments, &renewal->checkpoints, renewal->checkpoint_count);
    command_add_number(&arguments, renewal->is_complete);
    buffer_append(&arguments.encoded, renewal->progress.encoded.data, renewal->progress.encoded.size);
    arguments.count += renewal->progress.count;
    buffer_free(&renewal->progress.encoded);
    run(self, SCRIPT_RENEW, arguments, (relay){.on_lease = on_lease, .context = context});
}

void store_open_match(store *self, const store_resume_data *match, store_opening_handler *on_opened,
                      void *context) {
    run(self, SCRIPT_OPEN_MATCH, resume_data_arguments(self, match),
        (relay){.on_opened = on_opened, .context = context});
}

void store_confirm_match(store *self, const store_resume_data *match, store_verdict_handler *on_verdict,
                         void *context) {
    run(self, SCRIPT_CONFIRM_MATCH, resume_data_arguments(self, match),
        (relay){.on_verdict = on_verdict, .context = context});
}

void store_find_taker(store *self, const store_resume_data *match, store_departure departure,
                      store_verdict_handler *on_verdict, void *context) {
    store_command arguments = begin_arguments(self);
    command_add(&arguments, match->needs);
    command_add_number(&arguments, match->on_the_house);
    command_add_number(&arguments, departure.leaves_node);
    run(self, SCRIPT_FIND_TAKER, arguments, (relay){.on_verdict = on_verdict, .context = context});
}

void store_hand_over(store *self, const store_resume_data *match, store_departure departure,
                     store_verdict_handler *on_verdict, void *context) {
    store_command arguments = resume_data_arguments(self, match);
    command_add_number(&arguments, departure.leaves_node);
    command_add_number(&arguments, departure.may_park);
    run(self, SCRIPT_HAND_OVER, arguments, (relay){.on_verdict = on_verdict, .context = context});
}

void store_collect(store *self, store_collection_handler *on_matches, void *context) {
    store_command arguments = begin_arguments(self);
    command_add_number(&arguments, COLLECTED_A_CALL);
    run(self, SCRIPT_COLLECT, arguments, (relay){.on_matches = on_matches, .context = context});
}

void store_revoke_worker(store *self, const char *worker, const char *suspect,
                         store_answer_handler *on_answer, void *context) {
    store_run(self, SCRIPT_REVOKE, COMMAND(worker, suspect), store_report_answer,
              store_new_answer_relay(on_answer, context));
}

void store_revoke_home(store *self, const char *home) {
    store_run(self, SCRIPT_REVOKE_HOME, COMMAND(home), NULL, NULL);
}

void store_list_nodes(store *self, const char *home, store_bytes_handler *on_json, void *context) {
    store_run(self, SCRIPT_LIST_NODES, COMMAND(home), store_report_answer,
              store_new_bytes_relay(on_json, context));
}
