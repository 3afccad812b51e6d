/* One HTTP request. It stays valid until it is answered, even if its client has gone. */
#pragma once

#include "base/buffer.h"
#include "net/server.h"

#include <jansson.h>

enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_TIMEOUT = 408,
    HTTP_TOO_LONG = 414,
    HTTP_TOO_MANY = 429,
    HTTP_HEAD_TOO_LARGE = 431,
    HTTP_UNAVAILABLE = 503,
};

typedef struct net_response {
    int status;
    const char *type;
    bool immutable; /* may be cached for good; otherwise never */
    const void *body;
    size_t size;
    bool body_outlives_server; /* and so need not be copied */
    const buffer *gzipped; /* sent in the body's place to a client that accepts it, unless NULL or empty */
} net_response;

/* Decoded, and without the query. */
const char *net_request_path(const net_request *request);

/* The decoded value of a query parameter, or NULL. */
const char *net_request_parameter(const net_request *request, const char *name);

/* Whether it has an Origin header, as every POST from a web page does. */
bool net_request_has_origin(const net_request *request);

typedef enum net_header {
    NET_HEADER_HOST,
    NET_HEADER_AUTHORIZATION,
    NET_HEADER_FETCH_SITE,
} net_header;

/* Whether the request has this header. A value that does not fit is given as "". Call it only inside
 * on_request or on_post. */
bool net_request_header(const net_request *request, net_header header, char *value, size_t size);

/* Each of these answers the request, which is then gone. */
void net_respond(net_request *request, const net_response *response);
/* For a body that its path names for good: it is compressed once, and kept. */
void net_respond_packed(net_request *request, net_response response);
void net_respond_json(net_request *request, int status, json_t *stolen);
void net_respond_error(net_request *request, int status, const char *code, const char *text);

/* Appends a whole error response, for a connection that no server will adopt. */
void net_format_error(buffer *response, int status, const char *code, const char *text);
