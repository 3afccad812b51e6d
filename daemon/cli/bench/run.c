#include "cli/bench/run.h"

#include "base/clock.h"
#include "base/memory.h"
#include "cli/bench/match.h"
#include "cli/bench/search.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    SCHEDULE_INTERVAL_MS = 5,
    MAX_STARTING = 16,     /* matches in the lobby at once */
    RETRY_PAUSE_MS = 1000, /* before a failed match is replaced */
    SPARE_DESCRIPTORS = 256,
    CLIENTS_FOR_NAPS = 64,
    NAP_US = 250,
};

typedef struct schedule schedule;

/* A place for one match at a time. */
typedef struct slot {
    schedule *schedule;
    int32_t spectators;
    bool starting;
    int64_t not_before_ns;
} slot;

struct schedule {
    bench_run *run;
    uv_timer_t timer;
    uv_signal_t interrupt;
    uv_prepare_t before_poll;
    int64_t stop_ns;
    slot *slots;
    slot **waiting; /* a ring of those that want a match, in order */
    int64_t first_waiting;
    int64_t waiting_count;
    int64_t starting;
    int64_t active;
};

static void enqueue(slot *free_slot) {
    schedule *plan = free_slot->schedule;
    plan->waiting[(plan->first_waiting + plan->waiting_count++) % plan->run->options.matches] = free_slot;
}

static void on_seated(void *owner) {
    slot *place = owner;
    place->schedule->starting -= place->starting;
    place->starting = false;
}

static void on_over(void *owner, const char *cause) {
    slot *place = owner;
    bench_run *run = place->schedule->run;
    on_seated(place);
    place->schedule->active--;
    if (cause) {
        if (run->totals.failed++ == 0) {
            failure_set(&run->totals.first_failure, "%s", cause);
        }
        place->not_before_ns = clock_monotonic_ns() + RETRY_PAUSE_MS * NS_PER_MS;
        /* A server that has never started a match is not about to. */
        run->stopping |= json_array_size(run->totals.match_ids) == 0;
    }
    if (run->options.seconds > 0) {
        enqueue(place);
    }
}

static void start_waiting_matches(schedule *plan, int64_t now_ns) {
    static const bench_match_handlers handlers = {.seated = on_seated, .over = on_over};
    /* The first goes alone, so that a wrong URL costs one connection. */
    int64_t limit = json_array_size(plan->run->totals.match_ids) == 0 ? 1 : MAX_STARTING;
    while (plan->waiting_count > 0 && plan->starting < limit && !plan->run->stopping) {
        slot *place = plan->waiting[plan->first_waiting];
        if (place->not_before_ns > now_ns) {
            return;
        }
        plan->first_waiting = (plan->first_waiting + 1) % plan->run->options.matches;
        plan->waiting_count--;
        place->starting = true;
        plan->starting++;
        plan->active++;
        bench_match_start(plan->run, place->spectators, &handlers, place);
    }
}

static void on_timer(uv_timer_t *timer) {
    schedule *plan = timer->data;
    bench_run *run = plan->run;
    int64_t now_ns = clock_monotonic_ns();
    run->stopping |= run->options.seconds > 0 && now_ns >= plan->stop_ns;
    start_waiting_matches(plan, now_ns);
    if (plan->active == 0 && (run->stopping || plan->waiting_count == 0)) {
        uv_close((uv_handle_t *)&plan->timer, NULL);
        uv_close((uv_handle_t *)&plan->interrupt, NULL);
        uv_close((uv_handle_t *)&plan->before_poll, NULL);
        bench_service_close(&run->service);
    }
}

/* On one machine, a sender pays for waking its reader, which a real server's clients would not cost it. */
static void nap(uv_prepare_t *handle) {
    (void)handle;
    nanosleep(&(struct timespec){.tv_nsec = NAP_US * NS_PER_US}, NULL);
}

static void on_interrupt(uv_signal_t *interrupt, int number) {
    (void)number;
    schedule *plan = interrupt->data;
    plan->run->stopping = true;
}

/* Before libwebsockets starts, since it sizes its tables from this limit. */
static bool allow_descriptors(const bench_options *options, failure *why) {
    rlim_t clients = (rlim_t)(options->matches * BENCH_SEATS + options->spectators);
    /* A client that reconnects has its questions open, and its next socket before the last has gone. */
    rlim_t wanted = (BENCH_SEARCH_QUESTIONS + 2) * clients + SPARE_DESCRIPTORS;
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t needed = 2 * clients + SPARE_DESCRIPTORS;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    if (limit.rlim_cur < needed || setrlimit(RLIMIT_NOFILE, &limit) != 0) {
        return FAIL(why, "this needs %ju open files, and `ulimit -Hn` allows %ju", (uintmax_t)needed,
                    (uintmax_t)limit.rlim_max);
    }
    return true;
}

static void follow_schedule(bench_run *run) {
    const bench_options *options = &run->options;
    int64_t start_ns = clock_monotonic_ns();
    schedule plan = {
        .run = run,
        .stop_ns = start_ns + options->seconds * NS_PER_SECOND,
        .slots = memory_new((size_t)options->matches * sizeof(slot)),
        .waiting = memory_new((size_t)options->matches * sizeof(slot *)),
    };
    for (int64_t index = 0; index < options->matches; index++) {
        int64_t share =
            options->spectators / options->matches + (index < options->spectators % options->matches);
        plan.slots[index] = (slot){
            .schedule = &plan,
            .spectators = (int32_t)share,
            .not_before_ns = start_ns + index * (options->ramp_seconds * NS_PER_SECOND / options->matches)};
        enqueue(&plan.slots[index]);
    }
    uv_timer_init(&run->loop, &plan.timer);
    uv_signal_init(&run->loop, &plan.interrupt);
    uv_prepare_init(&run->loop, &plan.before_poll);
    if (options->matches * BENCH_SEATS + options->spectators >= CLIENTS_FOR_NAPS) {
        uv_prepare_start(&plan.before_poll, nap);
    }
    plan.timer.data = &plan;
    plan.interrupt.data = &plan;
    uv_timer_start(&plan.timer, on_timer, 0, SCHEDULE_INTERVAL_MS);
    uv_signal_start_oneshot(&plan.interrupt, on_interrupt, SIGINT);
    uv_run(&run->loop, UV_RUN_DEFAULT);
    free(plan.waiting);
    free(plan.slots);
}

bool bench_run_play(bench_run *run, failure *why) {
    run->totals = (bench_totals){.match_ids = json_array()};
    if (!allow_descriptors(&run->options, why)) {
        return false;
    }
    int error = uv_loop_init(&run->loop);
    if (error != 0) {
        return FAIL(why, "cannot make an event loop: %s", uv_strerror(error));
    }
    bool opened = bench_service_open(&run->service, &run->loop, why);
    if (opened) {
        follow_schedule(run);
        bench_service_close(&run->service);
    }
    uv_loop_close(&run->loop);
    return opened;
}
