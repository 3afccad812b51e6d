/* libuv handles on the heap, so that their owner can be freed without waiting for them to close. */
#pragma once

#include <uv.h>

uv_timer_t *handle_new_timer(uv_loop_t *loop, void *data);

uv_idle_t *handle_new_idle(uv_loop_t *loop, void *data);
uv_prepare_t *handle_new_prepare(uv_loop_t *loop, void *data);
uv_check_t *handle_new_check(uv_loop_t *loop, void *data);

/* The descriptor stays the caller's, who may close it straight after handle_close. */
uv_poll_t *handle_new_poll(uv_loop_t *loop, int descriptor, void *data);

/* Already started. */
uv_signal_t *handle_new_signal(uv_loop_t *loop, int number, uv_signal_cb on_signal, void *data);

/* Stops the handle at once, and frees it later. Takes NULL. */
void handle_close(void *handle);

/* Call before closing the signal handles of a process that is ending. Closing one restores the signal's
 * default, and a second Ctrl-C would then spoil a clean exit. */
void handle_hold_signals(void);
