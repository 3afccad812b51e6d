/* What a relay mails to the worker of its match: "watch MATCH RELAY VIEWERS STREAM", where STREAM is "-"
 * while it needs an opening, and "unwatch MATCH RELAY". Later versions may add words at the end. */
#pragma once

#include "relay/feed.h"

enum {
    RELAY_MAIL_BYTES = 256
};

typedef struct relay_mail {
    bool is_leaving;
    char match[PROTO_MAX_MATCH_ID_BYTES + 1];
    char relay[FEED_RELAY_NAME_BYTES];
    int32_t viewers;
    char stream[FRAME_STREAM_LENGTH + 1]; /* may be empty when written */
} relay_mail;

void relay_mail_write(const relay_mail *mail, char text[RELAY_MAIL_BYTES]);

/* Takes untrusted bytes. False for any other mail. */
bool relay_mail_read(relay_mail *mail, const char *bytes, size_t size);
