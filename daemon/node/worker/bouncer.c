#include "node/worker/bouncer.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/json_text.h"
#include "base/memory.h"
#include "base/text.h"
#include "lobby/message_json.h"
#include "store/bans.h"

#include <stdlib.h>
#include <string.h>

enum {
    POLL_MS = 10000 /* a worker that is between two leases gets no mail */
};

struct bouncer {
    store *store;
    uv_timer_t *timer;
    expulsion_handler *on_order;
    void *context;
    int64_t revision;
    expulsion *bans;
    size_t count;
};

static bool read_order(expulsion *order, const json_t *record, bool is_ban) {
    *order =
        (expulsion){.is_ban = is_ban, .until_ms = json_integer_value(json_object_get(record, "until_ms"))};
    TEXT_COPY(order->notice, json_text_at(record, "notice"));
    const char *target = json_text_at(record, "target");
    failure ignored;
    return strcmp(json_text_at(record, "kind"), "player") == 0
               ? target[0] && TEXT_COPY(order->player, target)
               : net_range_parse(&order->range, target, &ignored);
}

static void take_list(bouncer *self, const json_t *records, int64_t revision) {
    self->bans = memory_resize(self->bans, (json_array_size(records) + 1) * sizeof *self->bans);
    self->count = 0;
    size_t index = 0;
    const json_t *record = NULL;
    json_array_foreach(records, index, record) {
        expulsion *ban = &self->bans[self->count];
        if (!read_order(ban, record, true)) {
            continue;
        }
        self->count++;
        if (json_integer_value(json_object_get(record, "revision")) > self->revision) {
            self->on_order(self->context, ban);
        }
    }
    self->revision = revision;
}

static void on_list(void *context, store_answer found, const void *bytes, size_t size) {
    json_t *answer = found == STORE_YES ? json_loadb(bytes, size, 0, NULL) : NULL;
    const json_t *records = json_object_get(answer, "bans");
    if (records) {
        take_list(context, records, json_integer_value(json_object_get(answer, "revision")));
    }
    json_decref(answer);
}

void bouncer_refresh(bouncer *self) {
    store_read_bans(self->store, self->revision, on_list, self);
}

static void poll_store(uv_timer_t *timer) {
    bouncer_refresh(timer->data);
}

void bouncer_deliver_mail(bouncer *self, const char *bytes, size_t size) {
    const size_t prefix = strlen(STORE_KICK_MAIL);
    if (size == strlen(STORE_BANS_MAIL) && memcmp(bytes, STORE_BANS_MAIL, size) == 0) {
        bouncer_refresh(self);
    } else if (size > prefix && memcmp(bytes, STORE_KICK_MAIL, prefix) == 0) {
        json_t *record = json_loadb(bytes + prefix, size - prefix, 0, NULL);
        expulsion kick;
        if (read_order(&kick, record, false)) {
            self->on_order(self->context, &kick);
        }
        json_decref(record);
    }
}

const expulsion *bouncer_find(const bouncer *self, bool (*applies)(const expulsion *ban, const void *subject),
                              const void *subject) {
    for (size_t i = 0; i < self->count; i++) {
        const expulsion *ban = &self->bans[i];
        if (applies(ban, subject) && (ban->until_ms == 0 || ban->until_ms > clock_unix_ms())) {
            return ban;
        }
    }
    return NULL;
}

bouncer *bouncer_new(uv_loop_t *loop, store *redis, expulsion_handler *on_order, void *context) {
    bouncer *self = memory_new(sizeof *self);
    *self = (bouncer){redis, handle_new_timer(loop, self), on_order, context};
    uv_timer_start(self->timer, poll_store, POLL_MS, POLL_MS);
    return self;
}

void bouncer_free(bouncer *self) {
    handle_close(self->timer);
    free(self->bans);
    free(self);
}
