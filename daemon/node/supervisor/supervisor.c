#include "node/supervisor/supervisor.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/log.h"
#include "base/memory.h"
#include "node/admin/admin.h"
#include "node/admin/reloader.h"
#include "node/content/atlas_watcher.h"
#include "node/crew/revoker.h"
#include "node/crew/router.h"
#include "node/supervisor/banner.h"
#include "node/supervisor/notifier.h"
#include "node/supervisor/private_redis.h"
#include "node/supervisor/terminal.h"
#include "store/leases.h"
#include "store/spool.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    CONNECTIONS_HEADROOM = 2,
    START_LIMIT_MS = 60000,
    WORKERS_STOP_LIMIT_MS = 15000,
    REDIS_STOP_LIMIT_MS = 30000,
};

static const int watched_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGCHLD};

/* Each follows the one before, though a failure to start skips to STOPPING_WORKERS. */
typedef enum phase {
    AWAITING_REDIS,
    AWAITING_PLUGINS,
    AWAITING_WORKERS,
    SERVING,
    STOPPING_WORKERS,
    FLUSHING,
    STOPPING_REDIS,
} phase;

typedef struct supervisor {
    uv_loop_t loop;
    phase phase;
    bool failed;
    failure *why;
    uv_signal_t *signals[COUNT_OF(watched_signals)];
    uv_timer_t *deadline; /* of the phase */

    board *board;
    int board_descriptor;
    data_folder folder;
    net_listener *public_port;
    net_listener *admin_port;
    crew *crew;
    plugin_watcher *plugin_watcher;
    atlas_watcher *atlas_watcher;
    bool has_roster;
    router *router;
    admin *admin;
    notifier *notifier;
    reloader reloader;
    terminal *terminal;

    store *store;
    revoker *revoker;
    bool redis_missed; /* its absence has been logged */
    bool owns_redis;
    child redis;
    uv_timer_t *redis_restart;
} supervisor;

static void record_failure(supervisor *self, const char *cause) {
    if (!self->failed) {
        self->failed = true;
        failure_set(self->why, "%s", cause);
    }
}

static void leave_loop(uv_timer_t *timer) {
    uv_stop(timer->loop);
}

static void kill_redis(uv_timer_t *timer) {
    supervisor *self = timer->data;
    child_signal(&self->redis, SIGKILL);
}

static void stop_redis(void *context, store_answer answer) {
    (void)answer;
    supervisor *self = context;
    self->phase = STOPPING_REDIS;
    uv_timer_stop(self->redis_restart);
    child_signal(&self->redis, SIGTERM);
    bool running = self->redis.pid > 0;
    uv_timer_start(self->deadline, running ? kill_redis : leave_loop, running ? REDIS_STOP_LIMIT_MS : 0, 0);
}

static void kill_workers(uv_timer_t *timer) {
    supervisor *self = timer->data;
    crew_stop(self->crew, SIGKILL);
}

static void close_ports(supervisor *self) {
    net_listener_close(self->public_port);
    net_listener_close(self->admin_port);
    router_free(self->router);
    self->public_port = NULL;
    self->admin_port = NULL;
    self->router = NULL;
}

static void flush_once_workers_are_gone(supervisor *self) {
    if (self->phase == STOPPING_WORKERS && crew_running_count(self->crew) == 0) {
        self->phase = FLUSHING;
        close_ports(self);
        store_ping(self->store, stop_redis, self);
    }
}

/* The ports stay open meanwhile, for the players of the matches that cannot move. */
static void stop(supervisor *self, hall_drain haste) {
    if (self->phase > STOPPING_WORKERS || haste <= atomic_load(&self->board->drain)) {
        return;
    }
    self->phase = STOPPING_WORKERS;
    atomic_store(&self->board->drain, haste);
    crew_stop(self->crew, SIGTERM);
    int64_t drain_ms = haste == HALL_PARKING ? 0 : self->board->options.drain_seconds * MS_PER_SECOND;
    uv_timer_start(self->deadline, kill_workers, (uint64_t)drain_ms + WORKERS_STOP_LIMIT_MS, 0);
    notifier_stopping(self->notifier, (uint64_t)drain_ms + WORKERS_STOP_LIMIT_MS + REDIS_STOP_LIMIT_MS);
    flush_once_workers_are_gone(self);
}

static void fail(supervisor *self, const char *cause) {
    record_failure(self, cause);
    stop(self, HALL_PARKING);
}

static void give_up_starting(uv_timer_t *timer) {
    supervisor *self = timer->data;
    fail(self, self->phase == AWAITING_REDIS ? "Redis did not answer in time"
                                             : "the workers did not start in time");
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
        fail(self, cause);
    } else if (!clean) {
        record_failure(self, cause);
    }
    flush_once_workers_are_gone(self);
}

static void on_plugin_fault(void *context, const digest *plugin_file, const char *cause, bool overran) {
    supervisor *self = context;
    plugin_watcher_judge_fault(self->plugin_watcher, plugin_file, cause, overran);
}

static void start_workers_if_due(supervisor *self) {
    if (self->phase != AWAITING_PLUGINS || !self->has_roster) {
        return;
    }
    if (!plugin_watcher_knows_a_fighter(self->plugin_watcher)) {
        fail(self, "no fighter could be loaded");
        return;
    }
    self->phase = AWAITING_WORKERS;
    uv_timer_start(self->deadline, give_up_starting, START_LIMIT_MS, 0);
    crew_start(self->crew);
}

static void on_roster(void *context) {
    supervisor *self = context;
    self->has_roster = true;
    crew_announce(self->crew);
    start_workers_if_due(self);
}

static void on_atlas(void *context) {
    supervisor *self = context;
    crew_announce(self->crew);
}

/* With results in the spool, its leases are left to lapse. Otherwise another node would take those matches
 * over before the workers here had stored how they ended. */
static void revoke_last_run(const supervisor *self) {
    file_path spool;
    failure why;
    if (file_join(&spool, self->board->options.data_dir.text, DATA_SPOOL, &why) &&
        spool_is_empty(spool.text)) {
        store_revoke_home(self->store, self->board->home.hex);
    }
}

static void on_store_ready(void *context) {
    supervisor *self = context;
    if (self->phase == AWAITING_REDIS) {
        self->phase = AWAITING_PLUGINS;
        revoke_last_run(self);
        uv_timer_stop(self->deadline); /* each file's vetting has a limit of its own */
        start_workers_if_due(self);
    } else if (self->redis_missed) {
        log_info("Redis is back");
    }
    self->redis_missed = false;
}

static void on_store_down(void *context, store_trouble trouble, const char *cause) {
    supervisor *self = context;
    failure why;
    failure_set(&why, "cannot %s Redis at %.200s: %s", trouble == STORE_REFUSED ? "use" : "reach",
                store_address_format(&self->board->options.redis).text, cause);
    if (self->phase == SERVING && !self->redis_missed) {
        self->redis_missed = true;
        log_warning("%s; matches go on, and their results wait on disk", why.text);
    } else if (self->phase == AWAITING_REDIS && trouble == STORE_LOADING) {
        uv_timer_start(self->deadline, give_up_starting, START_LIMIT_MS, 0);
    } else if (self->phase == AWAITING_REDIS && (trouble == STORE_REFUSED || !self->owns_redis)) {
        fail(self, why.text);
    }
}

static void restart_redis(uv_timer_t *timer) {
    supervisor *self = timer->data;
    failure why;
    if (!private_redis_start(&self->redis, self->board->options.data_dir.text, &self->folder, &why)) {
        log_error("%s", why.text);
        uv_timer_start(timer, restart_redis, child_next_pause_ms(&self->redis), 0);
    }
}

static void on_redis_end(supervisor *self, const child_ending *ending) {
    failure why;
    failure_set(&why, "redis-server %s; see %s/" PRIVATE_REDIS_LOG, ending->text,
                self->board->options.data_dir.text);
    if (self->phase == SERVING) {
        metrics_add(board_supervisor_block(self->board), METRIC_REDIS_DEATHS, 1);
        log_error("%s; starting it again", why.text);
        uv_timer_start(self->redis_restart, restart_redis, child_next_pause_ms(&self->redis), 0);
    } else if (self->phase < SERVING || !ending->clean) {
        fail(self, why.text);
    } else {
        stop(self, HALL_PARKING);
    }
    if (self->phase == STOPPING_REDIS) {
        uv_timer_start(self->deadline, leave_loop, 0, 0);
    }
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
        stop(self, self->phase == SERVING ? HALL_STOPPING : HALL_PARKING);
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
        stop(self, self->phase == SERVING ? HALL_STOPPING : HALL_PARKING);
        return;
    }
    crew_reap(self->crew);
    plugin_watcher_reap(self->plugin_watcher);
    child_ending ending;
    if (child_reap(&self->redis, &ending)) {
        on_redis_end(self, &ending);
    }
}

/* Workers inherit the limit. libwebsockets sizes its tables by it, so it is no higher than a reload is
 * likely to need. Gives how many connections it has room for. */
static int64_t fit_descriptor_limit(node_options *options) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t needed = (rlim_t)options->max_connections * CONNECTIONS_HEADROOM + ROUTER_MAX_WAITING +
                    ROUTER_SPARE_DESCRIPTORS;
    limit.rlim_cur = needed < limit.rlim_max ? needed : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    int64_t room = (int64_t)limit.rlim_cur - ROUTER_SPARE_DESCRIPTORS;
    if (room < options->max_connections) {
        options->max_connections = room > 1 ? room : 1;
        log_warning("the limit on open files (ulimit -Hn) allows only %" PRId64 " connections",
                    options->max_connections);
    }
    return limit.rlim_cur == needed ? options->max_connections * CONNECTIONS_HEADROOM : room;
}

static net_listener *open_port(supervisor *self, const net_address *address, const char *flag) {
    failure cause;
    net_listener *port = net_listener_open(&self->loop, address, &cause);
    if (!port) {
        failure_set(self->why, "%s; choose another address with %s", cause.text, flag);
    }
    return port;
}

/* Everything that can fail before there is a child to stop. */
static bool claim_resources(supervisor *self, const node_options *given) {
    self->board = board_create(&self->board_descriptor, self->why);
    if (!self->board) {
        return false;
    }
    node_options *options = &self->board->options;
    *options = *given;
    log_follow(&options->log, &board_supervisor_block(self->board)->values[METRIC_LOG_LINES_DROPPED]);
    self->owns_redis = options_want_private_redis(options);
    self->public_port = open_port(self, &options->listen, "--listen");
    self->admin_port = self->public_port ? open_port(self, &options->admin_listen, "--admin-listen") : NULL;
    if (!self->admin_port) {
        return false;
    }
    net_address bound = net_listener_address(self->admin_port); /* "localhost" may stand for anything */
    return options_protect_admin(options, &bound, self->why) &&
           data_folder_open(&self->folder, options, self->why) &&
           (!self->owns_redis || private_redis_address(&options->redis, options->data_dir.text, self->why));
}

static digest name_home(const node_options *options) {
    char machine[HOST_NAME_MAX + 1] = "";
    gethostname(machine, sizeof machine - 1);
    buffer place = {0};
    buffer_printf(&place, "%s %s %s", machine, options->node_name, options->data_dir.text);
    digest home = digest_of(place.data, place.size);
    buffer_free(&place);
    return home;
}

static void begin(supervisor *self) {
    uv_loop_t *loop = &self->loop;
    node_options *options = &self->board->options;
    self->reloader.most_connections = fit_descriptor_limit(options);
    self->terminal = terminal_new(loop);
    self->board->home = name_home(options);
    for (size_t i = 0; i < COUNT_OF(watched_signals); i++) {
        self->signals[i] = handle_new_signal(loop, watched_signals[i], on_signal, self);
    }
    self->notifier = notifier_new(loop);
    self->deadline = handle_new_timer(loop, self);
    self->redis_restart = handle_new_timer(loop, self);
    uv_update_time(loop);
    uv_timer_start(self->deadline, give_up_starting, START_LIMIT_MS, 0);

    crew_handlers handlers = {self, on_worker_ready, on_plugin_fault, on_worker_end};
    self->crew = crew_new(loop, self->board, self->board_descriptor, self->folder.children_lock, &handlers);
    self->reloader.board = self->board;
    self->reloader.admin_address = net_listener_address(self->admin_port);
    self->reloader.crew = self->crew;
    self->router = router_new(loop, self->board, self->crew);
    self->store = store_open(loop, &(store_options){.address = &options->redis,
                                                    .context = self,
                                                    .on_ready = on_store_ready,
                                                    .on_down = on_store_down});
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
        fail(self, why.text);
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
    for (size_t i = 0; i < COUNT_OF(watched_signals); i++) {
        handle_close(self->signals[i]);
    }
}

bool supervisor_run(const settings *sources, const node_options *options, failure *why) {
    supervisor self = {.why = why, .reloader = {sources, *options}};
    int status = uv_loop_init(&self.loop);
    if (status != 0) {
        return FAIL(why, "cannot start an event loop: %s", uv_strerror(status));
    }
    if (claim_resources(&self, options)) {
        begin(&self);
        uv_run(&self.loop, UV_RUN_DEFAULT);
        end(&self);
    } else {
        self.failed = true;
        close_ports(&self);
    }
    uv_run(&self.loop, UV_RUN_DEFAULT);
    admin_free(self.admin);
    uv_loop_close(&self.loop);
    return !self.failed;
}
