#include "node/supervisor/notifier.h"

#include "base/handle.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    THOUSAND = 1000,
    PINGS_A_PERIOD = 3,
    MESSAGE_BYTES = 96,
};

struct notifier {
    int socket; /* -1 with no manager */
    struct sockaddr_un address;
    socklen_t address_size;
    bool has_warned;
    uv_timer_t *watchdog;
};

static void tell(notifier *self, const char *message) {
    if (self->socket < 0) {
        return;
    }
    ssize_t sent = sendto(self->socket, message, strlen(message), MSG_NOSIGNAL,
                          (struct sockaddr *)&self->address, self->address_size);
    if (sent < 0 && !self->has_warned) {
        self->has_warned = true;
        log_warning("cannot notify the service manager at NOTIFY_SOCKET: %s", strerror(errno));
    }
}

static void open_socket(notifier *self, const char *name) {
    size_t length = strlen(name);
    if ((name[0] != '/' && name[0] != '@') || length >= sizeof self->address.sun_path) {
        log_warning("NOTIFY_SOCKET is not the name of a Unix socket, and is ignored");
        return;
    }
    self->address.sun_family = AF_UNIX;
    memcpy(self->address.sun_path, name, length);
    if (name[0] == '@') {
        self->address.sun_path[0] = 0; /* an abstract name */
    }
    self->address_size = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length);
    self->socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
}

/* Gives 0 for one that is missing or no number. */
static int64_t take_number(const char *variable) {
    const char *text = getenv(variable);
    int64_t number = 0;
    bool valid = text && text_to_number(text, 1, INT64_MAX, &number);
    unsetenv(variable);
    return valid ? number : 0;
}

static void ping(uv_timer_t *timer) {
    tell(timer->data, "WATCHDOG=1");
}

notifier *notifier_new(uv_loop_t *loop) {
    notifier *self = memory_new(sizeof *self);
    self->socket = -1;
    self->watchdog = handle_new_timer(loop, self);
    const char *name = getenv("NOTIFY_SOCKET");
    if (name && *name) {
        open_socket(self, name);
    }
    unsetenv("NOTIFY_SOCKET");
    uint64_t pause_ms = (uint64_t)take_number("WATCHDOG_USEC") / THOUSAND / PINGS_A_PERIOD;
    int64_t watched = take_number("WATCHDOG_PID");
    if (pause_ms > 0 && (watched == 0 || watched == getpid())) {
        uv_timer_start(self->watchdog, ping, pause_ms, pause_ms);
    }
    return self;
}

void notifier_free(notifier *self) {
    handle_close(self->watchdog);
    if (self->socket >= 0) {
        close(self->socket);
    }
    free(self);
}

void notifier_ready(notifier *self) {
    tell(self, "READY=1");
}

void notifier_reloading(notifier *self) {
    char message[MESSAGE_BYTES];
    snprintf(message, sizeof message, "RELOADING=1\nMONOTONIC_USEC=%" PRIu64, uv_hrtime() / THOUSAND);
    tell(self, message);
}

void notifier_stopping(notifier *self, uint64_t limit_ms) {
    char message[MESSAGE_BYTES];
    snprintf(message, sizeof message, "STOPPING=1\nEXTEND_TIMEOUT_USEC=%" PRIu64, limit_ms * THOUSAND);
    tell(self, message);
}
