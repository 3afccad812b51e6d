/* Whom the operator's settings trust: proxies to name their clients, and other sites' pages. */
#pragma once

#include "base/buffer.h"
#include "net/ip.h"
#include "node/settings/options.h"

/* For the table of options. */
bool trust_check_proxy(const char *word, failure *why);

/* A proxy_test, whose context is the node_options. */
bool trust_is_proxy(const void *options, const net_ip *address);

/* Beyond the request's own host. */
bool trust_allows_origin(const node_options *options, const char *origin);

/* Appends each allowed origin, with a space before it. */
void trust_list_origins(const node_options *options, buffer *text);
