#include "plugin/lookahead.h"
#include "plugin/sparring.h"
#include "sim/hooks.h"
#include "support/bundled.h"

#include <arena/brain.h>

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum {
    DELAY = 4,
    COPIES = 2,
};

static const arena_input nothing[ARENA_SLOTS];
static lineup cast;
static sparring bout;
static lookahead *ahead;
static arena_lookahead *host;

static void set_up(void) {
    cast = bundled_duel("ember", "heron", 1);
    sparring_begin(&bout, cast.setup.kits[0], cast.setup.kits[1], 3000);
    ahead = lookahead_new(&bout.setup, 0, DELAY, COPIES);
    host = lookahead_open(ahead, &bout.state);
}

static void tear_down(void) {
    free(ahead);
    lineup_release(&cast);
}

TestSuite(service, .init = set_up, .fini = tear_down, .timeout = 240);

static void play(arena_input own, arena_input other, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        bout.held[0] = own;
        bout.held[1] = other;
        sparring_step(&bout);
        host = lookahead_open(ahead, &bout.state);
    }
}

static const char *move_of(const arena_figure *figure) {
    return figure->move == SIM_NONE ? "" : ARENA_AT(arena_move_facts, figure->moves, figure->move)->name;
}

Test(service, nothing_is_recalled_until_a_state_is_as_old_as_the_delay) {
    play(0, 0, DELAY - 1);
    cr_expect_null(host->recall(host, 0));
    play(0, 0, 1);
    cr_assert_not_null(host->recall(host, 0));
    cr_expect_eq(host->recall(host, 0)->tick, bout.state.tick - DELAY);

    sparring_step(&bout);
    play(0, 0, DELAY);
    cr_expect_null(host->recall(host, 0), "it has missed a tick");
}

Test(service, own_inputs_and_a_right_guess_bring_a_copy_to_the_present) {
    play(ARENA_LEFT, ARENA_LEFT, 10);
    play(ARENA_DOWN, ARENA_LEFT, 1);
    play(ARENA_DOWN | ARENA_RIGHT, ARENA_LEFT, 1);
    play(ARENA_RIGHT, ARENA_LEFT, 1);
    play(ARENA_RIGHT | ARENA_BUTTON_LIGHT, ARENA_LEFT, 1);
    play(0, ARENA_LEFT, 2);
    const arena_outlook *outlook = host->recall(host, 0);
    cr_assert_eq(host->own_inputs.count, DELAY);
    for (int32_t i = 0; i < DELAY; i++) {
        const arena_input held[ARENA_SLOTS] = {*ARENA_AT(arena_input, host->own_inputs, i),
                                               outlook->carrying_on[1]};
        outlook = host->step(host, 0, held);
    }
    cr_expect_eq(outlook->tick, bout.state.tick);
    cr_expect_str_eq(move_of(outlook->figures[0]), "Fireball");
    for (int32_t slot = 0; slot < 2; slot++) {
        arena_figure real = sim_figure_of(&bout.setup, &bout.state, slot);
        cr_expect_eq(outlook->figures[slot]->place.x, real.place.x);
        cr_expect_eq(outlook->figures[slot]->move_tick, real.move_tick);
    }
    cr_expect_null(outlook->figures[2]);
}

Test(service, an_opponents_charge_is_in_the_match_and_not_in_a_copy) {
    const arena_input release[ARENA_SLOTS] = {0, ARENA_LEFT | ARENA_BUTTON_LIGHT};
    play(0, ARENA_RIGHT | ARENA_DOWN, 60);
    host->recall(host, 0);
    cr_expect_str_eq(move_of(host->step(host, 0, release)->figures[1]), "Peck");
    play(0, release[1], 1);
    arena_figure real = sim_figure_of(&bout.setup, &bout.state, 1);
    cr_expect_str_eq(move_of(&real), "Quill");
}

Test(service, stepping_one_copy_leaves_the_other) {
    play(0, 0, DELAY);
    const arena_outlook *first = host->recall(host, 0);
    int32_t tick = first->tick;
    host->copy(host, 1, 0);
    cr_expect_eq(host->step(host, 1, nothing)->tick, tick + 1);
    play(0, 0, 9);
    cr_expect_eq(first->tick, tick);
    cr_expect_eq(host->step(host, 0, nothing)->tick, tick + 1);
}

static int32_t spend_all(void) {
    int32_t spent = host->recall(host, 0) != NULL;
    host->steps_left = INT32_MAX;
    while (spent <= ARENA_MAX_SAVED_STEPS &&
           (spent % 2 ? host->copy(host, 1, 0) : host->step(host, 1, nothing))) {
        spent++;
    }
    cr_expect_eq(host->steps_left, 0);
    cr_expect_null(host->recall(host, 0));
    return spent;
}

Test(service, steps_are_earned_by_the_tick_and_saved_up_to_a_limit) {
    play(0, 0, 100);
    cr_expect_eq(host->steps_left, ARENA_MAX_SAVED_STEPS);
    cr_expect_eq(spend_all(), ARENA_MAX_SAVED_STEPS);
    play(0, 0, 1);
    cr_expect_eq(spend_all(), ARENA_STEPS_A_TICK);
    play(0, 0, 2);
    cr_expect_eq(spend_all(), 2 * ARENA_STEPS_A_TICK);
}

Test(service, a_copy_that_is_not_in_use_is_refused_at_no_cost) {
    play(0, 0, DELAY);
    int32_t steps = host->steps_left;
    cr_expect_null(host->recall(host, -1));
    cr_expect_null(host->recall(host, COPIES));
    cr_expect_null(host->step(host, 0, nothing));
    cr_expect_null(host->copy(host, 1, 0));
    cr_assert_not_null(host->recall(host, 0));
    cr_expect_null(host->copy(host, COPIES, 0));
    cr_expect_null(host->step(host, 0, NULL));
    cr_expect_eq(host->steps_left, steps - 1);
}

static void note_refusal(void *context, const char *path, const char *cause) {
    (void)path;
    failure_set(context, "%s", cause);
}

Test(service, a_brain_that_asks_for_too_many_copies_is_refused) {
    failure refusal = {0};
    failure why;
    plugin_registry *registry = plugin_registry_new(FIXTURE_DIR, note_refusal, &refusal);
    cr_assert(plugin_registry_load_dir(registry, FIXTURE_DIR "/hoarder", &why), "%s", why.text);
    cr_expect_eq(plugin_registry_count(registry), 0);
    cr_expect(strstr(refusal.text, "copies is 9"), "%s", refusal.text);
    plugin_registry_free(registry);
}
