#include "node/admin/gate.h"

#include "base/digest.h"

#include <sodium.h>
#include <string.h>
#include <strings.h>

#define SCHEME "Bearer "

enum {
    HEADER_BYTES = 512
};

static bool is_from_another_site(const net_request *request) {
    char site[HEADER_BYTES];
    return net_request_has_origin(request) ||
           (net_request_header(request, NET_HEADER_FETCH_SITE, site, sizeof site) &&
            strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0);
}

/* A site can point its own name at 127.0.0.1, and its pages are then of the same origin as ours. But their
 * requests still carry that name. Only a client that is no browser sends no Host. */
static bool names_loopback(const net_request *request) {
    char host[HEADER_BYTES];
    if (!net_request_header(request, NET_HEADER_HOST, host, sizeof host)) {
        return true;
    }
    bool is_ipv6 = host[0] == '[';
    host[strcspn(host, is_ipv6 ? "]" : ":")] = '\0';
    return net_host_is_loopback(host + is_ipv6);
}

/* By their digests, so that the time taken tells nothing of the token's length either. */
static bool has_token(const net_request *request, const char *token) {
    char header[HEADER_BYTES];
    net_request_header(request, NET_HEADER_AUTHORIZATION, header, sizeof header);
    if (!token[0] || strncasecmp(header, SCHEME, strlen(SCHEME)) != 0) {
        return false;
    }
    const char *given = header + strlen(SCHEME);
    digest theirs = digest_of(given, strlen(given));
    digest ours = digest_of(token, strlen(token));
    return sodium_memcmp(theirs.hex, ours.hex, sizeof ours.hex) == 0;
}

bool admin_gate_admits(board *shared, net_request *request, admin_access access) {
    const node_options *options = &shared->options;
    bool needs_token = options->admin_token[0] || !net_host_is_loopback(options->admin_listen.host);
    metrics *counts = board_supervisor_block(shared);
    if (!needs_token && !names_loopback(request)) {
        metrics_refuse(counts, REFUSAL_ADMIN_FOREIGN);
        net_respond_error(request, HTTP_FORBIDDEN, "bad_host",
                          "ask for localhost or 127.0.0.1; to use another name, set admin_token");
    } else if (access != ADMIN_PAGE && is_from_another_site(request)) {
        metrics_refuse(counts, REFUSAL_ADMIN_FOREIGN);
        net_respond_error(request, HTTP_FORBIDDEN, "from_browser", "a web page may not use the admin port");
    } else if (access == ADMIN_PRIVATE && needs_token && !has_token(request, options->admin_token)) {
        metrics_refuse(counts, REFUSAL_ADMIN_TOKEN);
        net_respond_error(request, HTTP_UNAUTHORIZED, "bad_token", "the admin token is missing or wrong");
    } else {
        return true;
    }
    return false;
}
