#include "node/shared/request_line.h"

#include "hall/record.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum {
    MAX_WORKER_DIGITS = 2
};

typedef struct cursor {
    const char *next;
    size_t left;
    bool ran_out; /* while what there was still matched */
} cursor;

static bool skip(cursor *at, const char *expected) {
    size_t length = strlen(expected);
    if (memcmp(at->next, expected, length < at->left ? length : at->left) != 0) {
        return false;
    }
    if (length > at->left) {
        at->ran_out = true;
        return false;
    }
    at->next += length;
    at->left -= length;
    return true;
}

static bool skip_number(cursor *at, int *number) {
    int digits = 0;
    for (; digits < MAX_WORKER_DIGITS && at->left > 0 && isdigit((unsigned char)*at->next); digits++) {
        *number = *number * 10 + (*at->next++ - '0');
        at->left--;
    }
    at->ran_out = at->left == 0;
    return digits > 0;
}

uint64_t request_line_match_key(const char *id) {
    uint64_t key;
    memcpy(&key, id, sizeof key);
    return key;
}

route request_line_route(const char *bytes, size_t size, const char *node_name) {
    cursor watch = {bytes, size};
    if (skip(&watch, "GET /" MATCH_WATCH_PATH)) {
        return watch.left < sizeof(uint64_t)
                   ? (route){ROUTE_UNDECIDED}
                   : (route){ROUTE_WATCH, .match_key = request_line_match_key(watch.next)};
    }
    cursor at = {bytes, size};
    int worker = 0;
    if (skip(&at, "GET /ws")) {
        if (skip(&at, " ") || skip(&at, "?")) {
            return (route){ROUTE_LOBBY};
        }
        if (skip(&at, "/") && skip(&at, node_name) && skip(&at, "/") && skip_number(&at, &worker) &&
            skip(&at, "/")) {
            return (route){ROUTE_WORKER, worker};
        }
    }
    return (route){at.ran_out || watch.ran_out ? ROUTE_UNDECIDED : ROUTE_ANYWHERE};
}
