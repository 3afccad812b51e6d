#include "net/origin.h"

#include <string.h>
#include <strings.h>

#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]"

typedef struct scheme {
    const char *prefix;
    const char *default_port;
} scheme;

static const scheme http = {"http://", ":80"};
static const scheme https = {"https://", ":443"};

static const scheme *scheme_of(const char *url) {
    if (strncasecmp(url, http.prefix, strlen(http.prefix)) == 0) {
        return &http;
    }
    return strncasecmp(url, https.prefix, strlen(https.prefix)) == 0 ? &https : NULL;
}

/* Up to any path, and without a port that goes without saying. */
static size_t host_length(const char *host, const scheme *kind) {
    size_t length = strcspn(host, "/");
    size_t port = strlen(kind->default_port);
    return length > port && memcmp(host + length - port, kind->default_port, port) == 0 ? length - port
                                                                                        : length;
}

bool net_origin_check(const char *text, failure *why) {
    const scheme *kind = scheme_of(text);
    const char *host = kind ? text + strlen(kind->prefix) : "";
    size_t length = strspn(host, HOST_CHARACTERS);
    return strcmp(text, "*") == 0 || (length > 0 && (!host[length] || strcmp(host + length, "/") == 0)) ||
           FAIL(why, "it must look like https://HOST or http://HOST:PORT, with no path; or be * for any");
}

bool net_origin_is_host(const char *origin, const char *host) {
    const scheme *kind = scheme_of(origin);
    if (!kind) {
        return false;
    }
    const char *own = origin + strlen(kind->prefix);
    size_t length = host_length(own, kind);
    return length > 0 && length == host_length(host, kind) && strncasecmp(own, host, length) == 0;
}

bool net_origin_is_url(const char *origin, const char *url) {
    const scheme *kind = scheme_of(url);
    return strcmp(url, "*") == 0 ||
           (kind && kind == scheme_of(origin) && net_origin_is_host(origin, url + strlen(kind->prefix)));
}
