#include "cli/common/admin_client.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/plain_text.h"
#include "base/text.h"
#include "net/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BLANKS " \t\r\n"

enum {
    MAX_TOKEN_FILE_BYTES = 4096
};

const char *admin_token_file;

/* The file is read only once, since it may be a pipe. */
static const char *find_token(failure *why) {
    static buffer text;
    if (!admin_token_file) {
        const char *variable = getenv(ADMIN_TOKEN_VARIABLE);
        return variable ? variable : "";
    }
    buffer bytes = {0};
    if (!text.data && file_read(admin_token_file, MAX_TOKEN_FILE_BYTES, &bytes, why)) {
        plain_text_from(&text, bytes.data, bytes.size, why);
    }
    buffer_free(&bytes);
    return (const char *)text.data;
}

static bool write_request(buffer *request, const char *address, const char *method, const char *path,
                          failure *why) {
    const char *token = find_token(why);
    if (!token) {
        return false;
    }
    token += strspn(token, BLANKS);
    size_t length = strcspn(token, BLANKS);
    if (token[length + strspn(token + length, BLANKS)]) {
        return FAIL(why, "the admin token must be one word");
    }
    buffer_printf(request, "%s %s HTTP/1.1\r\nHost: %s\r\nContent-Length: 0\r\n", method, path, address);
    if (length > 0) {
        buffer_printf(request, "Authorization: Bearer %.*s\r\n", (int)length, token);
    }
    buffer_printf(request, "\r\n");
    return true;
}

static int connect_to(const net_address *address, failure *why) {
    char port[8];
    snprintf(port, sizeof port, "%d", address->port);
    struct addrinfo *found = NULL;
    int status = getaddrinfo(address->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (status != 0) {
        failure_set(why, "%s", gai_strerror(status));
        return -1;
    }
    const struct timeval limit = {.tv_sec = ADMIN_TIMEOUT_SECONDS};
    int connected = -1;
    for (const struct addrinfo *each = found; each && connected < 0; each = each->ai_next) {
        connected = socket(each->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        setsockopt(connected, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
        setsockopt(connected, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
        if (connect(connected, each->ai_addr, each->ai_addrlen) != 0) {
            failure_set(why, "%s", strerror(errno));
            close(connected);
            connected = -1;
        }
    }
    freeaddrinfo(found);
    return connected;
}

/* The node closes the connection after its answer. */
static bool exchange(const net_address *address, const buffer *request, buffer *reply, failure *why) {
    int connected = connect_to(address, why);
    if (connected < 0) {
        return false;
    }
    char chunk[4096];
    ssize_t size = send(connected, request->data, request->size, MSG_NOSIGNAL);
    while (size > 0 && reply->size <= ADMIN_MAX_REPLY_BYTES) {
        size = read(connected, chunk, sizeof chunk);
        buffer_append(reply, chunk, size > 0 ? (size_t)size : 0);
    }
    bool whole = size == 0 || FAIL(why, "%s",
                                   size > 0          ? "its answer is too large"
                                   : errno == EAGAIN ? "it did not answer in time"
                                                     : strerror(errno));
    close(connected);
    return whole;
}

static json_t *read_reply(const char *reply, const char *address, failure *why) {
    const char *body = strstr(reply, "\r\n\r\n");
    json_t *value = body ? json_loads(body, 0, NULL) : NULL;
    if (value && text_after(reply, "HTTP/1.1 200")) {
        return value;
    }
    const char *text = json_string_value(json_object_get(json_object_get(value, "error"), "text"));
    failure_set(why, "%s: %s%s", address, text ? text : "it is not an admin port of arenad",
                text_after(reply, "HTTP/1.1 401") ? "; give it in " ADMIN_TOKEN_VARIABLE
                                                    " or with --token-file"
                                                  : "");
    json_decref(value);
    return NULL;
}

json_t *admin_ask(const char *address, const char *method, const char *path, failure *why) {
    net_address parsed;
    buffer request = {0};
    buffer reply = {0};
    if (!write_request(&request, address, method, path, why)) {
        return NULL;
    }
    buffer_append(&reply, "", 0);
    json_t *value = NULL;
    if (net_address_parse(&parsed, address, why) && exchange(&parsed, &request, &reply, why)) {
        value = read_reply((const char *)reply.data, address, why);
    } else {
        failure_add_context(why, "cannot reach arenad's admin port at %s", address);
    }
    buffer_free(&request);
    buffer_free(&reply);
    return value;
}
