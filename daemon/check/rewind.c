/* Whether a plugin does the same when it is run again from the same state, as rollback, replays and a change
 * of worker all assume. The second run has other rubbish on the stack, which shows up a variable with no
 * value. */
#include "check/difference.h"
#include "check/duel.h"

#include <string.h>

enum {
    REWIND_TICKS = 8,
    DIRTY_STACK_BYTES = 4096
};

/* A fighter's hooks are called through `dirtying`, which finds this from the kit. */
typedef struct rubbish {
    sim_hook_caller dirtying; /* first */
    uint8_t byte;
} rubbish;

__attribute__((noinline, no_sanitize("address"))) static void dirty_stack(uint8_t byte) {
    uint8_t below[DIRTY_STACK_BYTES];
    memset(below, byte, sizeof below);
    __asm__ volatile("" : : "r"(below) : "memory");
}

static void call_tick(const sim_kit *kit, const arena_view *view, arena_intents *intents) {
    dirty_stack(((const rubbish *)kit->caller)->byte);
    guard_hook_caller.tick(kit, view, intents);
}

static bool call_allows(const sim_kit *kit, const arena_view *view, int32_t move) {
    dirty_stack(((const rubbish *)kit->caller)->byte);
    return guard_hook_caller.allows(kit, view, move);
}

static void report_difference(const check_subject *subject, const sim_state *before, const sim_state *first) {
    const duel *played = subject->playing;
    int32_t word = difference_first(first, &played->state);
    char name[SIM_FIELD_NAME_BYTES];
    sim_field_name(word, name);
    report_mistake(
        subject->report, CHECK_REWIND,
        "%s: %s came out as %d, and after a rewind as %d. A hook may depend on its view alone: look "
        "for a static, or a local variable with no value, and keep state in ARENA_VARIABLES",
        duel_moment(played, before).text, name, sim_state_words(first)[word],
        sim_state_words(&played->state)[word]);
}

static bool rewind_once(const check_subject *subject, duel *played, rubbish *left) {
    sim_state states[REWIND_TICKS + 1];
    int32_t count = 0;
    states[0] = played->state;
    left->byte = 0;
    while (count < REWIND_TICKS && !duel_is_over(played)) {
        duel_choose(played);
        duel_step(played);
        states[++count] = played->state;
    }
    played->state = states[0];
    left->byte = UINT8_MAX;
    for (int32_t i = 1; i <= count; i++) {
        duel_step(played);
        if (difference_first(&states[i], &played->state) != SIM_NONE) {
            report_difference(subject, &states[i - 1], &states[i]);
            return false;
        }
    }
    return true;
}

static bool rewind_fighter(const check_subject *subject, duel *played) {
    sim_kit *kit = subject->library->kit;
    rubbish left = {{call_tick, call_allows}};
    kit->caller = &left.dirtying;
    bool same = true;
    while (same && !duel_is_over(played)) {
        same = rewind_once(subject, played, &left);
    }
    kit->caller = &guard_hook_caller;
    return same;
}

/* A twin with a memory of its own is shown the same, and must press the same. */
static bool rewind_brain(const check_subject *subject, duel *played) {
    bot *twin = bot_new(played->brain, &played->setup, played->seat);
    bool same = true;
    while (same && !duel_is_over(played)) {
        dirty_stack(0);
        arena_input first = duel_choose(played)[played->seat];
        dirty_stack(UINT8_MAX);
        arena_input second = bot_think(twin, &played->state);
        same = first == second;
        if (!same) {
            report_mistake(
                subject->report, CHECK_REWIND,
                "%s: \"%s\" held 0x%03x, and with the same observation and memory 0x%03x. Look for "
                "a static, or a local variable with no value, and keep state in `memory`",
                duel_moment(played, &played->state).text, played->brain->id, first, second);
        }
        duel_step(played);
    }
    bot_free(twin);
    return same;
}

void check_rewind(check_subject *subject) {
    bool same = true;
    for (int32_t number = 0; same && number < duel_count(subject); number++) {
        duel *played = duel_new(subject, number);
        same = played->brain ? rewind_brain(subject, played) : rewind_fighter(subject, played);
        duel_free(subject, played);
    }
    report_done(subject->report, CHECK_REWIND);
}
