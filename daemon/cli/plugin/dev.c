/* `arena plugin dev`: serves the game, and puts each save of a plugin's source in play. */
#include "base/clock.h"
#include "base/handle.h"
#include "base/memory.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"
#include "cli/plugin/dev_server.h"
#include "cli/plugin/folder.h"
#include "cli/plugin/source_watch.h"
#include "cli/plugin/toolchain.h"
#include "proto/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_OUTPUT_BYTES = 64 << 10,
    AWAIT_POLL_MS = 15,
    FAULT_POLL_MS = 500,
};

static const int watched_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGCHLD};

typedef enum phase {
    COMPILING,
    AWAITING_SERVER,
    READY,
    FAILED
} phase;

static const char *const state_names[] = {"building", "building", "ready", "failed"};

typedef struct dev {
    uv_loop_t loop;
    uv_signal_t *signals[COUNT_OF(watched_signals)];
    source_watch *watch;
    uv_timer_t *timer;
    uv_poll_t *server_output;
    plugin_folder folder;
    file_path scratch;
    file_path status_path;
    dev_server server;
    bool failed;
    failure why;

    phase phase;
    bool stale; /* a source has changed since the last build began */
    child builder;
    int builder_output;
    int64_t began_at_ns;
    int builds; /* that have ended */
    dev_plugin served;
    buffer output;
} dev;

static void give_up(dev *self) {
    self->failed = true;
    uv_stop(&self->loop);
}

static void publish(dev *self) {
    char output[MAX_OUTPUT_BYTES];
    PROTO_SET_TEXT(output, (const char *)self->output.data);
    const dev_plugin *served = &self->served;
    json_t *status = json_pack("{s:i,s:s,s:s,s:s,s:s?,s:s}", "build", self->builds, "state",
                               state_names[self->phase], "id", served->id, "kind", served->kind, "module",
                               served->module[0] ? served->module : NULL, "output", output);
    char *text = json_dumps(status, 0);
    if (!file_write(self->status_path.text, text, strlen(text), &self->why)) {
        give_up(self);
    }
    free(text);
    json_decref(status);
}

static void on_timer(uv_timer_t *timer);

static void finish(dev *self, phase outcome, const failure *why) {
    if (why) {
        buffer_printf(&self->output, "%s\n", why->text);
    }
    self->phase = outcome;
    self->builds++;
    publish(self);
    if (self->output.size > 0) {
        fwrite(self->output.data, 1, self->output.size, stderr);
    }
    if (outcome == READY) {
        printf("Build %d: the %s \"%s\" is in play (%.2f s)\n", self->builds, self->served.kind,
               self->served.id, (double)(clock_monotonic_ns() - self->began_at_ns) / NS_PER_SECOND);
    } else {
        printf("Build %d failed. Save again to retry.\n", self->builds);
    }
    fflush(stdout);
    uv_timer_start(self->timer, on_timer, 0, 0);
}

static void begin_build(dev *self) {
    self->stale = false;
    self->began_at_ns = clock_monotonic_ns();
    self->builder_output = memfd_create("output", MFD_CLOEXEC);
    const char *const arguments[] = {"arena", "plugin", "build", "--quiet", self->folder.path.text, NULL};
    child_plan plan = {"/proc/self/exe", arguments, .output = self->builder_output, .orphan_signal = SIGTERM};
    failure why;
    buffer_free(&self->output);
    if (child_start(&self->builder, &plan, &why)) {
        self->phase = COMPILING;
        publish(self);
    } else {
        close(self->builder_output);
        finish(self, FAILED, &why);
    }
}

static void on_build_end(dev *self, const child_ending *ending) {
    char text[MAX_OUTPUT_BYTES - sizeof(failure) - 1]; /* leaves room for the server's verdict */
    ssize_t size = pread(self->builder_output, text, sizeof text, 0);
    close(self->builder_output);
    buffer_append(&self->output, text, size > 0 ? (size_t)size : 0);
    failure why;
    if (ending->signal_number) {
        failure_set(&why, "the build %s", ending->text);
        finish(self, FAILED, &why);
    } else if (!ending->clean) {
        finish(self, FAILED, NULL);
    } else if (!dev_server_offer(&self->server, self->folder.product.text, self->builds + 1, &why)) {
        finish(self, FAILED, &why);
    } else {
        self->phase = AWAITING_SERVER;
        uv_timer_start(self->timer, on_timer, 0, 0);
    }
}

/* A build in play is reviewed too, since a fault in a match takes it out. */
static void on_timer(uv_timer_t *timer) {
    dev *self = timer->data;
    bool is_awaited = self->phase == AWAITING_SERVER;
    if (self->stale && self->phase != COMPILING && !is_awaited) {
        begin_build(self);
    } else if (is_awaited || self->phase == READY) {
        failure why;
        dev_verdict verdict = dev_server_review(&self->server, &self->served, &why);
        if (verdict == DEV_REFUSED) {
            finish(self, FAILED, &why);
        } else if (verdict == DEV_IN_PLAY && is_awaited) {
            finish(self, READY, NULL);
        } else {
            uv_timer_start(timer, on_timer, is_awaited ? AWAIT_POLL_MS : FAULT_POLL_MS, 0);
        }
    }
}

static void on_change(void *context, const char *path, bool present) {
    (void)path;
    (void)present;
    dev *self = context;
    self->stale = true;
    uv_timer_start(self->timer, on_timer, 0, 0);
}

static void on_server_output(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    dev *self = poll->data;
    bool was_ready = dev_server_is_ready(&self->server);
    if (!dev_server_read(&self->server)) {
        uv_poll_stop(poll);
    } else if (!was_ready && dev_server_is_ready(&self->server)) {
        printf("Open http://%s/#/training?dev\nWatching the .c and .h files in and below %s. Ctrl-C stops.\n",
               self->server.address.text, self->folder.path.text);
        fflush(stdout);
    }
}

static void on_signal(uv_signal_t *handle, int number) {
    dev *self = handle->data;
    child_ending ending;
    if (number != SIGCHLD) {
        uv_stop(&self->loop);
        return;
    }
    if (child_reap(&self->builder, &ending)) {
        on_build_end(self, &ending);
    }
    if (child_reap(&self->server.process, &ending)) {
        failure_set(&self->why, "arenad %s", ending.text);
        give_up(self);
    }
}

static bool begin(dev *self, const char *address) {
    uv_loop_t *loop = &self->loop;
    for (size_t i = 0; i < COUNT_OF(watched_signals); i++) {
        self->signals[i] = handle_new_signal(loop, watched_signals[i], on_signal, self);
    }
    self->timer = handle_new_timer(loop, self);
    if (!file_make_temporary_folder(&self->scratch, "arena-dev", &self->why) ||
        !file_join(&self->status_path, self->scratch.text, "status.json", &self->why)) {
        return false;
    }
    self->watch = source_watch_new(loop, self->folder.path.text, on_change, self, &self->why);
    if (!self->watch || !dev_server_start(&self->server, loop, self->scratch.text, self->status_path.text,
                                          address, &self->why)) {
        return false;
    }
    self->server_output = handle_new_poll(loop, self->server.output, self);
    uv_poll_start(self->server_output, UV_READABLE, on_server_output);
    begin_build(self);
    return true;
}

static void end(dev *self) {
    handle_hold_signals();
    for (size_t i = 0; i < COUNT_OF(watched_signals); i++) {
        handle_close(self->signals[i]);
    }
    source_watch_free(self->watch);
    handle_close(self->timer);
    handle_close(self->server_output);
    if (self->builder.pid > 0) {
        child_signal(&self->builder, SIGTERM);
        waitpid(self->builder.pid, NULL, 0);
    }
    dev_server_stop(&self->server);
    if (self->scratch.text[0]) {
        file_remove_tree(self->scratch.text);
    }
    buffer_free(&self->output);
    uv_run(&self->loop, UV_RUN_DEFAULT);
    uv_loop_close(&self->loop);
}

int command_plugin_dev(int argc, char **argv) {
    const char *path = NULL;
    const char *address = NULL;
    const flag flags[] = {
        {"DIR", NULL, "the folder of a fighter or a brain", .text = &path},
        {"--listen", "HOST:PORT", "where to serve (" DEV_SERVER_DEFAULT_ADDRESS ", or a free port)",
         .text = &address},
        {0},
    };
    const flag_table table = {"arena plugin dev",
                              "Serves the game with the plugin in DIR, and builds it again on each save.",
                              flags};
    flags_parse(&table, argc, argv);
    dev self = {0};
    net_address parsed;
    if (address && !net_address_parse(&parsed, address, &self.why)) {
        flags_reject(&table, "--listen: %s", self.why.text);
    }
    toolchain tools;
    if (!plugin_folder_read(&self.folder, path, &self.why) || !toolchain_find(&tools, &self.why)) {
        return command_fail(&self.why);
    }
    int status = uv_loop_init(&self.loop);
    if (status != 0) {
        failure_set(&self.why, "cannot start an event loop: %s", uv_strerror(status));
        return command_fail(&self.why);
    }
    signal(SIGPIPE, SIG_IGN);
    if (begin(&self, address)) {
        uv_run(&self.loop, UV_RUN_DEFAULT);
    } else {
        self.failed = true;
    }
    end(&self);
    return self.failed ? command_fail(&self.why) : EXIT_SUCCESS;
}
