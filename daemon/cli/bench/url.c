/* Where the service is, from the --url flag. */
#include "cli/bench/link.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum {
    PLAIN_PORT = 80,
    SECURE_PORT = 443,
};

/* What follows the scheme, or NULL. */
static const char *parse_scheme(bench_service *service, const char *url) {
    static const struct {
        const char *start;
        bool secure;
    } schemes[] = {{"http://", false}, {"https://", true}, {"ws://", false}, {"wss://", true}};
    for (size_t index = 0; index < COUNT_OF(schemes); index++) {
        size_t length = strlen(schemes[index].start);
        if (strncasecmp(url, schemes[index].start, length) == 0) {
            service->secure = schemes[index].secure;
            return url + length;
        }
    }
    return NULL;
}

static bool parse_port(bench_service *service, const char *after_host, failure *why) {
    if (after_host[0] == '\0') {
        service->port = service->secure ? SECURE_PORT : PLAIN_PORT;
        return true;
    }
    int64_t port;
    if (after_host[0] != ':' || !text_to_number(after_host + 1, 1, UINT16_MAX, &port)) {
        return FAIL(why, "its port must be a number from 1 to %d", UINT16_MAX);
    }
    service->port = (int)port;
    return true;
}

static bool parse_authority(bench_service *service, failure *why) {
    bool bracketed = service->authority[0] == '[';
    const char *host = service->authority + bracketed;
    size_t length = strcspn(host, bracketed ? "]" : ":");
    if (length == 0 || (bracketed && host[length] != ']')) {
        return FAIL(why, "it names no host");
    }
    snprintf(service->host, sizeof service->host, "%.*s", (int)length, host);
    return parse_port(service, host + length + bracketed, why);
}

bool bench_service_parse(bench_service *service, const char *url, failure *why) {
    *service = (bench_service){0};
    if (strlen(url) >= BENCH_URL_PART_BYTES) {
        return FAIL(why, "it is longer than %d bytes", BENCH_URL_PART_BYTES - 1);
    }
    const char *authority = parse_scheme(service, url);
    if (!authority) {
        return FAIL(why, "it must start with http:// or https://");
    }
    if (strpbrk(authority, "?#@ \t\r\n")) {
        return FAIL(why, "it must have only a host, a port and a path");
    }
    size_t length = strcspn(authority, "/");
    snprintf(service->authority, sizeof service->authority, "%.*s", (int)length, authority);
    const char *path = authority + length;
    snprintf(service->prefix, sizeof service->prefix, "%s%s", path, text_ends_with(path, "/") ? "" : "/");
    return parse_authority(service, why);
}
