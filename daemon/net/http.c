#include "net/http.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/internal.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PARAMETERS = 16,
    PARAMETER_BYTES = 128,
    WRITE_CHUNK_BYTES = 32768,
    PROGRESS_TIMEOUT_SECONDS = 20,
};

#define JSON_TYPE "application/json"

#define CONTENT_POLICY                                                                                \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; " \
    "img-src 'self' data: blob:; font-src 'self'; manifest-src 'self'; base-uri 'none'; "             \
    "form-action 'self'; connect-src 'self'"
#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-:"

struct net_request {
    net_connection *connection; /* NULL once the client has gone */
    bool is_head;
    bool has_origin;
    bool accepts_gzip;
    bool answered;
    char path[NET_PATH_BYTES];
    char host[NET_PATH_BYTES];
    char parameters[MAX_PARAMETERS][PARAMETER_BYTES]; /* NAME=VALUE */
    buffer head;
    buffer copied_body;
    const uint8_t *body;
    size_t body_size;
    size_t sent; /* of the head and then the body */
};

static const char *status_phrase(int status) {
    switch (status) {
    case HTTP_OK:
        return "OK";
    case HTTP_BAD_REQUEST:
        return "Bad Request";
    case HTTP_UNAUTHORIZED:
        return "Unauthorized";
    case HTTP_FORBIDDEN:
        return "Forbidden";
    case HTTP_NOT_FOUND:
        return "Not Found";
    case HTTP_BAD_METHOD:
        return "Method Not Allowed";
    case HTTP_TIMEOUT:
        return "Request Timeout";
    case HTTP_TOO_MANY:
        return "Too Many Requests";
    case HTTP_HEAD_TOO_LARGE:
        return "Request Header Fields Too Large";
    case HTTP_TOO_LONG:
        return "URI Too Long";
    default:
        return "Service Unavailable";
    }
}

/* Some browsers do not count a WebSocket as 'self', so the request's own host is named too. */
static void format_game_policy(buffer *head, const char *host, const net_handlers *handlers) {
    buffer_printf(head, "Content-Security-Policy: " CONTENT_POLICY);
    if (host[0] && strspn(host, HOST_CHARACTERS) == strlen(host)) {
        buffer_printf(head, " ws://%s wss://%s", host, host);
    }
    buffer_printf(head, "; frame-ancestors 'self'");
    if (handlers->list_framers) {
        handlers->list_framers(handlers->context, head);
    }
    buffer_printf(head, "\r\nReferrer-Policy: same-origin\r\n");
}

static void format_head(buffer *head, const net_response *response, const char *host,
                        const net_handlers *handlers, bool is_gzip) {
    buffer_printf(head, "HTTP/1.1 %d %s\r\n", response->status, status_phrase(response->status));
    buffer_printf(head, "Content-Type: %s\r\nContent-Length: %zu\r\n", response->type, response->size);
    buffer_printf(head, "Cache-Control: %s\r\n",
                  response->immutable ? "public, max-age=31536000, immutable" : "no-store");
    if (response->gzipped) {
        buffer_printf(head, "Vary: Accept-Encoding\r\n%s", is_gzip ? "Content-Encoding: gzip\r\n" : "");
    }
    if (response->status == HTTP_BAD_METHOD) {
        buffer_printf(head, "Allow: GET, HEAD\r\n");
    }
    if (response->status == HTTP_UNAUTHORIZED) {
        buffer_printf(head, "WWW-Authenticate: Bearer\r\n");
    }
    if (handlers->policy_headers) {
        buffer_printf(head, "%s", handlers->policy_headers);
    } else {
        format_game_policy(head, host, handlers);
    }
    buffer_printf(head, "X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n");
}

static void format_json(buffer *text, json_t *stolen) {
    char *dumped = json_dumps(stolen, JSON_COMPACT);
    buffer_printf(text, "%s\n", dumped ? dumped : "null");
    free(dumped);
    json_decref(stolen);
}

static json_t *error_json(const char *code, const char *text) {
    return json_pack("{s:{s:s,s:s}}", "error", "code", code, "text", text);
}

void net_format_error(buffer *response, int status, const char *code, const char *text) {
    buffer body = {0};
    format_json(&body, error_json(code, text));
    format_head(response, &(net_response){.status = status, .type = JSON_TYPE, .size = body.size}, "",
                &(net_handlers){0}, false);
    buffer_append(response, body.data, body.size);
    buffer_free(&body);
}

static void free_request(net_request *request) {
    buffer_free(&request->head);
    buffer_free(&request->copied_body);
    free(request);
}

void net_respond(net_request *request, const net_response *response) {
    if (!request->connection) {
        free_request(request);
        return;
    }
    request->answered = true;
    net_response chosen = *response;
    bool is_gzip = request->accepts_gzip && chosen.gzipped && chosen.gzipped->size > 0;
    if (is_gzip) {
        chosen.body = chosen.gzipped->data;
        chosen.size = chosen.gzipped->size;
    }
    format_head(&request->head, &chosen, request->host, &request->connection->server->handlers, is_gzip);
    request->body_size = request->is_head ? 0 : chosen.size;
    request->body = chosen.body;
    if (!chosen.body_outlives_server) {
        buffer_append(&request->copied_body, chosen.body, request->body_size);
        request->body = request->copied_body.data;
    }
    lws_callback_on_writable(request->connection->stream);
}

void net_respond_packed(net_request *request, net_response response) {
    if (request->connection) {
        gzip_cache *cache = &request->connection->server->packed_bodies;
        response.gzipped = gzip_cache_pack(cache, request->path, response.body, response.size);
        response.body_outlives_server = false;
    }
    net_respond(request, &response);
}

void net_respond_json(net_request *request, int status, json_t *stolen) {
    buffer body = {0};
    format_json(&body, stolen);
    net_respond(request,
                &(net_response){.status = status, .type = JSON_TYPE, .body = body.data, .size = body.size});
    buffer_free(&body);
}

void net_respond_error(net_request *request, int status, const char *code, const char *text) {
    net_respond_json(request, status, error_json(code, text));
}

const char *net_request_path(const net_request *request) {
    return request->path;
}

bool net_request_has_origin(const net_request *request) {
    return request->has_origin;
}

bool net_request_header(const net_request *request, net_header header, char *value, size_t size) {
    struct lws *stream = request->connection->stream;
    value[0] = '\0';
    if (header == NET_HEADER_FETCH_SITE) {
        static const char name[] = "sec-fetch-site:";
        lws_hdr_custom_copy(stream, value, (int)size, name, sizeof name - 1);
        return lws_hdr_custom_length(stream, name, sizeof name - 1) >= 0;
    }
    enum lws_token_indexes token = header == NET_HEADER_HOST ? WSI_TOKEN_HOST : WSI_TOKEN_HTTP_AUTHORIZATION;
    if (lws_hdr_copy(stream, value, (int)size, token) < 0) {
        value[0] = '\0';
    }
    return lws_hdr_total_length(stream, token) > 0;
}

const char *net_request_parameter(const net_request *request, const char *name) {
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        const char *rest = text_after(request->parameters[i], name);
        if (rest && rest[0] == '=') {
            return rest + 1;
        }
    }
    return NULL;
}

/* False when there are too many, or one is too long. */
static bool read_parameters(net_request *request, struct lws *stream) {
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        if (lws_hdr_fragment_length(stream, WSI_TOKEN_HTTP_URI_ARGS, i) > 0 &&
            lws_hdr_copy_fragment(stream, request->parameters[i], PARAMETER_BYTES, WSI_TOKEN_HTTP_URI_ARGS,
                                  i) < 0) {
            return false;
        }
    }
    return lws_hdr_fragment_length(stream, WSI_TOKEN_HTTP_URI_ARGS, MAX_PARAMETERS) == 0;
}

int net_http_begin(net_connection *connection, const char *path) {
    if (connection->request) {
        return 0;
    }
    struct lws *stream = connection->stream;
    net_request *request = memory_new(sizeof *request);
    request->connection = connection;
    connection->request = request;
    request->is_head = lws_hdr_total_length(stream, WSI_TOKEN_HEAD_URI) > 0;
    lws_hdr_copy(stream, request->host, sizeof request->host, WSI_TOKEN_HOST);
    lws_set_timeout(stream, PENDING_TIMEOUT_HTTP_CONTENT, PROGRESS_TIMEOUT_SECONDS);

    char codings[PARAMETER_BYTES];
    request->accepts_gzip =
        lws_hdr_copy(stream, codings, sizeof codings, WSI_TOKEN_HTTP_ACCEPT_ENCODING) > 0 &&
        gzip_is_accepted(codings);
    request->has_origin = lws_hdr_total_length(stream, WSI_TOKEN_ORIGIN) > 0;
    const net_handlers *handlers = &connection->server->handlers;
    bool is_post = handlers->on_post && lws_hdr_total_length(stream, WSI_TOKEN_POST_URI) > 0;
    if (!is_post && !request->is_head && lws_hdr_total_length(stream, WSI_TOKEN_GET_URI) == 0) {
        net_respond_error(request, HTTP_BAD_METHOD, "bad_method", "only GET and HEAD are answered");
    } else if (!TEXT_COPY(request->path, path) || !read_parameters(request, stream)) {
        net_respond_error(request, HTTP_TOO_LONG, "url_too_long", "the path or the query is too long");
    } else {
        (is_post ? handlers->on_post : handlers->on_request)(handlers->context, request);
    }
    return 0;
}

static bool write_bytes(net_connection *connection, const uint8_t *bytes, size_t size) {
    uint8_t padded[LWS_PRE + WRITE_CHUNK_BYTES];
    memcpy(padded + LWS_PRE, bytes, size);
    return lws_write(connection->stream, padded + LWS_PRE, size, LWS_WRITE_HTTP) >= 0;
}

int net_http_write(net_connection *connection) {
    net_request *request = connection->request;
    if (!request || !request->answered) {
        return 0;
    }
    if (!lws_partial_buffered(connection->stream)) {
        size_t left = request->head.size + request->body_size - request->sent;
        if (left == 0) {
            return -1;
        }
        bool in_head = request->sent == 0;
        size_t size = in_head ? request->head.size : (left < WRITE_CHUNK_BYTES ? left : WRITE_CHUNK_BYTES);
        const uint8_t *bytes = in_head ? request->head.data : request->body + (request->body_size - left);
        if (!write_bytes(connection, bytes, size)) {
            return -1;
        }
        request->sent += size;
        lws_set_timeout(connection->stream, PENDING_TIMEOUT_HTTP_CONTENT, PROGRESS_TIMEOUT_SECONDS);
    }
    lws_callback_on_writable(connection->stream);
    return 0;
}

int net_http_refuse_upgrade(net_connection *connection, int status, const char *code, const char *text) {
    buffer response = {0};
    net_format_error(&response, status, code, text);
    write_bytes(connection, response.data, response.size);
    buffer_free(&response);
    return -1;
}

void net_http_end(net_connection *connection) {
    net_request *request = connection->request;
    if (!request) {
        return;
    }
    connection->request = NULL;
    request->connection = NULL;
    if (request->answered) {
        free_request(request);
    }
}
