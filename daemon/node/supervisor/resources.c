/* What the supervisor takes from the system: the board, the ports, the data folder and descriptors. */
#include "base/log.h"
#include "node/supervisor/internal.h"
#include "node/supervisor/private_redis.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    CONNECTIONS_HEADROOM = 2
};

/* Workers inherit the limit. libwebsockets sizes its tables by it, so it is no higher than a reload is
 * likely to need. Gives how many connections it has room for. */
int64_t supervisor_fit_descriptor_limit(node_options *options) {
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
bool supervisor_claim_resources(supervisor *self, const node_options *given) {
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

digest supervisor_name_home(const node_options *options) {
    char machine[HOST_NAME_MAX + 1] = "";
    gethostname(machine, sizeof machine - 1);
    buffer place = {0};
    buffer_printf(&place, "%s %s %s", machine, options->node_name, options->data_dir.text);
    digest home = digest_of(place.data, place.size);
    buffer_free(&place);
    return home;
}
