#include "node/crew/request_head.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define FORWARDED_FOR "x-forwarded-for:"

enum {
    MAX_METHOD_BYTES = 16,
    ENTRY_BYTES = 64,
    MAX_HOPS = 16,
};

typedef struct span {
    const char *start;
    size_t size;
} span;

static bool begins_with_method(const char *bytes, size_t size) {
    size_t letters = 0;
    while (letters < size && letters <= MAX_METHOD_BYTES && isupper((unsigned char)bytes[letters])) {
        letters++;
    }
    return letters <= MAX_METHOD_BYTES && (letters == size || (letters > 0 && bytes[letters] == ' '));
}

request_head request_head_scan(const char *bytes, size_t size) {
    if (!begins_with_method(bytes, size)) {
        return (request_head){HEAD_MALFORMED};
    }
    for (size_t at = 0, line = 0; at < size && at < REQUEST_HEAD_MAX_BYTES; at++) {
        unsigned char byte = (unsigned char)bytes[at];
        if (byte == '\n') {
            if (at == line || (at == line + 1 && bytes[line] == '\r')) {
                return (request_head){HEAD_WHOLE, bytes, at + 1};
            }
            line = at + 1;
        } else if (byte < ' ' && byte != '\r' && byte != '\t') {
            return (request_head){HEAD_MALFORMED};
        }
    }
    return (request_head){size < REQUEST_HEAD_MAX_BYTES ? HEAD_PARTIAL : HEAD_TOO_LARGE};
}

/* Cuts off and gives what follows the last separator, or else all of it. */
static span take_last(span *text, char separator) {
    const char *mark = memrchr(text->start, separator, text->size);
    const char *start = mark ? mark + 1 : text->start;
    span last = {start, (size_t)(text->start + text->size - start)};
    text->size = mark ? (size_t)(mark - text->start) : 0;
    return last;
}

static bool take_last_list(span *lines, span *list) {
    const size_t name = strlen(FORWARDED_FOR);
    while (lines->size > 0) {
        span line = take_last(lines, '\n');
        if (line.size >= name && strncasecmp(line.start, FORWARDED_FOR, name) == 0) {
            *list = (span){line.start + name, line.size - name};
            return true;
        }
    }
    return false;
}

/* Some proxies add the port, as in 192.0.2.7:4711 or [2001:db8::7]:4711. */
static bool read_entry(span entry, net_ip *address) {
    char text[ENTRY_BYTES] = "";
    memcpy(text, entry.start, entry.size < sizeof text ? entry.size : 0);
    char *start = text + strspn(text, " \t[");
    start[strcspn(start, " \t\r]")] = '\0';
    char *colon = strchr(start, ':');
    if (colon && !strchr(colon + 1, ':')) {
        *colon = '\0';
    }
    return net_ip_parse(address, start);
}

bool request_head_is_forwarded(const request_head *whole) {
    return take_last_list(&(span){whole->bytes, whole->size}, &(span){0});
}

net_ip request_head_sender(const request_head *whole, net_ip peer, proxy_test *is_proxy,
                           const void *context) {
    span lines = {whole->bytes, whole->size};
    span list = {0};
    net_ip sender = peer;
    for (int hops = 0; hops < MAX_HOPS && is_proxy(context, &sender); hops++) {
        net_ip earlier;
        if ((list.size == 0 && !take_last_list(&lines, &list)) ||
            !read_entry(take_last(&list, ','), &earlier)) {
            break;
        }
        sender = earlier;
    }
    return sender;
}
