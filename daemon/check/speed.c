/* How long a plugin's hooks take, in steps of the engine, so that a limit means the same on any machine. Both
 * are processor time. A duel that seems too slow is played again, and each tick counts at its fastest. */
#include "base/clock.h"
#include "base/memory.h"
#include "check/duel.h"
#include "sim/arithmetic.h"

#include <stdlib.h>
#include <string.h>

enum {
    PASSES = 4,
    CLOCK_READINGS = 200,
    FIGHTER_MEAN_STEPS = 10,
    BRAIN_MEAN_STEPS = 100, /* one that spends all of its look-ahead must pass */
    FIGHTER_WORST_STEPS = 200,
    BRAIN_WORST_STEPS = 1000,
    /* A pass stops once its mean is this many times the limit, counted over at least that many ticks. */
    HOPELESS = 4,
    HOPELESS_TICKS = 200,
};

typedef enum hook {
    HOOK_TICK,
    HOOK_ALLOWS,
    HOOK_THINK,
    HOOK_COUNT
} hook;

static const char *const hook_names[HOOK_COUNT] = {"tick", "allows", "think"};

typedef struct timing {
    sim_hook_caller timed; /* first, so that a kit leads to this */
    int64_t clock_ns;      /* that reading the clock takes */
    double step_ns;
    int32_t mean_limit;
    int32_t worst_limit;
    int64_t now_ns[HOOK_COUNT]; /* on the present tick */
    int32_t ticks;              /* that have a time below */
    int64_t fastest_ns[DUEL_TICKS][HOOK_COUNT];
} timing;

/* In steps. */
typedef struct cost {
    double mean;
    double worst;
    int32_t worst_tick;
} cost;

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static void charge(timing *self, hook called, int64_t since_ns) {
    int64_t ns = clock_processor_ns() - since_ns - self->clock_ns;
    self->now_ns[called] += ns > 0 ? ns : 0;
}

static void call_tick(const sim_kit *kit, const arena_view *view, arena_intents *intents) {
    int64_t start_ns = clock_processor_ns();
    guard_hook_caller.tick(kit, view, intents);
    charge((timing *)kit->caller, HOOK_TICK, start_ns);
}

static bool call_allows(const sim_kit *kit, const arena_view *view, int32_t move) {
    int64_t start_ns = clock_processor_ns();
    bool allowed = guard_hook_caller.allows(kit, view, move);
    charge((timing *)kit->caller, HOOK_ALLOWS, start_ns);
    return allowed;
}

/* The step is that of a duel between two of the first bundled fighter. */
static void calibrate(timing *self, const check_subject *subject) {
    self->clock_ns = INT64_MAX;
    for (int i = 0; i < CLOCK_READINGS; i++) {
        int64_t start_ns = clock_processor_ns();
        self->clock_ns = least(self->clock_ns, clock_processor_ns() - start_ns);
    }
    duel *plain = memory_new(sizeof *plain);
    plain->setup.descriptor = subject->descriptor;
    plain->setup.kits[0] = plain->setup.kits[1] = plugin_registry_at(subject->partners, 0)->kit;
    plain->players[1].chance = 1;
    int64_t fastest_ns = INT64_MAX;
    for (int pass = 0; pass < PASSES; pass++) {
        int64_t start_ns = clock_processor_ns();
        for (sim_start(&plain->setup, &plain->state); !duel_is_over(plain); duel_step(plain)) {
            if (pass == 0) {
                duel_choose(plain);
            }
        }
        fastest_ns = least(fastest_ns, clock_processor_ns() - start_ns);
    }
    self->step_ns = (double)fastest_ns / plain->state.tick;
    free(plain);
}

static bool is_hopeless(const timing *self, int64_t spent_ns, int32_t ticks) {
    return (double)spent_ns > HOPELESS * self->step_ns * self->mean_limit * sim_max(ticks, HOPELESS_TICKS);
}

static void time_pass(timing *self, duel *played, bool is_first) {
    int64_t spent_ns = 0;
    while (!duel_is_over(played) &&
           (is_first ? !is_hopeless(self, spent_ns, played->state.tick) : played->state.tick < self->ticks)) {
        int64_t *fastest_ns = self->fastest_ns[played->state.tick];
        memset(self->now_ns, 0, sizeof self->now_ns);
        int64_t start_ns = played->brain ? clock_processor_ns() : 0;
        duel_choose(played);
        if (played->brain) {
            charge(self, HOOK_THINK, start_ns);
        }
        duel_step(played);
        for (int i = 0; i < HOOK_COUNT; i++) {
            fastest_ns[i] = is_first ? self->now_ns[i] : least(fastest_ns[i], self->now_ns[i]);
            spent_ns += self->now_ns[i];
        }
    }
    self->ticks = played->state.tick;
}

static cost cost_of(const timing *self, const duel *played, hook called) {
    double seats = played->setup.kits[0] == played->setup.kits[1] && !played->brain ? 2 : 1;
    cost found = {0};
    for (int32_t tick = 0; tick < self->ticks; tick++) {
        double steps = (double)self->fastest_ns[tick][called] / self->step_ns / seats;
        found.mean += steps / self->ticks;
        if (steps > found.worst) {
            found.worst = steps;
            found.worst_tick = tick;
        }
    }
    return found;
}

static bool is_fast(const timing *self, cost found) {
    return found.mean <= self->mean_limit && found.worst <= self->worst_limit;
}

static void report_slow(const check_subject *subject, const timing *self, hook called, cost found) {
    check_report *report = subject->report;
    if (found.mean > self->mean_limit) {
        report_mistake(
            report, CHECK_SPEED,
            "its %s hook takes as long as %.0f steps of the engine on an average tick; the limit is %d",
            hook_names[called], found.mean, self->mean_limit);
    } else {
        report_mistake(
            report, CHECK_SPEED,
            "its %s hook takes as long as %.0f steps of the engine on tick %d; the limit for one tick is %d",
            hook_names[called], found.worst, found.worst_tick, self->worst_limit);
    }
    duel_save(subject->playing, found.worst_tick + 1, &report->results[CHECK_SPEED]);
}

/* Returns the mean of all hooks together. */
static double time_duel(check_subject *subject, timing *self, int32_t number) {
    double mean = 0;
    bool seems_slow = true;
    for (int pass = 0; seems_slow && pass < PASSES; pass++) {
        duel *played = duel_new(subject, number);
        time_pass(self, played, pass == 0);
        seems_slow = false;
        mean = 0;
        for (hook called = 0; called < HOOK_COUNT; called++) {
            cost found = cost_of(self, played, called);
            mean += found.mean;
            seems_slow |= !is_fast(self, found);
            if (!is_fast(self, found) && pass == PASSES - 1) {
                report_slow(subject, self, called, found);
            }
        }
        duel_free(subject, played);
    }
    return mean;
}

void check_speed(check_subject *subject) {
    check_result *result = &subject->report->results[CHECK_SPEED];
    sim_kit *kit = subject->library->kit;
    if (kit && !kit->table.tick && !kit->table.allows) {
        failure_set(&result->summary, "it has no hooks");
        report_done(subject->report, CHECK_SPEED);
        return;
    }
    timing *self = memory_new(sizeof *self);
    self->timed = (sim_hook_caller){call_tick, call_allows};
    self->mean_limit = kit ? FIGHTER_MEAN_STEPS : BRAIN_MEAN_STEPS;
    self->worst_limit = kit ? FIGHTER_WORST_STEPS : BRAIN_WORST_STEPS;
    calibrate(self, subject);
    if (kit) {
        kit->caller = &self->timed;
    }
    double highest = 0;
    for (int32_t number = 0; result->mistakes == 0 && number < duel_count(subject); number++) {
        double mean = time_duel(subject, self, number);
        highest = mean > highest ? mean : highest;
    }
    if (result->mistakes == 0) {
        failure_set(&result->summary, "%.1f steps of the engine a tick, of %d allowed", highest,
                    self->mean_limit);
    }
    if (kit) {
        kit->caller = &guard_hook_caller;
    }
    free(self);
    report_done(subject->report, CHECK_SPEED);
}
