/* The stages that hold a fighter's wasm module against its native code: first its tables, and then its hooks.
 */
#include "check/browser.h"
#include "check/difference.h"
#include "check/duel.h"
#include "check/module_tables.h"
#include "check/pointers.h"
#include "check/segments.h"
#include "sim/arithmetic.h"

#define SAME_SOURCE \
    "Both must be built from the same source, with no `long` and no #ifdef that tells them apart"

/* The interpreter is too slow for every tick. It gets the first few of each situation, and a share of the
 * rest. */
enum {
    SITUATIONS = 1 << 14,
    TICKS_A_SITUATION = 3,
    OTHERS_ONE_IN = 23,
};

typedef struct comparison {
    check_subject *subject;
    duel *played;
    sim_state before;
    int32_t ticks;
    uint8_t times_seen[SITUATIONS];
} comparison;

static void note_mistake(void *context, const char *mistake) {
    report_mistake(context, CHECK_MODULE, "%s", mistake);
}

static void ignore_mistake(void *context, const char *mistake) {
    (void)context;
    (void)mistake;
}

void check_module(check_subject *subject) {
    check_report *report = subject->report;
    const arena_plugin *entry = subject->entry;
    segments own = segments_of(subject->handle);
    size_t size = (uintptr_t)entry->module_end - (uintptr_t)entry->module_start;
    if (size == 0 || segments_room(&own, entry->module_start, PF_R) < size) {
        report_mistake(report, CHECK_MODULE,
                       "it has no wasm module inside, so no browser could run it; build it with "
                       "`arena plugin build` or arena_add_fighter()");
    } else if (pointers_check(subject, ignore_mistake, NULL)) {
        module_tables_compare(entry, &subject->engine, note_mistake, report);
        failure_set(&report->results[CHECK_MODULE].summary, "the same tables");
        report_done(report, CHECK_MODULE);
    }
}

static bool is_worth_comparing(comparison *self) {
    const sim_fighter *before = &self->before.fighters[self->played->seat];
    const sim_fighter *after = &self->played->state.fighters[self->played->seat];
    uint32_t situation = sim_mix((uint32_t)(after->move * ARENA_STATE_COUNT + after->state));
    situation = sim_mix(situation + (uint32_t)(after->move == SIM_NONE ? after->input : after->move_tick));
    situation = sim_mix(situation + (uint32_t)(before->happened * SIM_MAX_STANCES + before->stance));
    uint8_t *times_seen = &self->times_seen[situation % SITUATIONS];
    bool is_new = *times_seen < TICKS_A_SITUATION;
    *times_seen += is_new;
    return is_new || self->before.tick % OTHERS_ONE_IN == 0;
}

static void compare_duel(browser *page, void *context) {
    comparison *self = context;
    duel *played = self->played;
    self->before = played->state;
    browser_start(page, &played->setup);
    while (!duel_is_over(played)) {
        self->before = played->state;
        const arena_input *inputs = duel_choose(played);
        duel_step(played);
        if (!is_worth_comparing(self)) {
            continue;
        }
        self->ticks++;
        sim_state theirs = self->before;
        browser_step(page, &theirs, inputs);
        int32_t word = difference_first(&played->state, &theirs);
        if (word != SIM_NONE) {
            char name[SIM_FIELD_NAME_BYTES];
            sim_field_name(word, name);
            wasm_fail(page->machine, "made %s %d, where its native hooks made it %d", name,
                      sim_state_words(&theirs)[word], sim_state_words(&played->state)[word]);
        }
    }
}

void check_module_in_play(check_subject *subject) {
    check_result *result = &subject->report->results[CHECK_MODULE];
    const arena_fighter *table = &subject->library->kit->table;
    if (!table->tick && !table->allows) {
        return;
    }
    comparison self = {subject};
    for (int32_t number = 0; result->mistakes == 0 && number < duel_count(subject); number++) {
        self.played = duel_new(subject, number);
        failure why;
        if (!browser_run(&subject->engine, compare_duel, &self, &why)) {
            report_mistake(subject->report, CHECK_MODULE, "%s, its wasm module %s. " SAME_SOURCE,
                           duel_moment(self.played, &self.before).text, why.text);
            duel_save(self.played, self.before.tick + 1, result);
        }
        duel_free(subject, self.played);
    }
    failure_set(&result->summary, "the same tables, and the same states on %d ticks", self.ticks);
}
