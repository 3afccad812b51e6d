#include "node/supervisor/terminal.h"

#include "base/handle.h"
#include "base/memory.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    CHECK_MS = 1000,
    REMEMBERED_CHECKS = 3,
};

struct terminal {
    uv_timer_t *timer;
    int checks_left;
};

/* nohup leaves none of the three on the terminal. */
static bool is_attached(void) {
    return tcgetpgrp(STDIN_FILENO) >= 0 || tcgetpgrp(STDOUT_FILENO) >= 0 || tcgetpgrp(STDERR_FILENO) >= 0;
}

static void check(uv_timer_t *timer) {
    terminal *self = timer->data;
    if (!is_attached() && --self->checks_left == 0) {
        uv_timer_stop(timer);
    }
}

terminal *terminal_new(uv_loop_t *loop) {
    terminal *self = memory_new(sizeof *self);
    self->timer = handle_new_timer(loop, self);
    if (is_attached()) {
        self->checks_left = REMEMBERED_CHECKS;
        uv_timer_start(self->timer, check, CHECK_MS, CHECK_MS);
    }
    return self;
}

bool terminal_has_just_closed(const terminal *self) {
    return self->checks_left > 0 && !is_attached();
}

void terminal_free(terminal *self) {
    handle_close(self->timer);
    free(self);
}
