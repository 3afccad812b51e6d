/* A listening TCP socket. We own it, not libwebsockets, which hides a failure to bind. */
#pragma once

#include "base/failure.h"

#include <uv.h>

typedef struct net_address {
    char host[256]; /* a name or a number; an IPv6 one without its brackets */
    int port;       /* 0: any that is free */
} net_address;

typedef struct net_address_text {
    char text[272];
} net_address_text;

/* HOST:PORT, or [IPV6]:PORT. */
bool net_address_parse(net_address *address, const char *text, failure *why);
net_address_text net_address_format(const net_address *address);

/* "localhost", or a loopback address in numbers. No name is resolved. */
bool net_host_is_loopback(const char *host);

typedef struct net_listener net_listener;

/* The descriptor is the handler's: non-blocking, and closed on exec. */
typedef void net_accept_handler(void *context, int descriptor);

/* Resolves a name, so it may block. Connections wait in the kernel until net_listener_start. */
net_listener *net_listener_open(uv_loop_t *loop, const net_address *address, failure *why);
void net_listener_start(net_listener *listener, net_accept_handler *on_accept, void *context);
void net_listener_close(net_listener *listener);

/* In numbers, and with the port that was chosen. */
net_address net_listener_address(const net_listener *listener);
