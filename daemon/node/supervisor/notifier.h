/* Tells a service manager how the node is, by the datagrams of sd_notify(3), and feeds its watchdog. With no
 * NOTIFY_SOCKET in the environment, every call does nothing. None of them blocks. */
#pragma once

#include <uv.h>

typedef struct notifier notifier;

/* Takes the manager's variables out of the environment, so that no child speaks for the node. */
notifier *notifier_new(uv_loop_t *loop);
void notifier_free(notifier *self);

/* After starting, and again after each reload, whatever its outcome. */
void notifier_ready(notifier *self);
void notifier_reloading(notifier *self);

/* Asks the manager to wait that long, even if its own limit is shorter. */
void notifier_stopping(notifier *self, uint64_t limit_ms);
