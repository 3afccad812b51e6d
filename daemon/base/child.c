#include "base/child.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    FIRST_PASSED = 3,
    FIRST_SPARE = FIRST_PASSED + CHILD_MAX_PASSED,
    FIRST_PAUSE_MS = 50,
    LONGEST_PAUSE_MS = 5000,
    GROWN_SECONDS = 30,
};

/* By way of spare numbers, since one that is to be passed may sit where another has to go. */
static bool arrange_descriptors(const child_plan *plan) {
    if (dup2(plan->output, STDOUT_FILENO) < 0 || dup2(plan->output, STDERR_FILENO) < 0) {
        return false;
    }
    int spares[CHILD_MAX_PASSED];
    int count = 0;
    for (; count < CHILD_MAX_PASSED && plan->passed[count]; count++) {
        spares[count] = fcntl(plan->passed[count], F_DUPFD_CLOEXEC, FIRST_SPARE);
    }
    for (int i = 0; i < count; i++) {
        if (dup2(spares[i], FIRST_PASSED + i) < 0) {
            return false;
        }
    }
    return true;
}

static _Noreturn void become(const child_plan *plan, pid_t parent, int report) {
    report = fcntl(report, F_DUPFD_CLOEXEC, FIRST_SPARE);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    setsid();
    prctl(PR_SET_PDEATHSIG, plan->orphan_signal);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (getppid() == parent && arrange_descriptors(plan) && (!plan->folder || chdir(plan->folder) == 0)) {
        execvp(plan->program, (char *const *)plan->arguments);
    }
    int error = errno;
    ssize_t ignored = write(report, &error, sizeof error);
    (void)ignored;
    _exit(EXIT_FAILURE);
}

/* Until the child has reset them, a signal would run the parent's handlers. */
static pid_t fork_with_signals_held(const child_plan *plan, int report) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t parent = getpid();
    pid_t pid = fork();
    if (pid == 0) {
        become(plan, parent, report);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return pid;
}

bool child_start(child *process, const child_plan *plan, failure *why) {
    process->started_at_ns = clock_monotonic_ns();
    int report[2];
    if (pipe2(report, O_CLOEXEC) != 0) {
        return FAIL(why, "cannot run %s: %s", plan->arguments[0], strerror(errno));
    }
    pid_t pid = fork_with_signals_held(plan, report[1]);
    int error = pid < 0 ? errno : 0;
    close(report[1]);
    if (pid > 0 && read(report[0], &error, sizeof error) > 0) {
        waitpid(pid, NULL, 0);
    }
    close(report[0]);
    if (error) {
        return FAIL(why, "cannot run %s: %s", plan->arguments[0], strerror(error));
    }
    process->pid = pid;
    return true;
}

void child_signal(const child *process, int signal_number) {
    if (process->pid > 0) {
        kill(process->pid, signal_number);
    }
}

static bool collect(child *process, child_ending *ending, int options) {
    int status = 0;
    if (process->pid <= 0 || waitpid(process->pid, &status, options) != process->pid) {
        return false;
    }
    process->pid = 0;
    ending->signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (WIFSIGNALED(status)) {
        ending->clean = WTERMSIG(status) == SIGTERM;
        snprintf(ending->text, sizeof ending->text, "ended on signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    } else {
        ending->clean = WEXITSTATUS(status) == 0;
        snprintf(ending->text, sizeof ending->text, "exited with status %d", WEXITSTATUS(status));
    }
    return true;
}

bool child_reap(child *process, child_ending *ending) {
    return collect(process, ending, WNOHANG);
}

bool child_wait(child *process, child_ending *ending) {
    return collect(process, ending, 0);
}

uint64_t child_next_pause_ms(child *process) {
    bool grown = clock_monotonic_ns() - process->started_at_ns > GROWN_SECONDS * NS_PER_SECOND;
    process->pause_ms = grown || process->pause_ms == 0 ? FIRST_PAUSE_MS : process->pause_ms * 2;
    if (process->pause_ms > LONGEST_PAUSE_MS) {
        process->pause_ms = LONGEST_PAUSE_MS;
    }
    return process->pause_ms;
}
