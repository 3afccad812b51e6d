#include "node/tick_clock.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/memory.h"
#include "sim/descriptor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/timerfd.h>
#include <unistd.h>

struct tick_clock {
    int timer;
    uv_poll_t *poll;
    bool running;
    tick_grid grid;
    tick_handler *on_beat;
    void *context;
};

/* Whole seconds apart from the rest, here and below, so that no uptime overflows. */
int64_t tick_grid_deadline_ns(const tick_grid *grid) {
    return grid->origin_ns + grid->next / SIM_TICKS_PER_SECOND * NS_PER_SECOND +
           grid->next % SIM_TICKS_PER_SECOND * NS_PER_SECOND / SIM_TICKS_PER_SECOND;
}

int64_t tick_grid_skip(tick_grid *grid, int64_t now_ns) {
    int64_t late_ns = now_ns - tick_grid_deadline_ns(grid);
    int64_t due = 1 + late_ns / NS_PER_SECOND * SIM_TICKS_PER_SECOND +
                  late_ns % NS_PER_SECOND * SIM_TICKS_PER_SECOND / NS_PER_SECOND;
    int64_t skipped = due > TICK_MAX_CATCH_UP ? due - 1 : 0;
    grid->next += skipped;
    return skipped;
}

/* Setting a timerfd also clears it, so it is never read. */
static void arm(const tick_clock *clock) {
    int64_t deadline_ns = clock->running ? tick_grid_deadline_ns(&clock->grid) : 0;
    struct itimerspec setting = {.it_value = {deadline_ns / NS_PER_SECOND, deadline_ns % NS_PER_SECOND}};
    timerfd_settime(clock->timer, TFD_TIMER_ABSTIME, &setting, NULL);
}

/* One beat a turn of the loop, so that inputs are read between the beats that catch up. */
static void beat(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    tick_clock *clock = poll->data;
    int64_t now_ns = clock_monotonic_ns();
    if (!clock->running || now_ns < tick_grid_deadline_ns(&clock->grid)) {
        return;
    }
    int64_t skipped = tick_grid_skip(&clock->grid, now_ns);
    int64_t deadline_ns = tick_grid_deadline_ns(&clock->grid);
    clock->grid.next++;
    arm(clock);
    clock->on_beat(clock->context, deadline_ns, skipped);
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
    uv_poll_start(clock->poll, UV_READABLE, beat);
    return clock;
}

void tick_clock_set_running(tick_clock *clock, bool running) {
    if (running != clock->running) {
        clock->running = running;
        clock->grid = (tick_grid){.origin_ns = clock_monotonic_ns(), .next = 1};
        arm(clock);
    }
}

void tick_clock_free(tick_clock *clock) {
    handle_close(clock->poll);
    close(clock->timer);
    free(clock);
}
