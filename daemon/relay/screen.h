/* Shows one match to this worker's viewers of it, from the frames of its feed. To them it is the match: it
 * speaks the match's protocol, through the same kind of host. It knows no Redis and no clock. */
#pragma once

#include "match/match.h"

typedef struct screen screen;
typedef struct screen_viewer screen_viewer;

enum {
    SCREEN_SLACK_TICKS = 12,       /* with more than these waiting, it plays two updates a beat */
    SCREEN_HALT_MS = 1000,         /* without a frame: viewers are told that the clock has stopped */
    SCREEN_GREETINGS_A_BEAT = 128, /* to viewers who waited for an opening */
};

screen *screen_new(const match_host *host, int64_t now_ns);

/* It must have no viewer left. */
void screen_free(screen *self);

/* Takes untrusted bytes. A failure means that the screen was in step, or was about to be, and now needs an
 * opening. */
bool screen_take_frame(screen *self, const uint8_t *bytes, size_t size, int64_t now_ns, failure *why);

/* Call 60 times a second. Fails likewise. */
bool screen_beat(screen *self, int64_t now_ns, failure *why);

/* Dismisses every viewer with this fatal error. */
void screen_clear(screen *self, const char *code, const char *text);

typedef struct screen_summary {
    const char *stream; /* that it is in step with; NULL while it needs an opening */
    int32_t connections;
    int32_t viewers;  /* those that have sent `join` */
    int64_t heard_ns; /* of the last frame that it could use, or of its making */
    bool has_picture;
    bool has_backlog;
    bool has_ended; /* every viewer has had `end` and been dismissed, and no more may attach */
} screen_summary;

screen_summary screen_summarize(const screen *self);

/* As match_attach_spectator, match_receive and match_detach. */
screen_viewer *screen_attach(screen *self, void *connection);
void screen_receive(screen_viewer *viewer, const uint8_t *bytes, size_t size, int64_t now_ns);
void screen_detach(screen_viewer *viewer);
