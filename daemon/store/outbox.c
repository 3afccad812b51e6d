#include "store/outbox.h"

#include "base/handle.h"
#include "base/list.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/spool.h"

#include <assert.h>
#include <stdlib.h>

enum {
    RETRY_MS = 1000,
    BATCH = 32,
};

struct outbox {
    uv_loop_t *loop;
    store *store;
    file_path folder;
    outbox_observer *observer;
    void *context;

    uv_timer_t *retry_timer; /* NULL once stopped */
    list held;
    int in_transit;  /* parcels that Redis or a thread is working on */
    int writing;     /* those of them that are on their way to the spool */
    bool look_again; /* the spool may hold something */
    int draining;    /* the reading of a batch, and then its parcels */
    bool batch_failed;
    bool caught_up;
    uv_work_t reading;
    spool_entry batch[BATCH];
    size_t batch_count;
};

typedef struct parcel {
    list_link link;
    outbox *box;
    spool_entry entry;
    bool from_spool;
    uv_work_t work;
    bool written;
    failure why;
} parcel;

static void retry_now(outbox *box);

static void on_retry_timer(uv_timer_t *timer) {
    retry_now(timer->data);
}

static void retry_later(outbox *box) {
    if (box->retry_timer && !uv_is_active((uv_handle_t *)box->retry_timer)) {
        uv_timer_start(box->retry_timer, on_retry_timer, RETRY_MS, 0);
    }
}

static void leave_batch(outbox *box) {
    if (--box->draining > 0) {
        return;
    }
    box->caught_up |= (!box->look_again && box->writing == 0) || box->batch_failed;
    if (!box->look_again) {
        return;
    }
    if (box->batch_failed) {
        retry_later(box);
    } else {
        retry_now(box);
    }
}

static void discard(parcel *done) {
    outbox *box = done->box;
    bool from_spool = done->from_spool;
    buffer_free(&done->entry.encoded);
    free(done);
    if (from_spool) {
        leave_batch(box);
    }
}

static void lose(parcel *lost) {
    log_match(LOG_LEVEL_ERROR, lost->entry.result.id,
              "lost the result of match %s: Redis did not take it, and %s", lost->entry.result.id,
              lost->why.text);
    lost->box->observer(lost->box->context, OUTBOX_LOST);
    discard(lost);
}

static void write_file(uv_work_t *work) {
    parcel *self = work->data;
    self->written = spool_write(self->box->folder.text, &self->entry, &self->why);
}

static void after_write(uv_work_t *work, int status) {
    (void)status;
    parcel *self = work->data;
    outbox *box = self->box;
    box->in_transit--;
    box->writing--;
    box->look_again |= self->written || !box->caught_up;
    if (self->written) {
        box->observer(box->context, OUTBOX_SPOOLED);
        discard(self);
    } else if (box->held.count < OUTBOX_MAX_HELD) {
        if (box->held.count == 0) {
            log_error("holding results in memory: %s", self->why.text);
        }
        list_append(&box->held, &self->link, self);
    } else {
        lose(self);
    }
    retry_later(box);
}

static void remove_file(uv_work_t *work) {
    parcel *self = work->data;
    spool_remove(self->box->folder.text, &self->entry);
}

static void after_remove(uv_work_t *work, int status) {
    (void)status;
    parcel *self = work->data;
    self->box->in_transit--;
    discard(self);
}

static void on_answer(void *context, store_answer answer) {
    parcel *self = context;
    outbox *box = self->box;
    bool stored = answer != STORE_UNKNOWN;
    if (answer == STORE_YES) {
        box->observer(box->context, OUTBOX_STORED);
    } else if (answer == STORE_STALE) {
        log_match(LOG_LEVEL_WARNING, self->entry.result.id,
                  "the result of match %s does not count: the match had been taken over",
                  self->entry.result.id);
        box->observer(box->context, OUTBOX_STALE);
    }
    if (stored && self->from_spool) {
        uv_queue_work(box->loop, &self->work, remove_file, after_remove);
    } else if (!stored && !self->from_spool) {
        box->writing++;
        uv_queue_work(box->loop, &self->work, write_file, after_write);
    } else {
        box->batch_failed |= !stored;
        box->look_again |= !stored;
        box->in_transit--;
        discard(self);
    }
}

static void offer(parcel *self) {
    self->box->in_transit++;
    store_finish_match(self->box->store, &self->entry.result, self->entry.replay_file,
                       self->entry.replay_size, on_answer, self);
}

static void offer_entry(outbox *box, const spool_entry *entry, bool from_spool) {
    parcel *self = memory_new(sizeof *self);
    self->box = box;
    self->entry = *entry;
    self->from_spool = from_spool;
    self->work.data = self;
    offer(self);
}

static void offer_held(outbox *box) {
    while (box->held.first) {
        offer(list_take_first(&box->held));
    }
}

static void read_batch(uv_work_t *work) {
    outbox *box = work->data;
    box->batch_count = spool_read(box->folder.text, box->batch, BATCH);
}

static void after_read(uv_work_t *work, int status) {
    (void)status;
    outbox *box = work->data;
    box->look_again |= box->batch_count == BATCH;
    for (size_t i = 0; i < box->batch_count; i++) {
        box->draining++;
        offer_entry(box, &box->batch[i], true);
    }
    leave_batch(box);
}

static void retry_now(outbox *box) {
    if (!box->retry_timer) {
        return;
    }
    offer_held(box);
    if (!box->look_again || box->draining > 0) {
        return;
    }
    if (!store_is_ready(box->store)) {
        retry_later(box);
        return;
    }
    box->look_again = false;
    box->batch_failed = false;
    box->draining = 1;
    uv_queue_work(box->loop, &box->reading, read_batch, after_read);
}

outbox *outbox_new(uv_loop_t *loop, store *destination, const char *spool_folder, outbox_observer *observer,
                   void *context) {
    outbox *box = memory_new(sizeof *box);
    box->loop = loop;
    box->store = destination;
    TEXT_COPY(box->folder.text, spool_folder);
    box->observer = observer;
    box->context = context;
    box->retry_timer = handle_new_timer(loop, box);
    box->reading.data = box;
    box->look_again = true;
    retry_later(box);
    return box;
}

void outbox_put(outbox *box, const store_match *result, const buffer *replay_file) {
    spool_entry entry;
    spool_entry_make(&entry, result, replay_file);
    offer_entry(box, &entry, false);
}

bool outbox_is_idle(const outbox *box) {
    return box->in_transit == 0 && box->draining == 0;
}

bool outbox_is_empty(const outbox *box) {
    return outbox_is_idle(box) && !box->look_again && box->held.count == 0;
}

void outbox_reread(outbox *box) {
    box->look_again = true;
    box->caught_up = false;
    retry_now(box);
}

bool outbox_has_caught_up(const outbox *box) {
    return box->caught_up;
}

void outbox_stop(outbox *box) {
    handle_close(box->retry_timer);
    box->retry_timer = NULL;
    offer_held(box);
}

void outbox_free(outbox *box) {
    assert(!box->retry_timer && outbox_is_idle(box));
    while (box->held.first) {
        lose(list_take_first(&box->held));
    }
    free(box);
}
