#include "hall/wire.h"

#include "base/memory.h"
#include "base/text.h"
#include "hall/cluster.h"
#include "hall/ledger.h"
#include "hall/server.h"
#include "store/keys.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    TIMEOUT = STORE_TIMEOUT_MS * SECOND / 1000
};

typedef struct call {
    list_link link;
    wire *from;
    store_script script;
    store_command arguments;
    store_reply_handler *on_reply;
    void *context;
    int64_t due; /* to run, and then to be answered */
    bool has_run;
    redisReply *reply;
} call;

typedef struct letter {
    list_link link;
    char text[64];
} letter;

static list wires;
static list stragglers; /* requests whose connections have been given up */

bool __wrap_store_is_ready(const store *self) {
    return ((const wire *)self)->is_ready;
}

int64_t __wrap_store_connection_number(const store *self) {
    return ((const wire *)self)->connection;
}

const char *__wrap_store_worker_id(const store *self) {
    return ((const wire *)self)->id;
}

static void answer(call *done, const redisReply *reply) {
    if (done->on_reply) {
        done->on_reply(done->context, reply);
    }
    freeReplyObject(done->reply);
    buffer_free(&done->arguments.encoded);
    free(done);
}

void __wrap_store_run(store *self, store_script script, store_command arguments,
                      store_reply_handler *on_reply, void *context) {
    call *made = memory_new(sizeof *made);
    *made = (call){{0}, (wire *)self, script, arguments, on_reply, context, the.beat + one_in(4)};
    if (made->from->is_ready) {
        list_append(&made->from->calls, &made->link, made);
    } else {
        answer(made, NULL);
    }
}

static void post_mail(void) {
    redisReply *mail = server_take_mail();
    for (size_t i = 0; i < mail->elements; i += 2) {
        LIST_EACH(link, &wires) {
            wire *to = link->owner;
            if (to->is_ready && strcmp(text_after(mail->element[i]->str, CHANNEL_MAIL), to->id) == 0) {
                letter *sent = memory_new(sizeof *sent);
                TEXT_COPY(sent->text, mail->element[i + 1]->str);
                list_append(&to->mail, &sent->link, sent);
            }
        }
    }
    freeReplyObject(mail);
}

static int compare_ids(const void *left, const void *right) {
    return strcmp((*(redisReply *const *)left)->element[0]->str,
                  (*(redisReply *const *)right)->element[0]->str);
}

static void run(call *sent) {
    sent->reply = server_run(sent->script, &sent->arguments);
    sent->has_run = true;
    sent->due = the.beat + one_in(4);
    if (!sent->reply) {
        return;
    }
    /* The order of a set is the one thing that Redis leaves to chance. */
    if (sent->script == SCRIPT_COLLECT && sent->reply->elements > 2 && sent->reply->element[2]->elements) {
        const redisReply *matches = sent->reply->element[2];
        qsort(matches->element, matches->elements, sizeof(redisReply *), compare_ids);
    }
    ledger_note_call(sent->from->worker, sent->script, &sent->arguments, sent->reply);
    post_mail();
}

static void leave_behind(const call *sent, int64_t due) {
    call *copy = memory_new(sizeof *copy);
    *copy = (call){.from = sent->from, .script = sent->script, .due = due};
    copy->arguments.count = sent->arguments.count;
    buffer_append(&copy->arguments.encoded, sent->arguments.encoded.data, sent->arguments.encoded.size);
    list_append(&stragglers, &copy->link, copy);
}

/* Requests that have not run arrive after `delay`, or never if that is negative. */
static void drop(wire *self, int64_t delay) {
    trace("%s loses its connection", self->id);
    self->is_ready = false;
    self->connects_at = the.beat + roll(1, 3);
    while (self->calls.first) {
        call *pending = list_take_first(&self->calls);
        if (!pending->has_run && delay >= 0) {
            leave_behind(pending, the.beat + delay);
        }
        answer(pending, NULL);
    }
    while (self->mail.first) {
        free(list_take_first(&self->mail));
    }
}

static bool server_reads(void) {
    return server_is == SERVER_UP || server_is == SERVER_FULL;
}

/* As in store/link.c: an attempt that meets silence takes the whole timeout, and a pause follows each. */
static void try_to_connect(wire *self) {
    bool is_cut = the.beat < self->cut_until || the.beat < self->deaf_until;
    if (is_cut || !server_reads()) {
        bool is_silent = (is_cut || server_is == SERVER_STALLED) && one_in(2);
        self->connects_at = the.beat + (is_silent ? TIMEOUT : 0) + roll(1, SECOND);
        return;
    }
    self->is_ready = true;
    self->connection++;
    self->silent_beats = 0;
    if (self->worker) {
        hall_reconnect(self->worker->hall);
    }
}

static void carry_requests(wire *self) {
    LIST_EACH(link, &self->calls) {
        call *sent = link->owner;
        if (sent->has_run) {
            continue;
        }
        if (sent->due > the.beat) {
            return;
        }
        bool is_doomed = sent->script == self->doomed && !wire_is_frozen(self);
        if (!is_doomed || self->doomed_delay == WIRE_ANSWER_LOST) {
            run(sent);
        }
        if (is_doomed) {
            trace("FAULT: a call of %s meets the fate %" PRId64, self->id, self->doomed_delay);
            self->doomed = SCRIPT_COUNT;
            self->may_have_lapsed = true;
            drop(self, self->doomed_delay);
            return;
        }
    }
}

static void carry_answers(wire *self) {
    while (self->calls.first) {
        call *first = self->calls.first->owner;
        if (!first->has_run || first->due > the.beat) {
            break;
        }
        list_take_first(&self->calls);
        self->silent_beats = 0;
        if (first->script == SCRIPT_HAND_OVER && first->reply) {
            ledger_note_handover(self->worker, &first->arguments, first->reply);
        }
        answer(first, first->reply);
    }
    while (self->mail.first) {
        letter *next = list_take_first(&self->mail);
        hall_deliver_mail(self->worker->hall, next->text, strlen(next->text));
        free(next);
    }
}

static void beat(wire *self) {
    bool is_cut = the.beat < self->cut_until;
    bool is_deaf = is_cut || the.beat < self->deaf_until;
    self->may_have_lapsed |= is_deaf || wire_is_frozen(self);
    if (is_deaf || wire_is_frozen(self) || !self->is_ready || server_is != SERVER_UP) {
        self->troubled_at = the.beat;
    }
    worker_enter(self->worker);
    if (self->is_ready && server_is == SERVER_DOWN) {
        drop(self, WIRE_REQUEST_LOST);
    }
    if (!is_cut && server_reads()) {
        carry_requests(self);
    }
    if (wire_is_frozen(self)) {
        return;
    }
    if (!is_deaf && server_reads()) {
        carry_answers(self);
    }
    self->silent_beats = self->calls.first ? self->silent_beats + 1 : 0;
    if (self->silent_beats >= TIMEOUT) {
        drop(self, is_cut ? roll(-10 * SECOND, 10 * SECOND) : 0);
    }
    if (!self->is_ready && the.beat >= self->connects_at) {
        try_to_connect(self);
    }
}

void wires_beat(void) {
    LIST_EACH(link, &stragglers) {
        call *late = link->owner;
        bool arrives = server_reads() && the.beat >= late->due;
        if (arrives) {
            trace("a delayed request of %s arrives", late->from->id);
            run(late);
        }
        if (arrives || server_is == SERVER_DOWN) {
            list_remove(&stragglers, link);
            answer(late, NULL);
        }
    }
    LIST_EACH(link, &wires) {
        beat(link->owner);
    }
}

bool wires_are_quiet(void) {
    return stragglers.count == 0;
}

void wire_open(wire *self, struct worker *owner, const char *id) {
    list_remove(&wires, &self->link);
    *self = (wire){.worker = owner, .doomed = SCRIPT_COUNT, .troubled_at = the.beat};
    TEXT_COPY(self->id, id);
    list_append(&wires, &self->link, self);
}

void wire_close(wire *self) {
    self->may_have_lapsed = true;
    drop(self, the.beat < self->cut_until || one_in(2) ? WIRE_REQUEST_LOST : 0);
    list_remove(&wires, &self->link);
}

void wire_doom(wire *self, store_script script, int64_t fate) {
    self->doomed = script;
    self->doomed_delay = fate;
}

bool wire_is_frozen(const wire *self) {
    return the.beat < self->frozen_until;
}
