/* What screen.c and screen_viewer.c share. Nothing else includes this. */
#pragma once

#include "match/gallery.h"
#include "relay/mirror.h"
#include "relay/screen.h"

struct screen {
    const match_host *host;
    mirror *mirror; /* NULL until the first opening */
    bool is_in_step;
    bool is_halted;
    bool has_ended;
    int64_t heard_ns;
    size_t longest_log_bytes; /* of its earlier mirrors */

    /* A viewer is in one of these three. */
    list arrivals; /* have not sent `join` */
    list ungreeted;
    gallery gallery;

    list recallers;
    uint32_t beats;
    int32_t quiet_beats; /* since viewers had an update or a `presence` */
    uint32_t presence_revision;
    buffer outgoing;
};

static inline buffer *screen_draft(screen *self) {
    self->outgoing.size = 0;
    return &self->outgoing;
}

static inline int32_t screen_count_viewers(const screen *self) {
    return self->gallery.size + (int32_t)self->ungreeted.count;
}

/* Greets the next few of those who wait, if there is a mirror. */
void screen_greet_waiting(screen *self, int64_t now_ns);

/* Has everybody in the gallery wait to be greeted again. */
void screen_empty_gallery(screen *self);

/* Sends every viewer its last message. `code` is that of an `error`, or NULL for an `end`. */
void screen_dismiss_all(screen *self, const buffer *message, const char *code);
