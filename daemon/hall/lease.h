/* The worker's lease, and the journal that each renewal of it carries. One renewal is under way at a time,
 * and it holds all that the store has not acknowledged, so the journal never has a gap. */
#pragma once

#include "hall/internal.h"

/* Now, or as soon as the one under way has been answered. */
void lease_renew(hall *self);

/* The same, but with only those matches in which a round has ended. */
void lease_flush_urgent(hall *self);

/* Renews it if no beat has. */
void lease_tend(hall *self);

/* Has every match written to the store again, which says whether it is still this worker's. */
void lease_doubt(hall *self);

/* For when what the worker can take has changed. */
void lease_publish_profile(hall *self);

/* Writes a running match to the store whole. If it has been taken over, it is removed later. */
void lease_confirm(hall *self, entry *live);

/* The store has all that the call carried. */
void lease_note_saved(entry *live, const entry_call *call);

void lease_fence(hall *self, entry *lost);
