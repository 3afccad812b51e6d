/* How a node ends: first its workers, then what they left for Redis, then its private Redis. */
#include "base/clock.h"
#include "node/supervisor/internal.h"

enum {
    WORKERS_STOP_LIMIT_MS = 15000,
    REDIS_STOP_LIMIT_MS = 30000,
};

void supervisor_record_failure(supervisor *self, const char *cause) {
    if (!self->failed) {
        self->failed = true;
        failure_set(self->why, "%s", cause);
    }
}

void supervisor_leave_loop(uv_timer_t *timer) {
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
    uv_timer_start(self->deadline, running ? kill_redis : supervisor_leave_loop,
                   running ? REDIS_STOP_LIMIT_MS : 0, 0);
}

static void kill_workers(uv_timer_t *timer) {
    supervisor *self = timer->data;
    crew_stop(self->crew, SIGKILL);
}

void supervisor_close_ports(supervisor *self) {
    net_listener_close(self->public_port);
    net_listener_close(self->admin_port);
    router_free(self->router);
    self->public_port = NULL;
    self->admin_port = NULL;
    self->router = NULL;
}

void supervisor_flush_once_workers_are_gone(supervisor *self) {
    if (self->phase == STOPPING_WORKERS && crew_running_count(self->crew) == 0) {
        self->phase = FLUSHING;
        supervisor_close_ports(self);
        store_ping(self->store, stop_redis, self);
    }
}

/* The ports stay open meanwhile, for the players of the matches that cannot move. */
void supervisor_stop(supervisor *self, hall_drain haste) {
    if (self->phase > STOPPING_WORKERS || haste <= atomic_load(&self->board->drain)) {
        return;
    }
    self->phase = STOPPING_WORKERS;
    atomic_store(&self->board->drain, haste);
    crew_stop(self->crew, SIGTERM);
    int64_t drain_ms = haste == HALL_PARKING ? 0 : self->board->options.drain_seconds * MS_PER_SECOND;
    uv_timer_start(self->deadline, kill_workers, (uint64_t)drain_ms + WORKERS_STOP_LIMIT_MS, 0);
    notifier_stopping(self->notifier, (uint64_t)drain_ms + WORKERS_STOP_LIMIT_MS + REDIS_STOP_LIMIT_MS);
    supervisor_flush_once_workers_are_gone(self);
}

void supervisor_fail(supervisor *self, const char *cause) {
    supervisor_record_failure(self, cause);
    supervisor_stop(self, HALL_PARKING);
}
