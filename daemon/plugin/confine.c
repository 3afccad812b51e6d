#include "plugin/confine.h"

#include "base/memory.h"

#include <fcntl.h>
#include <seccomp.h>
#include <unistd.h>

/* The loader, malloc, the call guard and the sanitizers. */
static const int harmless_calls[] = {
    SCMP_SYS(read),        SCMP_SYS(pread64),      SCMP_SYS(fstat),        SCMP_SYS(newfstatat),
    SCMP_SYS(statx),       SCMP_SYS(close),        SCMP_SYS(getcwd),       SCMP_SYS(mmap),
    SCMP_SYS(mprotect),    SCMP_SYS(munmap),       SCMP_SYS(mremap),       SCMP_SYS(madvise),
    SCMP_SYS(brk),         SCMP_SYS(futex),        SCMP_SYS(getrandom),    SCMP_SYS(clock_gettime),
    SCMP_SYS(getpid),      SCMP_SYS(gettid),       SCMP_SYS(rt_sigaction), SCMP_SYS(rt_sigprocmask),
    SCMP_SYS(sigaltstack), SCMP_SYS(rt_sigreturn), SCMP_SYS(exit_group),   SCMP_SYS(sched_getaffinity),
};

bool confine_process(int output) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_KILL_PROCESS);
    int status = 0;
    for (size_t i = 0; i < COUNT_OF(harmless_calls); i++) {
        status |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, harmless_calls[i], 0);
    }
    status |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(openat), 1,
                               SCMP_A2(SCMP_CMP_MASKED_EQ, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY));
    status |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(write), 1, SCMP_A0(SCMP_CMP_EQ, output));
    status |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(tgkill), 1, SCMP_A0(SCMP_CMP_EQ, getpid()));
    status |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(prlimit64), 1, SCMP_A2(SCMP_CMP_EQ, 0));
    bool loaded = status == 0 && seccomp_load(filter) == 0;
    seccomp_release(filter);
    return loaded;
}
