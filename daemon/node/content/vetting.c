#include "node/content/vetting.h"

#include "base/clock.h"
#include "base/handle.h"
#include "check/module_tables.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define BUNDLED "bundled"

enum {
    REPORT_DESCRIPTOR = 3,
    CHILD_ARGUMENTS = 4,
};

static void on_deadline(uv_timer_t *timer) {
    vetting *self = timer->data;
    self->overdue = true;
    child_signal(&self->process, SIGKILL);
}

bool vetting_start(vetting *self, uv_loop_t *loop, const char *path, const char *copy_dir, bool bundled,
                   failure *why) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0) {
        return FAIL(why, "cannot make a pipe: %s", strerror(errno));
    }
    child_plan plan = {
        .program = "/proc/self/exe",
        .arguments =
            (const char *const[]){VETTING_PROGRAM_NAME, path, copy_dir, bundled ? BUNDLED : "new", NULL},
        .output = STDERR_FILENO,
        .passed = {ends[1]},
        .orphan_signal = SIGKILL,
    };
    *self = (vetting){.reports = ends[0]};
    bool started = child_start(&self->process, &plan, why);
    close(ends[1]);
    if (!started) {
        close(ends[0]);
        return false;
    }
    self->deadline = handle_new_timer(loop, self);
    uv_timer_start(self->deadline, on_deadline, VETTING_WALL_SECONDS * MS_PER_SECOND, 0);
    return true;
}

static void become_idle(vetting *self) {
    close(self->reports);
    handle_close(self->deadline);
    *self = (vetting){0};
}

static void explain_death(const vetting *self, const child_ending *ending, failure *why) {
    if (self->overdue) {
        failure_set(why, "it was not loaded and tried within %d s", VETTING_WALL_SECONDS);
    } else if (ending->signal_number == SIGXCPU) {
        failure_set(why, "loading and trying it took more than %d s of processor time", VET_CPU_SECONDS);
    } else if (ending->signal_number == SIGSYS) {
        failure_set(why, "it made a system call, which a plugin may not");
    } else {
        failure_set(why, "the process that loaded it %s", ending->text);
    }
}

bool vetting_reap(vetting *self, vet_report *report, bool *cut_short) {
    child_ending ending;
    if (!child_reap(&self->process, &ending)) {
        return false;
    }
    *cut_short = ending.signal_number == SIGKILL;
    if (read(self->reports, report, sizeof *report) != sizeof *report || !ending.clean ||
        !vet_report_accept(report)) {
        *report = (vet_report){0};
        explain_death(self, &ending, &report->why);
    }
    become_idle(self);
    return true;
}

void vetting_cancel(vetting *self) {
    if (self->deadline) {
        child_signal(&self->process, SIGKILL);
        waitpid(self->process.pid, NULL, 0);
        become_idle(self);
    }
}

int vetting_run_child(int argc, char **argv) {
    if (argc != CHILD_ARGUMENTS) {
        return EXIT_FAILURE;
    }
    prctl(PR_SET_NAME, VETTING_PROGRAM_NAME);
    vet_and_exit(argv[1], argv[2], strcmp(argv[3], BUNDLED) == 0, module_tables_compare, REPORT_DESCRIPTOR);
}
