/* Starts a node step by step, and answers its signals. */
#include "node/supervisor/supervisor.h"

#include "base/handle.h"
#include "base/log.h"
#include "node/supervisor/banner.h"
#include "node/supervisor/internal.h"
#include "node/supervisor/private_redis.h"

enum {
    START_LIMIT_MS = 60000
};

static const int watched_signals[SUPERVISOR_SIGNALS] = {SIGINT, SIGTERM, SIGHUP, SIGCHLD};

static void give_up_starting(uv_timer_t *timer) {
    supervisor *self = timer->data;
    supervisor_fail(self, self->phase == AWAITING_REDIS ? "Redis did not answer in time"
                                                        : "the workers did not start in time");
}

void supervisor_limit_start(supervisor *self) {
    uv_timer_start(self->deadline, give_up_starting, START_LIMIT_MS, 0);
}

static void on_worker_ready(void *context) {
    supervisor *self = context;
    if (self->phase != AWAITING_WORKERS ||
        board_sum(self->board, METRIC_WORKERS) < self->board->options.workers) {
        return;
    }
    self->phase = SERVING;
    uv_timer_stop(self->deadline);
    net_listener_start(self->public_port, router_accept, self->router);
    net_address players = net_listener_address(self->public_port);
    net_address operators = net_listener_address(self->admin_port);
    banner_print(&self->board->options, &players, &operators);
    notifier_ready(self->notifier);
}

static void on_worker_end(void *context, int index, bool clean, const char *cause) {
    supervisor *self = context;
    revoker_add(self->revoker, &self->board->posts[index]);
    if (self->phase == SERVING) {
        metrics_add(board_supervisor_block(self->board), METRIC_WORKER_DEATHS, 1);
        log_error("%s; starting another worker", cause);
    } else if (self->phase == AWAITING_WORKERS) {
        supervisor_fail(self, cause);
    } else if (!clean) {
        supervisor_record_failure(self, cause);
    }
    supervisor_flush_once_workers_are_gone(self);
}

static void on_plugin_fault(void *context, const digest *plugin_file, const char *cause, bool overran) {
    supervisor *self = context;
    plugin_watcher_judge_fault(self->plugin_watcher, plugin_file, cause, overran);
}

void supervisor_start_workers_if_due(supervisor *self) {
    if (self->phase != AWAITING_PLUGINS || !self->has_roster) {
        return;
    }
    if (!plugin_watcher_knows_a_fighter(self->plugin_watcher)) {
        supervisor_fail(self, "no fighter could be loaded");
        return;
    }
    self->phase = AWAITING_WORKERS;
    supervisor_limit_start(self);
    crew_start(self->crew);
}

static void on_roster(void *context) {
    supervisor *self = context;
    self->has_roster = true;
    crew_announce(self->crew);
    supervisor_start_workers_if_due(self);
}

static void on_atlas(void *context) {
    supervisor *self = context;
    crew_announce(self->crew);
}

static void reload(supervisor *self) {
    bool is_serving = self->phase == SERVING; /* otherwise the service manager must not hear of readiness */
    if (is_serving) {
        notifier_reloading(self->notifier);
    }
    failure why;
    json_decref(reloader_run(&self->reloader, &why));
    if (is_serving) {
        notifier_ready(self->notifier);
    }
}

/* A terminal may send two, which together are no call for haste. */
static void on_hangup(supervisor *self) {
    if (!terminal_has_just_closed(self->terminal)) {
        reload(self);
    } else if (self->phase <= SERVING) {
        log_info("stopping, since the terminal has closed");
        supervisor_stop(self, self->phase == SERVING ? HALL_STOPPING : HALL_PARKING);
    }
}

static void on_signal(uv_signal_t *handle, int number) {
    supervisor *self = handle->data;
    if (number == SIGHUP) {
        on_hangup(self);
        return;
    }
    if (number != SIGCHLD) {
        if (self->phase == SERVING) {
            log_info("stopping; a second signal does not wait for matches that cannot move");
        }
        supervisor_stop(self, self->phase == SERVING ? HALL_STOPPING : HALL_PARKING);
        return;
    }
    crew_reap(self->crew);
    plugin_watcher_reap(self->plugin_watcher);
    child_ending ending;
    if (child_reap(&self->redis, &ending)) {
        supervisor_on_redis_end(self, &ending);
    }
}

static void begin(supervisor *self) {
    uv_loop_t *loop = &self->loop;
    node_options *options = &self->board->options;
    self->reloader.most_connections = supervisor_fit_descriptor_limit(options);
    self->terminal = terminal_new(loop);
    self->board->home = supervisor_name_home(options);
    for (size_t i = 0; i < SUPERVISOR_SIGNALS; i++) {
        self->signals[i] = handle_new_signal(loop, watched_signals[i], on_signal, self);
    }
    self->notifier = notifier_new(loop);
    self->deadline = handle_new_timer(loop, self);
    self->redis_restart = handle_new_timer(loop, self);
    uv_update_time(loop);
    supervisor_limit_start(self);

    crew_handlers handlers = {self, on_worker_ready, on_plugin_fault, on_worker_end};
    self->crew = crew_new(loop, self->board, self->board_descriptor, self->folder.children_lock, &handlers);
    self->reloader.board = self->board;
    self->reloader.admin_address = net_listener_address(self->admin_port);
    self->reloader.crew = self->crew;
    self->router = router_new(loop, self->board, self->crew);
    supervisor_open_store(self);
    self->revoker = revoker_new(loop, self->store);
    failure why;
    self->atlas_watcher = atlas_watcher_new(loop, self->board, on_atlas, self, &why);
    self->plugin_watcher =
        self->atlas_watcher ? plugin_watcher_new(loop, self->board, on_roster, self, &why) : NULL;
    self->admin = self->plugin_watcher ? admin_new(loop, self->board, self->crew, self->store,
                                                   self->plugin_watcher, &self->redis, &why)
                                       : NULL;
    if (!self->admin || (self->owns_redis &&
                         !private_redis_start(&self->redis, options->data_dir.text, &self->folder, &why))) {
        supervisor_fail(self, why.text);
        return;
    }
    admin_set_reloader(self->admin, &self->reloader);
    net_listener_start(self->admin_port, admin_accept, self->admin);
}

static void end(supervisor *self) {
    store_close(self->store); /* first, since it answers the admin's requests that wait for Redis */
    admin_stop(self->admin);
    revoker_free(self->revoker);
    plugin_watcher_free(self->plugin_watcher);
    atlas_watcher_free(self->atlas_watcher);
    crew_free(self->crew);
    notifier_free(self->notifier);
    terminal_free(self->terminal);
    handle_close(self->deadline);
    handle_close(self->redis_restart);
    handle_hold_signals();
    for (size_t i = 0; i < SUPERVISOR_SIGNALS; i++) {
        handle_close(self->signals[i]);
    }
}

bool supervisor_run(const settings *sources, const node_options *options, failure *why) {
    supervisor self = {.why = why, .reloader = {sources, *options}};
    int status = uv_loop_init(&self.loop);
    if (status != 0) {
        return FAIL(why, "cannot start an event loop: %s", uv_strerror(status));
    }
    if (supervisor_claim_resources(&self, options)) {
        begin(&self);
        uv_run(&self.loop, UV_RUN_DEFAULT);
        end(&self);
    } else {
        self.failed = true;
        supervisor_close_ports(&self);
    }
    uv_run(&self.loop, UV_RUN_DEFAULT);
    admin_free(self.admin);
    uv_loop_close(&self.loop);
    return !self.failed;
}
