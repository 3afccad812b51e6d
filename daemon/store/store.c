#include "store/store.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/keys.h"
#include "store/scripts.h"

#include <stdlib.h>
#include <string.h>

enum {
    SCRIPT_HASH_BYTES = 41,
    KEY_BYTES = 128,
    ERROR_LOG_PAUSE_MS = 5000,
    RETURN_MS = 5000, /* for other workers to connect again after an outage */
};

struct store {
    uv_loop_t *loop;
    store_options options;
    store_link *commands;
    store_link *mailbox; /* opened once `commands` is set up, and closed with it */
    bool ready;
    int64_t connections;
    uint64_t trust_lapses_at_ms;
    uint64_t log_errors_at_ms;
    int scripts_loaded;
    char script_hashes[SCRIPT_COUNT][SCRIPT_HASH_BYTES];
};

typedef struct call {
    store *store;
    store_reply_handler *on_reply;
    void *context;
    const char *source; /* of a script that may have to be sent in full */
    store_command arguments;
    int64_t sent_ns;
} call;

typedef struct relay {
    store_answer_handler *on_answer;
    store_bytes_handler *on_bytes;
    void *context;
} relay;

static void add_key(store_command *command, const char *prefix, const char *id) {
    char key[KEY_BYTES];
    snprintf(key, sizeof key, "%s%s", prefix, id);
    command_add(command, key);
}

static void on_call_reply(void *context, const redisReply *reply) {
    call *made = context;
    store *self = made->store;
    bool failed = reply && reply->type == REDIS_REPLY_ERROR;
    if (failed && made->source && text_after(reply->str, "NOSCRIPT")) {
        store_command head = COMMAND("EVAL", made->source, "0");
        made->source = NULL;
        store_link_send(self->commands, head, &made->arguments, on_call_reply, made);
        return;
    }
    if (failed && strstr(reply->str, "READONLY")) {
        /* It has been made a replica, and its name may lead to the new master by now. */
        store_link_drop(self->commands, STORE_UNREACHABLE, "it is a read-only replica");
    }
    if (failed && uv_now(self->loop) >= self->log_errors_at_ms) {
        self->log_errors_at_ms = uv_now(self->loop) + ERROR_LOG_PAUSE_MS;
        log_error("Redis refused a command: %s", reply->str);
    }
    if (reply && self->options.on_latency) {
        self->options.on_latency(self->options.context, clock_monotonic_ns() - made->sent_ns);
    }
    if (made->on_reply) {
        made->on_reply(made->context, failed ? NULL : reply);
    }
    buffer_free(&made->arguments.encoded);
    free(made);
}

static void begin_call(store_command head, call details) {
    call *made = memory_new(sizeof *made);
    *made = details;
    made->sent_ns = clock_monotonic_ns();
    if (made->store->ready) {
        store_link_send(made->store->commands, head, &made->arguments, on_call_reply, made);
    } else {
        buffer_free(&head.encoded);
        on_call_reply(made, NULL);
    }
}

void store_send(store *self, store_command command, store_reply_handler *on_reply, void *context) {
    begin_call(command, (call){self, on_reply, context});
}

void store_run(store *self, store_script script, store_command arguments, store_reply_handler *on_reply,
               void *context) {
    begin_call(COMMAND("EVALSHA", self->script_hashes[script], "0"),
               (call){self, on_reply, context, store_script_source(script), arguments});
}

static void become_ready(void *context) {
    store *self = context;
    self->trust_lapses_at_ms = self->connections > 0 ? uv_now(self->loop) + RETURN_MS : 0;
    self->ready = true;
    self->connections++;
    self->options.on_ready(self->options.context);
}

static void on_mailbox_down(void *context, store_trouble trouble, const char *cause) {
    store *self = context;
    store_link_drop(self->commands, trouble, cause);
}

static void on_published(void *context, const char *bytes, size_t size) {
    store *self = context;
    self->options.on_mail(self->options.context, bytes, size);
}

static bool set_up_succeeded(store *self, const redisReply *reply) {
    if (reply && reply->type == REDIS_REPLY_ERROR) {
        store_link_drop(self->commands, STORE_REFUSED, reply->str);
        return false;
    }
    return reply != NULL;
}

static void finish_set_up(void *context, const redisReply *reply) {
    store *self = context;
    if (!set_up_succeeded(self, reply) || !store_link_is_up(self->commands)) {
        return;
    }
    if (!self->options.worker) {
        become_ready(self);
        return;
    }
    char channel[KEY_BYTES];
    snprintf(channel, sizeof channel, CHANNEL_MAIL "%s", self->options.worker);
    store_link_handlers handlers = {self, become_ready, on_mailbox_down, on_published};
    self->mailbox = store_link_open(self->loop, self->options.address, channel, &handlers);
}

static void on_module_stored(void *context, const redisReply *reply) {
    set_up_succeeded(context, reply);
}

void store_add_module(store *self, const store_module *module) {
    store_command command = COMMAND("SETNX");
    add_key(&command, KEY_MODULE, module->hash);
    command_add_bytes(&command, module->bytes, module->size);
    store_link_send(self->commands, command, NULL, on_module_stored, self);
}

static store_reply_handler on_schema;

static void check_schema(store *self, const char *stage, const char *cursor) {
    const char *given = self->options.schema_script;
    const char *source = given ? given : store_script_source(SCRIPT_CHECK_SCHEMA);
    store_link_send(self->commands, COMMAND("EVAL", source, "0", stage, cursor), NULL, on_schema, self);
}

static void on_schema(void *context, const redisReply *reply) {
    store *self = context;
    if (!set_up_succeeded(self, reply)) {
        return;
    }
    const char *verdict = reply->element[0]->str;
    const char *text = reply->element[1]->str;
    if (strcmp(verdict, "refused") == 0) {
        store_link_drop(self->commands, STORE_REFUSED, text);
        return;
    }
    if (strcmp(verdict, "again") == 0) {
        bool ends_stage = strcmp(reply->element[2]->str, "0") == 0;
        const char *restored = text_after(text, "restoring: ");
        if (ends_stage && restored) {
            log_info("carried on a restore that was cut short: done with %s keys", restored);
        } else if (ends_stage) {
            log_info("upgraded the data in Redis from schema version %s", text);
        }
        check_schema(self, text, reply->element[2]->str);
        return;
    }
    for (size_t i = 0; self->options.modules && i < self->options.modules->count; i++) {
        store_add_module(self, &self->options.modules->items[i]);
    }
    store_link_send(self->commands, COMMAND("PING"), NULL, finish_set_up, self);
}

static void on_script_loaded(void *context, const redisReply *reply) {
    store *self = context;
    if (set_up_succeeded(self, reply)) {
        TEXT_COPY(self->script_hashes[self->scripts_loaded], reply->str);
    }
    self->scripts_loaded++;
}

static void begin_set_up(void *context) {
    store *self = context;
    self->scripts_loaded = 0;
    for (int script = 0; script < SCRIPT_COUNT; script++) {
        store_command load = COMMAND("SCRIPT", "LOAD", store_script_source(script));
        store_link_send(self->commands, load, NULL, on_script_loaded, self);
    }
    check_schema(self, "", "");
}

static void close_mailbox(store *self) {
    self->ready = false;
    if (self->mailbox) {
        store_link_close(self->mailbox);
        self->mailbox = NULL;
    }
}

static void on_commands_down(void *context, store_trouble trouble, const char *cause) {
    store *self = context;
    close_mailbox(self);
    self->options.on_down(self->options.context, trouble, cause);
}

store *store_open(uv_loop_t *loop, const store_options *options) {
    store *self = memory_new(sizeof *self);
    self->loop = loop;
    self->options = *options;
    store_link_handlers handlers = {self, begin_set_up, on_commands_down};
    self->commands = store_link_open(loop, options->address, NULL, &handlers);
    return self;
}

void store_close(store *self) {
    close_mailbox(self);
    store_link_close(self->commands);
    free(self);
}

bool store_is_ready(const store *self) {
    return self->ready;
}

const char *store_worker_id(const store *self) {
    return self->options.worker;
}

int64_t store_connection_number(const store *self) {
    return self->connections;
}

bool store_trusts_lapses(const store *self) {
    return uv_now(self->loop) >= self->trust_lapses_at_ms;
}

void *store_new_answer_relay(store_answer_handler *on_answer, void *context) {
    relay *made = memory_new(sizeof *made);
    *made = (relay){.on_answer = on_answer, .context = context};
    return made;
}

void *store_new_bytes_relay(store_bytes_handler *on_bytes, void *context) {
    relay *made = store_new_answer_relay(NULL, context);
    made->on_bytes = on_bytes;
    return made;
}

static store_answer answer_of(const redisReply *reply) {
    if (!reply) {
        return STORE_UNKNOWN;
    }
    if (reply->type == REDIS_REPLY_INTEGER && reply->integer < 0) {
        return STORE_STALE;
    }
    bool none = reply->type == REDIS_REPLY_NIL || (reply->type == REDIS_REPLY_INTEGER && reply->integer == 0);
    return none ? STORE_NO : STORE_YES;
}

void store_report_answer(void *untyped, const redisReply *reply) {
    relay *made = untyped;
    if (made->on_answer) {
        made->on_answer(made->context, answer_of(reply));
    } else if (made->on_bytes) {
        made->on_bytes(made->context, answer_of(reply), reply ? reply->str : NULL, reply ? reply->len : 0);
    }
    free(made);
}

void store_ping(store *self, store_answer_handler *on_answer, void *context) {
    store_send(self, COMMAND("PING"), store_report_answer, store_new_answer_relay(on_answer, context));
}

static void read_bytes(store *self, const char *prefix, const char *id, store_bytes_handler *on_bytes,
                       void *context) {
    store_command command = COMMAND("GET");
    add_key(&command, prefix, id);
    store_send(self, command, store_report_answer, store_new_bytes_relay(on_bytes, context));
}

void store_read_module(store *self, const char *hash, store_bytes_handler *on_bytes, void *context) {
    read_bytes(self, KEY_MODULE, hash, on_bytes, context);
}

void store_read_replay(store *self, const char *match_id, store_bytes_handler *on_bytes, void *context) {
    read_bytes(self, KEY_REPLAY, match_id, on_bytes, context);
}
