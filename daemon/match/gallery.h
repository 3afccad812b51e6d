/* The stream to viewers who hold no seat: encoded once for them all, and sent to a share of them on each
 * beat, so that a crowd costs every tick the same. A match has one gallery, and so has each relay of it. */
#pragma once

#include "match/recipient.h"
#include "match/timeline.h"

/* Viewers who all get the same bytes. */
typedef struct audience audience;

typedef enum audience_kind {
    AUDIENCE_BATCHED,
    AUDIENCE_EVERY_TICK,
    AUDIENCE_KINDS
} audience_kind;

/* A zeroed one is empty, and an empty one owns nothing. */
typedef struct gallery {
    audience *audiences[AUDIENCE_KINDS]; /* NULL while empty */
    int32_t size;
} gallery;

/* Sends the snapshot that the next batch starts from. */
void gallery_admit(gallery *self, recipient *viewer, const timeline_view *present);
void gallery_release(gallery *self, recipient *viewer);

/* Call on every beat, after at most one step. `presence` goes to those who have not had its revision. */
void gallery_beat(gallery *self, const timeline_view *present, const buffer *presence, uint32_t revision);

/* Brings every viewer to the present, backed up or not. */
void gallery_flush(gallery *self, const timeline_view *present);

/* To all, backed up or not. */
void gallery_broadcast(const gallery *self, const buffer *message);

/* Any one of its viewers, or NULL. */
recipient *gallery_any(const gallery *self);
