#include "node/worker/tick_clock.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/memory.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/timerfd.h>
#include <unistd.h>

enum {
    BEATS_A_SECOND = SIM_TICKS_PER_SECOND * HALL_PHASES,
    NAP_US = 2100, /* just over two phases, so that a nap is seldom ended just before a beat */
};

struct tick_clock {
    int timer;
    uv_poll_t *poll;
    uv_prepare_t *before_poll;
    uv_check_t *after_poll;
    unsigned phases;
    tick_grid grid;
    tick_handler *on_beat;
    void *context;
};

/* Whole seconds apart from the rest, here and below, so that no uptime overflows. */
int64_t tick_grid_deadline_ns(const tick_grid *grid) {
    return grid->origin_ns + grid->next / BEATS_A_SECOND * NS_PER_SECOND +
           grid->next % BEATS_A_SECOND * NS_PER_SECOND / BEATS_A_SECOND;
}

int64_t tick_grid_skip(tick_grid *grid, int64_t now_ns) {
    int64_t late_ns = now_ns - tick_grid_deadline_ns(grid);
    int64_t due = 1 + late_ns / NS_PER_SECOND * SIM_TICKS_PER_SECOND +
                  late_ns % NS_PER_SECOND * SIM_TICKS_PER_SECOND / NS_PER_SECOND;
    int64_t skipped = due > TICK_MAX_CATCH_UP ? due - 1 : 0;
    grid->next += skipped * HALL_PHASES;
    return skipped;
}

void tick_grid_advance(tick_grid *grid, unsigned phases) {
    do {
        grid->next++;
    } while (phases && !(phases >> grid->next % HALL_PHASES & 1));
}

/* Setting a timerfd also clears it, so it is never read. */
static void arm(const tick_clock *clock) {
    int64_t deadline_ns = clock->phases ? tick_grid_deadline_ns(&clock->grid) : 0;
    struct itimerspec setting = {.it_value = {deadline_ns / NS_PER_SECOND, deadline_ns % NS_PER_SECOND}};
    timerfd_settime(clock->timer, TFD_TIMER_ABSTIME, &setting, NULL);
}

static void wake(uv_poll_t *poll, int status, int events) {
    (void)poll;
    (void)status;
    (void)events;
}

static void nap(uv_prepare_t *handle) {
    const tick_clock *clock = handle->data;
    if (uv_backend_timeout(handle->loop) == 0) { /* the loop has other work */
        return;
    }
    ppoll(&(struct pollfd){.fd = clock->timer, .events = POLLIN}, 1,
          &(struct timespec){.tv_nsec = NAP_US * NS_PER_US}, NULL);
}

/* One beat a turn of the loop, so that inputs are read between the beats that catch up. */
static void beat(uv_check_t *handle) {
    tick_clock *clock = handle->data;
    int64_t now_ns = clock_monotonic_ns();
    if (!clock->phases || now_ns < tick_grid_deadline_ns(&clock->grid)) {
        return;
    }
    int64_t skipped = tick_grid_skip(&clock->grid, now_ns);
    int64_t deadline_ns = tick_grid_deadline_ns(&clock->grid);
    int phase = (int)(clock->grid.next % HALL_PHASES);
    tick_grid_advance(&clock->grid, clock->phases);
    arm(clock);
    clock->on_beat(clock->context, phase, deadline_ns, skipped);
}

tick_clock *tick_clock_new(uv_loop_t *loop, tick_handler *on_beat, void *context, failure *why) {
    int timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    if (timer < 0) {
        failure_set(why, "cannot make a timer: %s", strerror(errno));
        return NULL;
    }
    tick_clock *clock = memory_new(sizeof *clock);
    *clock = (tick_clock){.timer = timer, .on_beat = on_beat, .context = context};
    clock->poll = handle_new_poll(loop, timer, clock);
    clock->before_poll = handle_new_prepare(loop, clock);
    clock->after_poll = handle_new_check(loop, clock);
    uv_poll_start(clock->poll, UV_READABLE, wake);
    uv_check_start(clock->after_poll, beat);
    return clock;
}

void tick_clock_set_phases(tick_clock *clock, unsigned phases) {
    bool starts_or_stops = !phases != !clock->phases;
    clock->phases = phases;
    if (starts_or_stops) {
        clock->grid = (tick_grid){.origin_ns = clock_monotonic_ns(), .next = HALL_PHASES};
        arm(clock);
    }
}

void tick_clock_set_napping(tick_clock *clock, bool naps) {
    if (naps) {
        uv_prepare_start(clock->before_poll, nap);
    } else {
        uv_prepare_stop(clock->before_poll);
    }
}

void tick_clock_free(tick_clock *clock) {
    handle_close(clock->poll);
    handle_close(clock->before_poll);
    handle_close(clock->after_poll);
    close(clock->timer);
    free(clock);
}
