/* What the supervisor reads in a request's line and headers before a worker gets them. All of these take
 * untrusted bytes, with no final zero. */
#pragma once

#include "net/ip.h"

#include <stddef.h>

enum {
    REQUEST_HEAD_MAX_BYTES = 16384
};

typedef enum head_state {
    HEAD_PARTIAL,
    HEAD_WHOLE,
    HEAD_MALFORMED, /* no more bytes could make it HTTP */
    HEAD_TOO_LARGE,
} head_state;

typedef struct request_head {
    head_state state;
    const char *bytes; /* the caller's */
    size_t size;       /* up to and with the empty line, once it is whole */
} request_head;

request_head request_head_scan(const char *bytes, size_t size);

bool request_head_is_forwarded(const request_head *whole);

typedef bool proxy_test(const void *context, const net_ip *address);

/* Who sent a request that came from `peer`. X-Forwarded-For is followed from its end for as long as the one
 * who wrote the entry is a proxy: all before that is the sender's own invention. */
net_ip request_head_sender(const request_head *whole, net_ip peer, proxy_test *is_proxy, const void *context);
