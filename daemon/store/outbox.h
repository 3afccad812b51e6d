/* Sees each result into the store. One that Redis does not take goes to the spool, and is offered again
 * every second, also after a restart. If the disk fails too, it is held in memory. */
#pragma once

#include "store/matches.h"

typedef struct outbox outbox;

enum {
    OUTBOX_MAX_HELD = 10000 /* in memory; past this a result is logged as lost */
};

typedef enum outbox_event {
    OUTBOX_STORED,
    OUTBOX_STALE,
    OUTBOX_SPOOLED,
    OUTBOX_LOST,
} outbox_event;

typedef void outbox_observer(void *context, outbox_event event);

outbox *outbox_new(uv_loop_t *loop, store *destination, const char *spool_folder, outbox_observer *observer,
                   void *context);

/* Copies what it is given. */
void outbox_put(outbox *box, const store_match *result, const buffer *replay_file);

/* Whether every result that was put is in Redis or on the disk, or is being held for want of either. */
bool outbox_is_idle(const outbox *box);

/* Whether no result is on its way or waiting, as far as this process knows. */
bool outbox_is_empty(const outbox *box);

/* Looks at the spool again, which a process that has died may have added to. */
void outbox_reread(outbox *box);

/* Whether all that was in the spool or on its way there, when it was made or at outbox_reread, has been
 * offered. */
bool outbox_has_caught_up(const outbox *box);

/* Begins no more work, after one last try for what is held. Once it is idle, it may be freed. */
void outbox_stop(outbox *box);
void outbox_free(outbox *box);
