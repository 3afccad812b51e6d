#include "node/admin.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "net/http.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct admin {
    net_server *server;
    board *board;
    crew *crew;
    const store *store;
    curator *curator;
    int64_t started_at_ns;
};

static json_int_t worker_value(const admin *self, int index, metric which) {
    return metrics_sum(&self->board->blocks[index], 1, which);
}

static bool redis_is_connected(const admin *self) {
    return store_is_ready(self->store) &&
           board_sum(self->board, METRIC_WORKERS_WITH_REDIS) >= board_sum(self->board, METRIC_WORKERS);
}

static bool is_draining(const admin *self) {
    return atomic_load(&self->board->drain) != HALL_OPEN;
}

static void answer_health(const admin *self, net_request *request) {
    (void)self;
    net_respond_json(request, HTTP_OK, json_pack("{s:b}", "alive", true));
}

static void answer_readiness(const admin *self, net_request *request) {
    if (is_draining(self)) {
        net_respond_error(request, HTTP_UNAVAILABLE, "draining", "the node is giving up its matches");
    } else if (board_sum(self->board, METRIC_WORKERS) == 0) {
        net_respond_error(request, HTTP_UNAVAILABLE, "no_worker", "no worker is ready");
    } else if (!redis_is_connected(self)) {
        net_respond_error(request, HTTP_UNAVAILABLE, "store_unavailable", "Redis is not connected");
    } else if (board_free_places(self->board) <= 0) {
        net_respond_error(request, HTTP_UNAVAILABLE, "server_full", "the node is at max_matches");
    } else {
        net_respond_json(request, HTTP_OK, json_pack("{s:b}", "ready", true));
    }
}

static void answer_status(const admin *self, net_request *request) {
    const node_options *options = &self->board->options;
    json_t *workers = json_array();
    for (int i = 0; i < options->workers; i++) {
        if (crew_is_ready(self->crew, i)) {
            json_array_append_new(workers,
                                  json_pack("{s:i,s:i,s:I,s:I}", "index", i, "pid", crew_pid(self->crew, i),
                                            "matches", worker_value(self, i, METRIC_MATCHES), "connections",
                                            worker_value(self, i, METRIC_CONNECTIONS)));
        }
    }
    json_int_t uptime_seconds = (clock_monotonic_ns() - self->started_at_ns) / NS_PER_SECOND;
    net_respond_json(request, HTTP_OK,
                     json_pack("{s:s,s:s,s:i,s:I,s:b,s:o,s:{s:b}}", "version", ARENA_VERSION, "node",
                               options->node_name, "pid", getpid(), "uptime_seconds", uptime_seconds,
                               "draining", is_draining(self), "workers", workers, "redis", "connected",
                               redis_is_connected(self)));
}

static void answer_metrics(const admin *self, net_request *request) {
    buffer text = {0};
    board_print_metrics(self->board, &text);
    net_respond(request, &(net_response){.status = HTTP_OK,
                                         .type = "text/plain; version=0.0.4; charset=utf-8",
                                         .body = text.data,
                                         .size = text.size});
    buffer_free(&text);
}

static void answer_plugins(const admin *self, net_request *request) {
    json_t *plugins = curator_list(self->curator);
    json_object_set_new(plugins, "settled", json_boolean(crew_has_roster(self->crew)));
    net_respond_json(request, HTTP_OK, plugins);
}

static const struct {
    const char *path;
    void (*answer)(const admin *self, net_request *request);
} routes[] = {
    {"/healthz", answer_health},  {"/readyz", answer_readiness}, {"/status", answer_status},
    {"/metrics", answer_metrics}, {"/plugins", answer_plugins},
};

static void on_request(void *context, net_request *request) {
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        if (strcmp(net_request_path(request), routes[i].path) == 0) {
            routes[i].answer(context, request);
            return;
        }
    }
    net_respond_error(request, HTTP_NOT_FOUND, "not_found",
                      "try /healthz, /readyz, /status, /metrics or /plugins");
}

static void set_drain(const admin *self, net_request *request, hall_drain drain) {
    hall_drain before = atomic_load(&self->board->drain);
    if (before >= HALL_STOPPING && drain == HALL_OPEN) {
        net_respond_error(request, HTTP_UNAVAILABLE, "server_stopping", "the node is stopping");
        return;
    }
    if (before < HALL_STOPPING && before != drain) {
        log_info(drain == HALL_OPEN ? "taking matches again" : "draining");
        atomic_store(&self->board->drain, drain);
        crew_announce(self->crew);
    }
    answer_status(self, request);
}

static void rule_on_plugin(const admin *self, net_request *request) {
    char id[SIM_ID_BYTES];
    int verb_at = 0;
    const char *path = net_request_path(request);
    const char *verb = sscanf(path, "/plugins/%31[^/]/%n", id, &verb_at) == 1 ? path + verb_at : "";
    bool enables = strcmp(verb, "enable") == 0;
    if (!enables && strcmp(verb, "disable") != 0) {
        net_respond_error(
            request, HTTP_BAD_METHOD, "bad_method",
            "only /drain, /drain/cancel, /plugins/ID/disable and /plugins/ID/enable take a POST");
    } else if (!curator_set_enabled(self->curator, id, enables)) {
        net_respond_error(request, HTTP_NOT_FOUND, "unknown_plugin", "no fighter or brain has this id");
    } else {
        answer_plugins(self, request);
    }
}

static void on_post(void *context, net_request *request) {
    const char *path = net_request_path(request);
    if (net_request_has_origin(request)) {
        net_respond_error(request, HTTP_FORBIDDEN, "from_browser", "a web page may not give orders");
    } else if (strcmp(path, "/drain") == 0) {
        set_drain(context, request, HALL_DRAINING);
    } else if (strcmp(path, "/drain/cancel") == 0) {
        set_drain(context, request, HALL_OPEN);
    } else {
        rule_on_plugin(context, request);
    }
}

admin *admin_new(uv_loop_t *loop, board *shared, crew *workers, const store *redis, curator *plugins,
                 failure *why) {
    admin *self = memory_new(sizeof *self);
    *self = (admin){.board = shared,
                    .crew = workers,
                    .store = redis,
                    .curator = plugins,
                    .started_at_ns = clock_monotonic_ns()};
    self->server = net_server_new(
        loop, &(net_handlers){.context = self, .on_request = on_request, .on_post = on_post}, why);
    if (!self->server) {
        free(self);
        return NULL;
    }
    return self;
}

void admin_accept(void *context, int descriptor) {
    admin *self = context;
    if (net_server_connection_count(self->server) < ADMIN_MAX_CONNECTIONS) {
        net_server_adopt(self->server, descriptor);
    } else {
        close(descriptor);
    }
}

void admin_stop(admin *self) {
    if (self) {
        net_server_stop(self->server);
    }
}

void admin_free(admin *self) {
    if (self) {
        net_server_free(self->server);
        free(self);
    }
}
