#include "net/listener.h"

#include "base/handle.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    ACCEPTS_PER_TURN = 64,
    PAUSE_MS = 250,
};

struct net_listener {
    int descriptor;
    uv_poll_t *poll;
    uv_timer_t *pause;
    bool starved;
    net_accept_handler *on_accept;
    void *context;
};

bool net_address_parse(net_address *address, const char *text, failure *why) {
    const char *colon = strrchr(text, ':');
    int64_t port = 0;
    if (!colon || !text_to_number(colon + 1, 0, UINT16_MAX, &port)) {
        return FAIL(why, "\"%s\" is not HOST:PORT with a port from 0 to %d", text, UINT16_MAX);
    }
    bool bracketed = text[0] == '[' && colon[-1] == ']';
    const char *host = bracketed ? text + 1 : text;
    size_t length = (size_t)(colon - host) - bracketed;
    if (length == 0 || length >= sizeof address->host || (!bracketed && memchr(host, ':', length))) {
        return FAIL(why, "\"%s\" needs a host before its port, such as 127.0.0.1, 0.0.0.0 or [::1]", text);
    }
    *address = (net_address){.port = (int)port};
    memcpy(address->host, host, length);
    return true;
}

bool net_host_is_loopback(const char *host) {
    struct in_addr four;
    struct in6_addr six;
    return strcasecmp(host, "localhost") == 0 ||
           (uv_inet_pton(AF_INET, host, &four) == 0 &&
            ntohl(four.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET) ||
           (uv_inet_pton(AF_INET6, host, &six) == 0 && IN6_IS_ADDR_LOOPBACK(&six));
}

net_address_text net_address_format(const net_address *address) {
    net_address_text formatted;
    snprintf(formatted.text, sizeof formatted.text, strchr(address->host, ':') ? "[%s]:%d" : "%s:%d",
             address->host, address->port);
    return formatted;
}

/* The descriptor, or -1 with errno set. */
static int listen_at(const struct addrinfo *place) {
    int descriptor = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        return -1;
    }
    int on = 1;
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (bind(descriptor, place->ai_addr, place->ai_addrlen) != 0 || listen(descriptor, SOMAXCONN) != 0) {
        int error = errno;
        close(descriptor);
        errno = error;
        return -1;
    }
    return descriptor;
}

net_listener *net_listener_open(uv_loop_t *loop, const net_address *address, failure *why) {
    char port[16];
    snprintf(port, sizeof port, "%d", address->port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *places = NULL;
    int status = getaddrinfo(address->host, port, &wanted, &places);
    int descriptor = status == 0 ? listen_at(places) : -1;
    if (descriptor < 0) {
        const char *cause = errno == EADDRINUSE ? "the port is in use" : strerror(errno);
        failure_set(why, "cannot listen on %s: %s", net_address_format(address).text,
                    status == 0 ? cause : gai_strerror(status));
    }
    uv_freeaddrinfo(places);
    if (descriptor < 0) {
        return NULL;
    }
    net_listener *listener = memory_new(sizeof *listener);
    listener->descriptor = descriptor;
    listener->poll = handle_new_poll(loop, descriptor, listener);
    listener->pause = handle_new_timer(loop, listener);
    return listener;
}

static void resume(uv_timer_t *timer) {
    net_listener *listener = timer->data;
    net_listener_start(listener, listener->on_accept, listener->context);
}

/* The connection stays in the kernel's queue, so polling on would spin. */
static void pause_accepting(net_listener *listener, int error) {
    if (!listener->starved) {
        log_warning("cannot accept connections for now: %s", strerror(error));
    }
    listener->starved = true;
    uv_poll_stop(listener->poll);
    uv_timer_start(listener->pause, resume, PAUSE_MS, 0);
}

static void accept_some(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    net_listener *listener = poll->data;
    for (int i = 0; i < ACCEPTS_PER_TURN; i++) {
        int descriptor = accept4(listener->descriptor, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (descriptor < 0) {
            if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM) {
                pause_accepting(listener, errno);
            }
            return;
        }
        listener->starved = false;
        listener->on_accept(listener->context, descriptor);
    }
}

void net_listener_start(net_listener *listener, net_accept_handler *on_accept, void *context) {
    listener->on_accept = on_accept;
    listener->context = context;
    uv_poll_start(listener->poll, UV_READABLE, accept_some);
}

void net_listener_close(net_listener *listener) {
    if (!listener) {
        return;
    }
    handle_close(listener->poll);
    handle_close(listener->pause);
    close(listener->descriptor);
    free(listener);
}

net_address net_listener_address(const net_listener *listener) {
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    net_address address = {0};
    char port[16] = "";
    getsockname(listener->descriptor, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, address.host, sizeof address.host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    address.port = (int)strtol(port, NULL, 10);
    return address;
}
