/* Joins a worker's server to the API, the sessions and the metrics. */
#include "node/api/api.h"
#include "node/settings/trust.h"
#include "node/worker/internal.h"

void worker_count_out(void *context, const net_ip *sender) {
    worker *self = context;
    address_counts_add(&self->board->address_counts, self->index, sender, -1);
    metrics_add(self->metrics, METRIC_CONNECTIONS, -1);
}

static void on_request(void *context, net_request *request) {
    worker *self = context;
    metrics_add(self->metrics, METRIC_HTTP_REQUESTS, 1);
    api_answer(&self->catalog, self->store, request);
}

static bool admits_origin(void *context, const char *origin) {
    worker *self = context;
    bool is_allowed = trust_allows_origin(&self->board->options, origin);
    if (!is_allowed) {
        metrics_refuse(self->metrics, REFUSAL_BAD_ORIGIN);
    }
    return is_allowed;
}

static void list_framers(void *context, buffer *origins) {
    worker *self = context;
    trust_list_origins(&self->board->options, origins);
}

static void *on_socket(void *context, net_socket *socket, const char *path) {
    worker *self = context;
    return session_open(&self->group, socket, path);
}

bool worker_open_server(worker *self, failure *why) {
    net_handlers handlers = {
        .context = self,
        .limits = self->group.limits,
        .list_framers = list_framers,
        .on_request = on_request,
        .on_connection_end = worker_count_out,
        .admits_origin = admits_origin,
        .on_open = on_socket,
        .on_message = session_receive,
        .on_fault = session_fault,
        .on_close = session_closed,
    };
    self->server = net_server_new(&self->loop, &handlers, why);
    return self->server != NULL;
}
