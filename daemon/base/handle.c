#include "base/handle.h"

#include "base/log.h"
#include "base/memory.h"

#include <stdlib.h>

static void require(int status, const char *what) {
    if (status != 0) {
        log_error("cannot watch %s: %s", what, uv_strerror(status));
        abort();
    }
}

uv_timer_t *handle_new_timer(uv_loop_t *loop, void *data) {
    uv_timer_t *timer = memory_new(sizeof *timer);
    require(uv_timer_init(loop, timer), "a timer");
    timer->data = data;
    return timer;
}

uv_idle_t *handle_new_idle(uv_loop_t *loop, void *data) {
    uv_idle_t *idle = memory_new(sizeof *idle);
    require(uv_idle_init(loop, idle), "a idle");
    idle->data = data;
    return idle;
}

uv_prepare_t *handle_new_prepare(uv_loop_t *loop, void *data) {
    uv_prepare_t *prepare = memory_new(sizeof *prepare);
    require(uv_prepare_init(loop, prepare), "a prepare");
    prepare->data = data;
    return prepare;
}

uv_check_t *handle_new_check(uv_loop_t *loop, void *data) {
    uv_check_t *check = memory_new(sizeof *check);
    require(uv_check_init(loop, check), "a check");
    check->data = data;
    return check;
}

uv_poll_t *handle_new_poll(uv_loop_t *loop, int descriptor, void *data) {
    uv_poll_t *poll = memory_new(sizeof *poll);
    require(uv_poll_init(loop, poll, descriptor), "a descriptor");
    poll->data = data;
    return poll;
}

uv_signal_t *handle_new_signal(uv_loop_t *loop, int number, uv_signal_cb on_signal, void *data) {
    uv_signal_t *signal = memory_new(sizeof *signal);
    require(uv_signal_init(loop, signal), "a signal");
    signal->data = data;
    require(uv_signal_start(signal, on_signal, number), "a signal");
    return signal;
}

static void free_handle(uv_handle_t *handle) {
    free(handle);
}

void handle_close(void *handle) {
    if (handle) {
        uv_close(handle, free_handle);
    }
}

void handle_hold_signals(void) {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, NULL);
}
