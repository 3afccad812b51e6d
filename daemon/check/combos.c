/* Endless combos. One search tries every move at every opening, as no hands could. Another, with real inputs
 * from a real start, looks by itself and follows up what the first has found, so that a script can show it.
 */
#include "check/combo_search.h"
#include "check/duel.h"

#include <assert.h>

enum {
    ATTEMPTS = 6000,
    HINTED_ATTEMPTS = 12000,
    LONGEST_WALK_TICKS = 3000,
    SETTLE_TICKS = 30,
    /* The duels in which the fighter has seat 0, against itself and against the first partner. */
    OWN_DUEL = 0,
    PARTNER_DUEL = 2,
};

static_assert(LONGEST_WALK_TICKS + SETTLE_TICKS + COMBO_MAX_TICKS <= DUEL_TICKS,
              "a duel has room for it all");

static void hold(duel *played, arena_input input) {
    played->inputs[played->state.tick][0] = played->inputs[played->state.tick][1] = input;
    duel_step(played);
}

static void walk_to_corner(duel *played) {
    const sim_fighter *fighters = played->state.fighters;
    int32_t still_ticks = 0;
    while (still_ticks < SETTLE_TICKS && played->state.tick < LONGEST_WALK_TICKS && !duel_is_over(played)) {
        int32_t before = fighters[0].x + fighters[1].x;
        hold(played, ARENA_RIGHT);
        still_ticks = fighters[0].x + fighters[1].x == before ? still_ticks + 1 : 0;
    }
    for (int32_t i = 0; i < SETTLE_TICKS; i++) {
        hold(played, 0);
    }
}

static void report_endless(const check_subject *subject, duel *played, const combo *found,
                           const combo_inputs *inputs) {
    int32_t start = played->state.tick;
    for (int32_t i = 0; i < inputs->count; i++) {
        played->inputs[start + i][0] = inputs->held[i];
    }
    report_mistake(
        subject->report, CHECK_COMBOS,
        "only a KO or the engine's limit ends this combo on \"%s\" in the corner; lower an on_hit, add "
        "push_mm or take out a cancel. %s",
        played->setup.descriptor.cast[1].id, combo_text(played->setup.kits[0], found));
    duel_save(played, start + inputs->count, &subject->report->results[CHECK_COMBOS]);
}

/* Returns the worst that it found. */
static combo search(check_subject *subject, int32_t number) {
    duel *played = duel_new(subject, number);
    const sim_kit *const *kits = played->setup.kits;
    walk_to_corner(played);
    subject->playing = NULL;
    combo ideal = combo_search(kits[0], kits[1], true);
    if (!ideal.is_endless && number == OWN_DUEL) {
        combo in_open = combo_search(kits[0], kits[1], false);
        ideal = in_open.is_endless ? in_open : ideal;
    }
    const sparring start = {.setup = played->setup, .state = played->state};
    combo_inputs inputs;
    combo real = ideal.is_endless ? combo_explore_from(&start, &ideal, HINTED_ATTEMPTS, &inputs) : (combo){0};
    if (!real.is_endless) {
        real = combo_explore_from(&start, NULL, ATTEMPTS, &inputs);
    }
    if (real.is_endless) {
        report_endless(subject, played, &real, &inputs);
    }
    duel_free(subject, played);
    return ideal;
}

void check_combos(check_subject *subject) {
    check_report *report = subject->report;
    check_result *result = &report->results[CHECK_COMBOS];
    combo worst = search(subject, OWN_DUEL);
    if (result->mistakes == 0) {
        combo other = search(subject, PARTNER_DUEL);
        worst = !worst.is_endless && (other.is_endless || other.damage > worst.damage) ? other : worst;
    }
    if (result->mistakes == 0 && worst.is_endless) {
        report_warning(
            report, CHECK_COMBOS,
            "with full meter and motions that take no time, only the engine's limit ends this combo. "
            "No real inputs were found for it. %s",
            combo_text(subject->library->kit, &worst));
    } else if (result->mistakes == 0) {
        failure_set(&result->summary, "the strongest found does %d damage in %d hit%s", worst.damage,
                    worst.hits, worst.hits == 1 ? "" : "s");
    }
    report_done(report, CHECK_COMBOS);
}
