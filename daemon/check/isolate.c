#include "check/isolate.h"

#include "base/clock.h"
#include "plugin/confine.h"
#include "plugin/guard.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXIT_RETURNED = 77 /* not 0, which a plugin that ends the process would most likely give */
};

/* AddressSanitizer, which reserves terabytes, defines this. */
extern void __asan_init(void) __attribute__((weak)); /* NOLINT */

static _Noreturn void be_child(void (*work)(void *context), void *context, int cpu_seconds) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){cpu_seconds, cpu_seconds + 1});
    if (!__asan_init) {
        setrlimit(RLIMIT_AS, &(struct rlimit){ISOLATE_MEMORY_BYTES, ISOLATE_MEMORY_BYTES});
    }
    signal(SIGSEGV, SIG_DFL);
    signal(SIGBUS, SIG_DFL);
    signal(SIGFPE, SIG_DFL);
    failure why;
    if (!guard_install(&why)) {
        fprintf(stderr, "arena: %s\n", why.text);
        _exit(EXIT_FAILURE);
    }
    confine_process(STDERR_FILENO);
    work(context);
    _exit(EXIT_RETURNED);
}

static bool wait_for(pid_t child, const sigset_t *ended, int seconds, int *status) {
    int64_t deadline_ns = clock_monotonic_ns() + seconds * NS_PER_SECOND;
    while (waitpid(child, status, WNOHANG) != child) {
        if (clock_monotonic_ns() > deadline_ns) {
            kill(child, SIGKILL);
            waitpid(child, status, 0);
            return false;
        }
        sigtimedwait(ended, NULL, &(struct timespec){.tv_sec = 1});
    }
    return true;
}

static bool judge(int status, int cpu_seconds, failure *why) {
    if (WIFEXITED(status)) {
        return WEXITSTATUS(status) == EXIT_RETURNED ||
               FAIL(why, "ended the process (status %d)", WEXITSTATUS(status));
    }
    switch (WTERMSIG(status)) {
    case SIGXCPU:
        return FAIL(why, "was still running after %d s of processor time", cpu_seconds);
    case SIGSYS:
        return FAIL(why, "made a system call, which a plugin may not");
    default:
        return FAIL(why, "crashed (%s)", strsignal(WTERMSIG(status)));
    }
}

bool isolate_run(void (*work)(void *context), void *context, int cpu_seconds, failure *why) {
    sigset_t ended;
    sigset_t before;
    sigemptyset(&ended);
    sigaddset(&ended, SIGCHLD);
    signal(SIGCHLD, SIG_DFL); /* one that was inherited as ignored would lose the status */
    sigprocmask(SIG_BLOCK, &ended, &before);
    pid_t child = fork();
    if (child == 0) {
        be_child(work, context, cpu_seconds);
    }
    int status = 0;
    int seconds = ISOLATE_PATIENCE * cpu_seconds;
    bool returned = (child > 0 || FAIL(why, "could not be given a process (%s)", strerror(errno))) &&
                    (wait_for(child, &ended, seconds, &status) ||
                     FAIL(why, "was still waiting for something after %d s", seconds)) &&
                    judge(status, cpu_seconds, why);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return returned;
}
