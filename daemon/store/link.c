#include "store/link.h"

#include "base/handle.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/adapter.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    FIRST_PAUSE_MS = 20,
    LONGEST_PAUSE_MS = 1000,
    WATCH_MS = 1000,
};

typedef enum link_phase {
    LINK_PAUSED,
    LINK_CONNECTING,
    LINK_UP,
    LINK_DROPPING,
    LINK_CLOSED,
} link_phase;

struct store_link {
    uv_loop_t *loop;
    store_address address;
    char channel[128];
    store_link_handlers handlers;

    link_phase phase;
    uv_timer_t *timer; /* ends a pause, finishes a drop, or watches for a stall */
    uv_getaddrinfo_t *lookup;
    redisAsyncContext *redis;
    unsigned failures; /* in a row */
    int pending;
    int silent_ms; /* counted in turns of the watch, so that a stall of our own is not blamed on Redis */
    store_trouble trouble;
    failure cause;
};

typedef struct call {
    store_link *link;
    store_reply_handler *on_reply;
    void *context;
} call;

static void begin_attempt(uv_timer_t *timer);

static void release_connection(store_link *link) {
    if (link->lookup) {
        link->lookup->data = NULL;
        uv_cancel((uv_req_t *)link->lookup);
        link->lookup = NULL;
    }
    redisAsyncContext *redis = link->redis;
    link->redis = NULL;
    if (redis) {
        redisAsyncFree(redis);
    }
}

static void finish_drop(uv_timer_t *timer) {
    store_link *link = timer->data;
    release_connection(link);
    uint64_t pause_ms = FIRST_PAUSE_MS;
    for (unsigned i = 0; i < link->failures && pause_ms < LONGEST_PAUSE_MS; i++) {
        pause_ms = pause_ms * 2 < LONGEST_PAUSE_MS ? pause_ms * 2 : LONGEST_PAUSE_MS;
    }
    uint64_t jitter_ms = uv_hrtime() % (pause_ms / 2);
    link->failures++;
    link->phase = LINK_PAUSED;
    uv_timer_start(timer, begin_attempt, pause_ms - jitter_ms, 0);
    link->handlers.on_down(link->handlers.context, link->trouble, link->cause.text);
}

/* The rest happens from the timer, because this may be called from deep inside hiredis. */
void store_link_drop(store_link *link, store_trouble trouble, const char *cause) {
    if (link->phase != LINK_CONNECTING && link->phase != LINK_UP) {
        return;
    }
    link->phase = LINK_DROPPING;
    link->trouble = trouble;
    failure_set(&link->cause, "%s", cause);
    uv_timer_start(link->timer, finish_drop, 0, 0);
}

static void on_lost(const redisAsyncContext *redis, int status) {
    (void)status;
    store_link *link = redis->data;
    link->redis = NULL; /* hiredis frees it */
    const char *cause = redis->c.err ? redis->c.errstr : "the connection closed";
    /* hiredis reports a refused SUBSCRIBE only as the cause of a disconnection. */
    store_link_drop(link, text_after(cause, "NOPERM") ? STORE_REFUSED : STORE_UNREACHABLE, cause);
}

static void on_connect(const redisAsyncContext *redis, int status) {
    if (status != REDIS_OK) {
        on_lost(redis, status);
    }
}

static void on_call_reply(redisAsyncContext *redis, void *reply, void *context) {
    (void)redis;
    call finished = *(call *)context;
    free(context);
    finished.link->pending--;
    finished.link->silent_ms = 0;
    finished.on_reply(finished.context, reply);
}

static void transmit(store_link *link, store_command head, const store_command *tail, call made) {
    buffer wire = {0};
    buffer_printf(&wire, "*%d\r\n", head.count + (tail ? tail->count : 0));
    buffer_append(&wire, head.encoded.data, head.encoded.size);
    if (tail) {
        buffer_append(&wire, tail->encoded.data, tail->encoded.size);
    }
    call *kept = memory_new(sizeof *kept);
    *kept = made;
    link->pending++;
    int status = redisAsyncFormattedCommand(link->redis, on_call_reply, kept, (char *)wire.data, wire.size);
    buffer_free(&wire);
    buffer_free(&head.encoded);
    if (status != REDIS_OK) {
        on_call_reply(link->redis, NULL, kept);
    }
}

void store_link_send(store_link *link, store_command head, const store_command *tail,
                     store_reply_handler *on_reply, void *context) {
    if (link->phase != LINK_UP || link->pending >= STORE_MAX_PENDING) {
        buffer_free(&head.encoded);
        on_reply(context, NULL);
        return;
    }
    transmit(link, head, tail, (call){link, on_reply, context});
}

static void come_up(store_link *link) {
    link->phase = LINK_UP;
    link->handlers.on_up(link->handlers.context);
}

static void on_channel_reply(redisAsyncContext *redis, void *untyped, void *context) {
    (void)redis;
    store_link *link = context;
    const redisReply *reply = untyped;
    if (!reply || reply->type != REDIS_REPLY_ARRAY || reply->elements != 3) {
        return;
    }
    const redisReply *payload = reply->element[2];
    if (payload->type == REDIS_REPLY_STRING) {
        link->handlers.on_published(link->handlers.context, payload->str, payload->len);
    } else if (link->phase == LINK_CONNECTING) {
        come_up(link);
    }
}

static void check_greeting(void *context, const redisReply *reply) {
    if (reply && reply->type == REDIS_REPLY_ERROR) {
        /* A Redis that lacks AUTH quotes the command's arguments, password and all. */
        const char *cause =
            text_after(reply->str, "ERR unknown command") ? "ERR unknown command" : reply->str;
        store_link_drop(context, text_after(cause, "LOADING") ? STORE_LOADING : STORE_REFUSED, cause);
    }
}

static void finish_greeting(void *context, const redisReply *reply) {
    store_link *link = context;
    check_greeting(link, reply);
    if (!reply || link->phase != LINK_CONNECTING) {
        return;
    }
    if (link->channel[0]) {
        redisAsyncCommand(link->redis, on_channel_reply, link, "SUBSCRIBE %s", link->channel);
    } else {
        come_up(link);
    }
}

static void greet(store_link *link) {
    const store_address *address = &link->address;
    call checked = {link, check_greeting, link};
    if (address->user[0]) {
        transmit(link, COMMAND("AUTH", address->user, address->password), NULL, checked);
    } else if (address->password[0]) {
        transmit(link, COMMAND("AUTH", address->password), NULL, checked);
    }
    if (address->database != 0) {
        store_command select = COMMAND("SELECT");
        command_add_number(&select, address->database);
        transmit(link, select, NULL, checked);
    }
    transmit(link, COMMAND("PING"), NULL, (call){link, finish_greeting, link});
}

static void use_connection(store_link *link, redisAsyncContext *redis) {
    link->redis = redis;
    if (!redis || redis->err) {
        store_link_drop(link, STORE_UNREACHABLE, redis ? redis->errstr : "out of memory");
        return;
    }
    redis->data = link;
    fcntl(redis->c.fd, F_SETFD, FD_CLOEXEC);
    if (!link->address.socket.text[0]) {
        redisEnableKeepAlive(&redis->c);
    }
    store_adapter_attach(redis, link->loop);
    redisAsyncSetConnectCallback(redis, on_connect);
    redisAsyncSetDisconnectCallback(redis, on_lost);
    greet(link);
}

/* A socket's address holds about 100 bytes, so a longer path is reached through its open folder. */
static redisAsyncContext *connect_socket(const file_path *path) {
    if (strlen(path->text) < sizeof((struct sockaddr_un){0}).sun_path) {
        return redisAsyncConnectUnix(path->text);
    }
    file_path folder_path = *path;
    char *slash = strrchr(folder_path.text, '/');
    *slash = 0;
    int folder = open(folder_path.text, O_PATH | O_DIRECTORY | O_CLOEXEC);
    buffer short_path = {0};
    buffer_printf(&short_path, "/proc/self/fd/%d/%s", folder, slash + 1);
    redisAsyncContext *redis = redisAsyncConnectUnix((char *)short_path.data);
    buffer_free(&short_path);
    if (folder >= 0) {
        close(folder);
    }
    return redis;
}

/* A name often has an IPv6 address that Redis does not listen on, so IPv4 is preferred, as in hiredis. */
static const struct addrinfo *choose_place(const struct addrinfo *places) {
    for (const struct addrinfo *place = places; place; place = place->ai_next) {
        if (place->ai_family == AF_INET) {
            return place;
        }
    }
    return places;
}

static void on_resolved(uv_getaddrinfo_t *lookup, int status, struct addrinfo *places) {
    store_link *link = lookup->data;
    free(lookup);
    if (link) {
        link->lookup = NULL;
    }
    if (link && status != 0) {
        store_link_drop(link, STORE_UNREACHABLE, uv_strerror(status));
    } else if (link && link->phase == LINK_CONNECTING) {
        const struct addrinfo *place = choose_place(places);
        char number[NI_MAXHOST] = "";
        getnameinfo(place->ai_addr, place->ai_addrlen, number, sizeof number, NULL, 0, NI_NUMERICHOST);
        use_connection(link, redisAsyncConnect(number, link->address.port));
    }
    uv_freeaddrinfo(places);
}

static void ignore_reply(void *context, const redisReply *reply) {
    (void)context;
    (void)reply;
}

static void watch(uv_timer_t *timer) {
    store_link *link = timer->data;
    bool waiting = link->pending > 0 || link->phase == LINK_CONNECTING;
    link->silent_ms = waiting ? link->silent_ms + WATCH_MS : 0;
    if (link->silent_ms >= STORE_TIMEOUT_MS) {
        store_link_drop(link, STORE_UNREACHABLE, "it did not answer in time");
    } else if (link->phase == LINK_UP) {
        link->failures = 0; /* only now, so that a link which fails straight after its greeting backs off */
        if (!waiting && !link->channel[0]) {
            /* Otherwise an idle node would call a frozen Redis connected. */
            store_link_send(link, COMMAND("PING"), NULL, ignore_reply, NULL);
        }
    }
}

static void begin_attempt(uv_timer_t *timer) {
    store_link *link = timer->data;
    link->phase = LINK_CONNECTING;
    link->silent_ms = 0;
    uv_timer_start(timer, watch, WATCH_MS, WATCH_MS);
    if (link->address.socket.text[0]) {
        use_connection(link, connect_socket(&link->address.socket));
        return;
    }
    link->lookup = memory_new(sizeof *link->lookup);
    link->lookup->data = link;
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM};
    int status = uv_getaddrinfo(link->loop, link->lookup, on_resolved, link->address.host, NULL, &wanted);
    if (status != 0) {
        on_resolved(link->lookup, status, NULL);
    }
}

store_link *store_link_open(uv_loop_t *loop, const store_address *address, const char *channel,
                            const store_link_handlers *handlers) {
    store_link *link = memory_new(sizeof *link);
    link->loop = loop;
    link->address = *address;
    link->handlers = *handlers;
    TEXT_COPY(link->channel, channel ? channel : "");
    link->timer = handle_new_timer(loop, link);
    uv_timer_start(link->timer, begin_attempt, 0, 0);
    return link;
}

void store_link_close(store_link *link) {
    link->phase = LINK_CLOSED;
    release_connection(link);
    handle_close(link->timer);
    free(link);
}

bool store_link_is_up(const store_link *link) {
    return link->phase == LINK_UP;
}

redisAsyncContext *store_link_connection(const store_link *link) {
    return link->phase == LINK_UP ? link->redis : NULL;
}
