#include "node/admin/admin.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "net/site.h"
#include "node/admin/bans.h"
#include "node/admin/gate.h"
#include "node/admin/status.h"
#include "store/leases.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct admin {
    net_server *server;
    reloader *reloader;
    board *board;
    crew *crew;
    store *store;
    plugin_watcher *plugin_watcher;
    net_site *page;
    recent *recent;
    node_vitals vitals;
};

static void answer_health(const admin *self, net_request *request) {
    (void)self;
    net_respond_json(request, HTTP_OK, json_pack("{s:b}", "alive", true));
}

static void answer_readiness(const admin *self, net_request *request) {
    node_hindrance hindrance = vitals_hindrance(&self->vitals);
    if (hindrance.code) {
        net_respond_error(request, HTTP_UNAVAILABLE, hindrance.code, hindrance.text);
    } else {
        net_respond_json(request, HTTP_OK, json_pack("{s:b}", "ready", true));
    }
}

static void answer_status(const admin *self, net_request *request) {
    net_respond_json(request, HTTP_OK, status_describe(&self->vitals));
}

static void on_nodes(void *request, store_answer found, const void *json, size_t size) {
    if (found == STORE_YES) {
        net_respond_json(request, HTTP_OK, json_loadb(json, size, 0, NULL));
    } else {
        net_respond_error(request, HTTP_UNAVAILABLE, "store_unavailable", "Redis did not answer");
    }
}

static void answer_nodes(const admin *self, net_request *request) {
    store_list_nodes(self->store, self->board->home.hex, on_nodes, request);
}

static void answer_metrics(const admin *self, net_request *request) {
    buffer text = {0};
    vitals_print_metrics(&self->vitals, &text);
    net_respond(request, &(net_response){.status = HTTP_OK,
                                         .type = "text/plain; version=0.0.4; charset=utf-8",
                                         .body = text.data,
                                         .size = text.size});
    buffer_free(&text);
}

static void answer_plugins(const admin *self, net_request *request) {
    json_t *plugins = plugin_watcher_list(self->plugin_watcher);
    json_object_set_new(plugins, "settled", json_boolean(crew_has_roster(self->crew)));
    net_respond_json(request, HTTP_OK, plugins);
}

static void answer_bans(const admin *self, net_request *request) {
    admin_list_bans(self->store, request);
}

static const struct {
    const char *path;
    void (*answer)(const admin *self, net_request *request);
} routes[] = {
    {"/healthz", answer_health},  {"/readyz", answer_readiness}, {"/status", answer_status},
    {"/metrics", answer_metrics}, {"/plugins", answer_plugins},  {"/nodes", answer_nodes},
    {"/bans", answer_bans},
};

static void on_request(void *context, net_request *request) {
    const admin *self = context;
    const char *path = net_request_path(request);
    const net_response *file = net_site_find(self->page, path);
    bool is_probe = strcmp(path, "/healthz") == 0 || strcmp(path, "/readyz") == 0;
    admin_access access = is_probe ? ADMIN_PROBE : ADMIN_PRIVATE;
    if (!admin_gate_admits(self->board, request, file ? ADMIN_PAGE : access)) {
        return;
    }
    if (file) {
        net_respond(request, file);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        if (strcmp(path, routes[i].path) == 0) {
            routes[i].answer(self, request);
            return;
        }
    }
    net_respond_error(request, HTTP_NOT_FOUND, "not_found",
                      "try /healthz, /readyz, /status, /nodes, /metrics, /plugins or /bans");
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

static void reload(const admin *self, net_request *request) {
    failure why;
    json_t *report = reloader_run(self->reloader, &why);
    if (report) {
        net_respond_json(request, HTTP_OK, report);
    } else {
        net_respond_error(request, HTTP_BAD_REQUEST, "not_reloaded", why.text);
    }
}

static void rule_on_plugin(const admin *self, net_request *request) {
    char id[SIM_ID_BYTES];
    int verb_at = 0;
    const char *path = net_request_path(request);
    const char *verb = sscanf(path, "/plugins/%31[^/]/%n", id, &verb_at) == 1 ? path + verb_at : "";
    bool enables = strcmp(verb, "enable") == 0;
    if (!enables && strcmp(verb, "disable") != 0) {
        net_respond_error(request, HTTP_BAD_METHOD, "bad_method",
                          "only /kick, /ban, /unban, /drain, /drain/cancel, /reload, /plugins/ID/disable and "
                          "/plugins/ID/enable take a POST");
    } else if (!plugin_watcher_set_enabled(self->plugin_watcher, id, enables)) {
        net_respond_error(request, HTTP_NOT_FOUND, "unknown_plugin", "no fighter or brain has this id");
    } else {
        answer_plugins(self, request);
    }
}

static void on_post(void *context, net_request *request) {
    const char *path = net_request_path(request);
    const admin *self = context;
    if (!admin_gate_admits(self->board, request, ADMIN_PRIVATE)) {
        return;
    }
    if (strcmp(path, "/drain") == 0) {
        set_drain(context, request, HALL_DRAINING);
    } else if (strcmp(path, "/reload") == 0) {
        reload(context, request);
    } else if (strcmp(path, "/drain/cancel") == 0) {
        set_drain(context, request, HALL_OPEN);
    } else if (!admin_order_ban(((admin *)context)->store, request)) {
        rule_on_plugin(context, request);
    }
}

admin *admin_new(uv_loop_t *loop, board *shared, crew *workers, store *redis, plugin_watcher *plugins,
                 const child *private_redis, failure *why) {
    admin *self = memory_new(sizeof *self);
    *self = (admin){.board = shared, .crew = workers, .store = redis, .plugin_watcher = plugins};
    file_path folder;
    self->page =
        file_find_bundled(&folder, BUNDLED_STATUS_PAGE, why) ? net_site_load(folder.text, why) : NULL;
    net_handlers handlers = {.context = self,
                             .policy_headers = ADMIN_POLICY_HEADERS,
                             .on_request = on_request,
                             .on_post = on_post};
    self->server = self->page ? net_server_new(loop, &handlers, why) : NULL;
    if (!self->server) {
        admin_free(self);
        return NULL;
    }
    self->recent = recent_new(loop, shared);
    self->vitals = (node_vitals){
        shared, workers, redis, plugins, private_redis, self->recent, clock_monotonic_ns(), clock_unix_ms()};
    return self;
}

void admin_set_reloader(admin *self, reloader *settings_reloader) {
    self->reloader = settings_reloader;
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
        recent_free(self->recent);
    }
}

void admin_free(admin *self) {
    if (self && self->server) {
        net_server_free(self->server);
    }
    if (self && self->page) {
        net_site_free(self->page);
    }
    free(self);
}
