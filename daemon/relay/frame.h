/* What a match's worker publishes for its relays (docs/relays.md). A frame is msgpack values end to end:
 * the head [version, stream, sequence, is_opening], and then messages of the wire protocol. */
#pragma once

#include "proto/messages.h"
#include "proto/reader.h"

enum {
    FRAME_VERSION = 1,
    FRAME_STREAM_LENGTH = 10,
};

typedef struct frame_head {
    char stream[FRAME_STREAM_LENGTH + 1]; /* random, and new with each feed */
    uint32_t sequence;                    /* one more than the last; an opening repeats the last */
    bool is_opening;                      /* it holds all that a relay needs to begin */
} frame_head;

void frame_write_head(const frame_head *head, buffer *frame);

/* These take untrusted bytes. A message's `bytes` point into the frame. */
bool frame_read_head(reader *frame, frame_head *head, failure *why);
bool frame_read_message(reader *frame, proto_server_message *message, proto_binary *bytes, failure *why);
