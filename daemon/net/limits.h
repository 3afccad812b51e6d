/* What one WebSocket may do. Plain data, which may be rewritten while a server reads it. */
#pragma once

#include <stdint.h>

enum {
    NET_BURST_SECONDS = 4 /* this many seconds' messages may come at once */
};

typedef struct net_limits {
    int64_t message_bytes;
    int64_t messages_per_second;
    int64_t queued_bytes;      /* beyond what the kernel holds; one more is NET_FAULT_SLOW_READER */
    int64_t handshake_seconds; /* until its first message */
    int64_t ping_seconds;      /* between two looks at whether it is silent */
} net_limits;
