#include "cli/bench/link.h"

#include "base/clock.h"
#include "proto/messages.h"

#include <assert.h>
#include <libwebsockets.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

#define PROTOCOL_NAME "bench"

enum {
    READ_CHUNK_BYTES = 4096
};

static bool is_delayed(const bench_link *link) {
    return link->service->network.rtt_ms > 0 || link->service->network.jitter_ms > 0;
}

static void on_network_timer(uv_timer_t *timer) {
    delay_network *network = timer->data;
    delay_deliver(network, clock_monotonic_ns() / NS_PER_MS);
    if (network->count == 0) {
        uv_timer_stop(timer);
    }
}

/* At once, or after the simulated network's delay. */
static void carry(bench_link *link, delay_lane *lane, delay_handler *on_arrival, const void *bytes,
                  size_t size) {
    if (!is_delayed(link)) {
        on_arrival(link, bytes, size);
        return;
    }
    bench_service *service = link->service;
    delay_send(&service->network, lane, clock_monotonic_ns() / NS_PER_MS, on_arrival, link, bytes, size);
    if (!uv_is_active((uv_handle_t *)&service->network_timer)) {
        uv_timer_start(&service->network_timer, on_network_timer, 1, 1);
    }
}

/* Parts the link from its connection, which libwebsockets may keep for a while yet. */
static void release(bench_link *link) {
    if (link->connection) {
        lws_set_opaque_user_data(link->connection, NULL);
    }
    link->connection = NULL;
    if (link->is_request) {
        link->is_request = false;
        link->service->open_requests--;
    }
    buffer_free(&link->received);
}

static void kill_soon(bench_service *service, struct lws *connection) {
    lws_set_timeout(connection, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    /* A timeout that is set outside one of its own callbacks is not armed until the library next wakes. */
    lws_cancel_service(service->context);
}

void bench_link_close(bench_link *link) {
    if (link->connection) {
        kill_soon(link->service, link->connection);
    }
    release(link);
    delay_clear(&link->service->network, &link->inbound);
    delay_clear(&link->service->network, &link->outbound);
}

static void message_arrives(void *owner, const uint8_t *bytes, size_t size) {
    const bench_link *link = owner;
    link->handlers->message(link->owner, bytes, size);
}

static void loss_arrives(void *owner, const uint8_t *cause, size_t size) {
    (void)size;
    bench_link *link = owner;
    bench_link_close(link);
    link->handlers->lost(link->owner, (const char *)cause);
}

static void lose(bench_link *link, const char *cause) {
    release(link);
    if (link->opening) {
        failure_set(link->opening, "%s", cause);
    } else {
        /* Behind whatever is still on its way, such as the error that says why. */
        carry(link, &link->inbound, loss_arrives, cause, strlen(cause) + 1);
    }
}

static bool collect(bench_link *link, const void *bytes, size_t size) {
    if (link->received.size + size > PROTO_MAX_SERVER_MESSAGE_BYTES) {
        lose(link, "the server sent more than a message may hold");
        return false;
    }
    buffer_append(&link->received, bytes, size);
    return true;
}

static int receive_fragment(bench_link *link, struct lws *connection, const void *bytes, size_t size) {
    bool is_last = lws_is_final_fragment(connection) && lws_remaining_packet_payload(connection) == 0;
    if (is_last && link->received.size == 0) {
        carry(link, &link->inbound, message_arrives, bytes, size);
    } else if (collect(link, bytes, size) && is_last) {
        buffer whole = link->received;
        link->received = (buffer){0};
        carry(link, &link->inbound, message_arrives, whole.data, whole.size);
        buffer_free(&whole);
    }
    if (!lws_get_opaque_user_data(connection)) {
        lws_close_reason(connection, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return -1;
    }
    return 0;
}

static int read_body(struct lws *connection) {
    char chunk[LWS_PRE + READ_CHUNK_BYTES];
    char *start = chunk + LWS_PRE;
    int size = READ_CHUNK_BYTES;
    return lws_http_client_read(connection, &start, &size) < 0 ? -1 : 0;
}

static void complete_request(bench_link *link) {
    buffer body = link->received;
    link->received = (buffer){0};
    bench_link_close(link);
    link->handlers->answered(link->owner, link->status, &body);
    buffer_free(&body);
}

static void fail_to_connect(bench_link *link, struct lws *connection, const char *detail) {
    failure why;
    unsigned status = lws_http_client_http_response(connection);
    if (status != 0) {
        failure_set(&why, "the server answered with HTTP status %u", status);
    } else if (detail && strstr(detail, "SSL")) {
        failure_set(&why, "TLS with %s failed; does it speak https, with a certificate that is trusted here?",
                    link->service->authority);
    } else {
        failure_set(&why, "cannot connect to %s (%s)", link->service->authority, detail ? detail : "closed");
    }
    lose(link, why.text);
}

static int on_event(struct lws *connection, enum lws_callback_reasons reason, void *user, void *data,
                    size_t size) {
    (void)user;
    bench_link *link = connection ? lws_get_opaque_user_data(connection) : NULL;
    if (!link) {
        return reason == LWS_CALLBACK_RECEIVE_CLIENT_HTTP ? -1 : 0;
    }
    switch (reason) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        link->handlers->opened(link->owner);
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        return receive_fragment(link, connection, data, size);
    case LWS_CALLBACK_ESTABLISHED_CLIENT_HTTP:
        link->status = (int)lws_http_client_http_response(connection);
        return 0;
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP:
        return read_body(connection);
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP_READ:
        return collect(link, data, size) ? 0 : -1;
    case LWS_CALLBACK_COMPLETED_CLIENT_HTTP:
        complete_request(link);
        return 0;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        fail_to_connect(link, connection, data);
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_CLOSED_CLIENT_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        lose(link, "the connection closed");
        return 0;
    default:
        return 0;
    }
}

/* A NULL method asks for a WebSocket. */
static bool open_link(bench_link *link, const char *method, const char *path, failure *why) {
    bench_link_close(link);
    const bench_service *service = link->service;
    buffer full_path = {0};
    buffer_printf(&full_path, "%s%s", service->prefix, path);
    struct lws_client_connect_info request = {
        .context = service->context,
        .address = service->address,
        .port = service->port,
        .host = service->authority,
        .path = (const char *)full_path.data,
        .method = method,
        .ssl_connection = (service->secure ? LCCSCF_USE_SSL : 0) | LCCSCF_HTTP_NO_FOLLOW_REDIRECT,
        .alpn = "http/1.1",
        .local_protocol_name = PROTOCOL_NAME,
        .opaque_user_data = link,
        .pwsi = &link->connection,
    };
    failure_set(why, "cannot connect to %s", service->authority);
    link->opening = why;
    if (!lws_client_connect_via_info(&request)) {
        link->connection = NULL;
    }
    link->opening = NULL;
    buffer_free(&full_path);
    return link->connection != NULL;
}

bool bench_link_open_socket(bench_link *link, const char *path, failure *why) {
    return open_link(link, NULL, path, why);
}

bool bench_link_get(bench_link *link, const char *path, failure *why) {
    bool opened = open_link(link, "GET", path, why);
    link->is_request = opened;
    link->service->open_requests += opened;
    return opened;
}

static void write_message(void *owner, const uint8_t *bytes, size_t size) {
    bench_link *link = owner;
    if (!link->connection) {
        return; /* it is lost, and word of that is on its way */
    }
    uint8_t frame[LWS_PRE + PROTO_MAX_CLIENT_MESSAGE_BYTES];
    memcpy(frame + LWS_PRE, bytes, size);
    /* Writing behind a partial write would corrupt the stream. */
    if (lws_partial_buffered(link->connection) ||
        lws_write(link->connection, frame + LWS_PRE, size, LWS_WRITE_BINARY) < 0) {
        kill_soon(link->service, link->connection);
    }
}

void bench_link_send(bench_link *link, buffer *message) {
    assert(message->size <= PROTO_MAX_CLIENT_MESSAGE_BYTES);
    carry(link, &link->outbound, write_message, message->data, message->size);
    buffer_free(message);
}

/* Once, since the library would otherwise block the loop on it for every connection. */
static bool resolve(bench_service *service, failure *why) {
    struct addrinfo *found;
    int error = getaddrinfo(service->host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (error != 0) {
        return FAIL(why, "cannot find the host %s: %s", service->host, gai_strerror(error));
    }
    /* IPv4 first: "localhost" has both, and a server listens on 127.0.0.1 unless told otherwise. */
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next) {
        chosen = chosen->ai_next;
    }
    error = getnameinfo(chosen->ai_addr, chosen->ai_addrlen, service->address, sizeof service->address, NULL,
                        0, NI_NUMERICHOST);
    freeaddrinfo(found);
    if (error != 0) {
        return FAIL(why, "cannot use the address of %s: %s", service->host, gai_strerror(error));
    }
    return true;
}

bool bench_service_open(bench_service *service, uv_loop_t *loop, failure *why) {
    static const struct lws_protocols protocols[] = {{.name = PROTOCOL_NAME, .callback = on_event}, {0}};
    if (!resolve(service, why)) {
        return false;
    }
    lws_set_log_level(0, NULL);
    void *loops[] = {loop};
    static const lws_retry_bo_t no_pings = {0}; /* their timers make each connection dearer than the last */
    struct lws_context_creation_info settings = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_LIBUV | (service->secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .foreign_loops = loops,
        .pcontext = &service->context,
        .retry_and_idle_policy = &no_pings,
        .http_proxy_address = "", /* or it follows $http_proxy, and the proxy is what gets measured */
        .uid = -1,
        .gid = -1,
    };
    service->context = lws_create_context(&settings);
    if (!service->context) {
        return FAIL(why, "libwebsockets did not start; is libwebsockets-evlib-uv installed?");
    }
    uv_timer_init(loop, &service->network_timer);
    service->network_timer.data = &service->network;
    return true;
}

void bench_service_close(bench_service *service) {
    if (!uv_is_closing((uv_handle_t *)&service->network_timer)) {
        uv_close((uv_handle_t *)&service->network_timer, NULL);
    }
    if (service->context) {
        lws_context_destroy(service->context);
    }
}
