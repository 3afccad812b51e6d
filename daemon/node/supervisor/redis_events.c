/* What the supervisor does when Redis answers or goes away, and when its private one dies. */
#include "base/log.h"
#include "node/supervisor/internal.h"
#include "node/supervisor/private_redis.h"
#include "store/leases.h"
#include "store/spool.h"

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
        supervisor_start_workers_if_due(self);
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
        supervisor_limit_start(self);
    } else if (self->phase == AWAITING_REDIS && (trouble == STORE_REFUSED || !self->owns_redis)) {
        supervisor_fail(self, why.text);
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

void supervisor_on_redis_end(supervisor *self, const child_ending *ending) {
    failure why;
    failure_set(&why, "redis-server %s; see %s/" PRIVATE_REDIS_LOG, ending->text,
                self->board->options.data_dir.text);
    if (self->phase == SERVING) {
        metrics_add(board_supervisor_block(self->board), METRIC_REDIS_DEATHS, 1);
        log_error("%s; starting it again", why.text);
        uv_timer_start(self->redis_restart, restart_redis, child_next_pause_ms(&self->redis), 0);
    } else if (self->phase < SERVING || !ending->clean) {
        supervisor_fail(self, why.text);
    } else {
        supervisor_stop(self, HALL_PARKING);
    }
    if (self->phase == STOPPING_REDIS) {
        uv_timer_start(self->deadline, supervisor_leave_loop, 0, 0);
    }
}

void supervisor_open_store(supervisor *self) {
    self->store = store_open(&self->loop, &(store_options){.address = &self->board->options.redis,
                                                           .context = self,
                                                           .on_ready = on_store_ready,
                                                           .on_down = on_store_down});
}
