/* The call guard: turns a crash or an endless loop inside a plugin into a failed call. It contains accidents,
 * and is no sandbox (docs/running-plugins.md). A fault anywhere else ends the process as it always would. */
#pragma once

#include "plugin/registry.h"

enum {
    GUARD_PERIOD_MS = 10, /* of the thread's processor time, so a busy machine is not held against a plugin */
    GUARD_SIGHTINGS = 3,  /* of one call, which has then run for 20 to 30 ms */
    GUARD_CALLS_A_SAMPLE = 64, /* on average */
};

typedef struct guard_fault {
    const plugin *culprit;
    const char *hook;  /* "tick", "allows" or "think" */
    const char *cause; /* a static phrase, such as "divided by zero" */
    bool overran;      /* it ran out of time, and did not crash */
} guard_fault;

/* Arms the guard on the calling thread. Call it once. */
bool guard_install(failure *why);

/* Runs `work`, and is false if a plugin that it called has faulted. The work was then abandoned where it
 * stood, so it must not allocate or lock, and whatever it was changing is spoilt. */
bool guard_run(void (*work)(void *context), void *context, guard_fault *fault);

/* Such as: the fighter "wisp" (version 0123456789ab) divided by zero in its tick hook on tick 90 */
void guard_describe(const guard_fault *fault, int32_t tick, failure *text);

/* Runs inside guard_run's `work`. A brain's time includes the fighters' hooks that it runs to look ahead. */
typedef void guard_sample_handler(void *context, const plugin *callee, int64_t duration_ns);

/* From now on, times one in GUARD_CALLS_A_SAMPLE of this thread's calls into plugins. */
void guard_sample_calls(guard_sample_handler *on_sample, void *context);

/* One call into a plugin. It lives on the caller's stack from guard_enter to guard_leave. */
typedef struct guard_call {
    const plugin *callee;
    const char *hook;
    struct guard_call *outer; /* a brain that looks ahead calls fighters' hooks */
    volatile int sightings;
    int64_t started_ns; /* 0 unless it is being timed */
} guard_call;

void guard_enter(guard_call *call, const plugin *callee, const char *hook);
void guard_leave(const guard_call *call);

/* Calls the hooks of a kit whose `owner` is its plugin. */
extern const sim_hook_caller guard_hook_caller;
