/* One match's stream, as its own worker publishes it for all who relay it: a frame every six ticks, for as
 * long as any of them keeps asking. It knows no Redis and no clock. */
#pragma once

#include "match/match.h"
#include "relay/frame.h"

typedef struct feed feed;

enum {
    FEED_TEND_MS = 100,     /* between calls of feed_tend, and the least between two openings */
    FEED_EXPIRY_MS = 3000,  /* a relay that has not asked for this long is forgotten, with its viewers */
    FEED_MAX_RELAYS = 1024, /* any more get the frames, but their viewers are not counted */
    FEED_RELAY_NAME_BYTES = 64,
};

/* The bytes last only for the call. It must not call the feed or the match. */
typedef void feed_publisher(void *context, const frame_head *head, const buffer *frame);

typedef struct feed_request {
    const char *relay;  /* who asks */
    const char *stream; /* that it is in step with; any other text earns an opening */
    int32_t viewers;
} feed_request;

/* The match must be live. `stream` is a name that no feed of this match has had. */
feed *feed_new(match *live, const char *stream, feed_publisher *publish, void *context, int64_t now_ns);
void feed_free(feed *self, int64_t now_ns);

void feed_hear(feed *self, const feed_request *request, int64_t now_ns);
void feed_forget(feed *self, const char *relay);
void feed_tend(feed *self, int64_t now_ns);

/* False once the match has ended or moved, or nobody is left to listen. Then only feed_free may follow. */
bool feed_is_needed(const feed *self);
