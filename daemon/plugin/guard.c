#include "plugin/guard.h"

#include "base/clock.h"
#include "base/memory.h"

#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* gdb passes the first in silence, and stops at the second, with the looping hook on the stack. */
#define WATCHDOG_SIGNAL SIGVTALRM
#define OVERRUN_SIGNAL SIGXCPU

enum {
    SIGNAL_STACK_BYTES = 1 << 17
};

static const struct {
    int number;
    const char *cause;
} faults[] = {
    {SIGSEGV, "used a bad pointer or overflowed its stack (SIGSEGV)"},
    {SIGBUS, "used a bad pointer (SIGBUS)"},
    {SIGFPE, "divided by zero (SIGFPE)"},
    {SIGILL, "ran into a trap (SIGILL)"},
    {SIGTRAP, "ran into a trap (SIGTRAP)"},
    {SIGABRT, "aborted (SIGABRT)"},
    {OVERRUN_SIGNAL, "did not return within 20 ms"},
};

static struct sigaction earlier_actions[COUNT_OF(faults)];

static _Thread_local sigjmp_buf *volatile way_out;
static _Thread_local guard_call *volatile innermost;
static _Thread_local guard_fault caught;

static _Thread_local struct {
    guard_sample_handler *on_sample;
    void *context;
    int calls_left; /* until the next that is timed; 0: none is */
    unsigned seed;
} sampler;

static void on_fault(int number, siginfo_t *info, void *context) {
    (void)context;
    size_t kind = 0;
    while (faults[kind].number != number) {
        kind++;
    }
    bool from_hardware = info->si_code > 0 && number != OVERRUN_SIGNAL;
    bool from_here = from_hardware || (info->si_code <= 0 && info->si_pid == getpid());
    if (from_here && way_out && innermost) {
        caught =
            (guard_fault){innermost->callee, innermost->hook, faults[kind].cause, number == OVERRUN_SIGNAL};
        siglongjmp(*way_out, 1);
    }
    sigaction(number, &earlier_actions[kind], NULL);
    if (!from_hardware || number == SIGTRAP) { /* any other comes again by itself */
        raise(number);
    }
}

static void on_watchdog(int number) {
    (void)number;
    for (guard_call *call = way_out ? innermost : NULL; call; call = call->outer) {
        if (++call->sightings >= GUARD_SIGHTINGS) {
            innermost = call;
            raise(OVERRUN_SIGNAL);
        }
    }
}

/* With SA_NODEFER no signal is blocked in a handler, so a jump out of one has no mask to restore. */
static bool catch_signals(void) {
    static char signal_stack[SIGNAL_STACK_BYTES];
    stack_t present;
    bool caught_all =
        sigaltstack(NULL, &present) == 0 &&
        (!(present.ss_flags & SS_DISABLE) || /* a sanitizer has its own */
         sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL) == 0);
    const struct sigaction fault = {.sa_sigaction = on_fault,
                                    .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; caught_all && i < COUNT_OF(faults); i++) {
        caught_all = sigaction(faults[i].number, &fault, &earlier_actions[i]) == 0;
    }
    const struct sigaction look = {.sa_handler = on_watchdog,
                                   .sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART};
    return caught_all && sigaction(WATCHDOG_SIGNAL, &look, NULL) == 0;
}

static bool start_watchdog(void) {
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = WATCHDOG_SIGNAL};
    event._sigev_un._tid = gettid();
    const struct timespec period = {.tv_nsec = GUARD_PERIOD_MS * NS_PER_MS};
    timer_t timer;
    return timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0 &&
           timer_settime(timer, 0, &(struct itimerspec){period, period}, NULL) == 0;
}

bool guard_install(failure *why) {
    return (catch_signals() && start_watchdog()) ||
           FAIL(why, "cannot set up the guard around plugins: %s", strerror(errno));
}

bool guard_run(void (*work)(void *context), void *context, guard_fault *fault) {
    sigjmp_buf here;
    if (sigsetjmp(here, 0) != 0) {
        innermost = NULL;
        way_out = NULL;
        *fault = caught;
        return false;
    }
    way_out = &here;
    work(context);
    way_out = NULL;
    return true;
}

void guard_describe(const guard_fault *fault, int32_t tick, failure *text) {
    const plugin *culprit = fault->culprit;
    failure_set(text, "the %s \"%s\" (version %s) %s in its %s hook on tick %d",
                plugin_kind_name(culprit->kind), culprit->id, culprit->version, fault->cause, fault->hook,
                tick);
}

void guard_sample_calls(guard_sample_handler *on_sample, void *context) {
    sampler.on_sample = on_sample;
    sampler.context = context;
    sampler.calls_left = GUARD_CALLS_A_SAMPLE;
}

/* The gaps vary, since a fixed one would fall on the same seat every time. */
static int64_t begin_sample(void) {
    sampler.calls_left = 1 + rand_r(&sampler.seed) % (2 * GUARD_CALLS_A_SAMPLE - 1);
    return clock_monotonic_ns();
}

void guard_enter(guard_call *call, const plugin *callee, const char *hook) {
    *call = (guard_call){callee, hook, innermost};
    if (!call->outer && sampler.calls_left > 0 && --sampler.calls_left == 0) {
        call->started_ns = begin_sample();
    }
    atomic_signal_fence(memory_order_seq_cst);
    innermost = call;
}

void guard_leave(const guard_call *call) {
    innermost = call->outer;
    if (call->started_ns) {
        sampler.on_sample(sampler.context, call->callee, clock_monotonic_ns() - call->started_ns);
    }
}

static void call_tick(const sim_kit *kit, const arena_view *view, arena_intents *intents) {
    guard_call call;
    guard_enter(&call, kit->owner, "tick");
    kit->table.tick(view, intents);
    guard_leave(&call);
}

static bool call_allows(const sim_kit *kit, const arena_view *view, int32_t move) {
    guard_call call;
    guard_enter(&call, kit->owner, "allows");
    bool allowed = kit->table.allows(view, move);
    guard_leave(&call);
    return allowed;
}

const sim_hook_caller guard_hook_caller = {call_tick, call_allows};
