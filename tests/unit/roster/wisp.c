/* What Wisp's hooks do, seen through presses alone and from both seats. */
#include "sim/status.h"
#include "support/roster.h"
#include "support/sparring.h"

#include <criterion/criterion.h>

enum {
    FLOW = 0, /* its place among the variables */
    LANTERN = 0,
    PROWL = 1,
    PATIENCE_TICKS = 90,
    JUMP_IN_MM = 1300,
    STALE_TICKS = 45,
    AFTERGLOW_TICKS = 120,
    ALIGHT_TICKS = 420,
};

static sparring bout;
static int32_t seat;

TestSuite(wisp, .timeout = 240);

static sim_fighter *begin(void) {
    lineup duel = bundled_duel("wisp", "wisp", 1);
    sparring_begin(&bout, duel.setup.kits[0], duel.setup.kits[0], 0);
    lineup_release(&duel);
    return &bout.state.fighters[seat];
}

static void pass_ticks(int32_t ticks) {
    while (ticks-- > 0) {
        sparring_step(&bout);
    }
}

/* ARENA_LEFT is back. */
static void press(int32_t slot, arena_input input) {
    bout.held[slot] = sim_input_facing(input, bout.state.fighters[slot].facing);
    sparring_step(&bout);
    bout.held[slot] = 0;
}

/* Goes on through the hit-stop, after which the hook has seen the event. Returns its damage. */
static int32_t await(sim_event_type type) {
    for (int tick = 0; !sparring_event(&bout, type); tick++) {
        cr_assert_lt(tick, PATIENCE_TICKS, "no %s", sim_event_name(type));
        sparring_step(&bout);
    }
    int32_t damage = sparring_event(&bout, type)->damage;
    while (bout.state.fighters[seat].freeze_ticks > 0) {
        sparring_step(&bout);
    }
    sparring_step(&bout);
    return damage;
}

static void change_stance(void) {
    press(seat, ARENA_BUTTON_SPECIAL);
    while (!sim_is_free(&bout.state.fighters[seat])) {
        sparring_step(&bout);
    }
}

static int32_t land(int32_t slot, arena_input button) {
    press(slot, button);
    return await(SIM_EVENT_HIT);
}

static void parry(void) {
    press(seat, ARENA_LEFT | ARENA_BUTTON_SPECIAL);
    press(1 - seat, ARENA_BUTTON_HEAVY);
    await(SIM_EVENT_PARRY);
}

Test(wisp, a_parry_builds_flow_and_is_answered) {
    for (seat = 0; seat < 2; seat++) {
        const sim_fighter *self = begin();
        parry();
        cr_expect_eq(self->variables[FLOW], 1400);
        await(SIM_EVENT_HIT);
        cr_expect_eq(bout.state.fighters[1 - seat].state, ARENA_STATE_JUGGLED);
        cr_expect_eq(self->health, bout.setup.kits[0]->table.health);
    }
}

Test(wisp, the_answer_to_a_parry_reaches_a_jumper) {
    for (seat = 0; seat < 2; seat++) {
        begin();
        const sim_fighter *jumper = &bout.state.fighters[1 - seat];
        sparring_place(&bout, 1 - seat, (arena_point){sim_mm(jumper->x), JUMP_IN_MM});
        parry();
        cr_expect_not(sim_is_grounded(jumper));
        await(SIM_EVENT_HIT);
        cr_expect_eq(jumper->state, ARENA_STATE_JUGGLED);
    }
}

Test(wisp, a_hit_builds_flow_only_just_after_a_change_of_stance) {
    for (seat = 0; seat < 2; seat++) {
        const sim_fighter *self = begin();
        change_stance();
        land(seat, ARENA_BUTTON_LIGHT);
        cr_expect_eq(self->variables[FLOW], 700);

        begin();
        change_stance();
        pass_ticks(STALE_TICKS);
        land(seat, ARENA_BUTTON_LIGHT);
        cr_expect_eq(self->variables[FLOW], 0);
    }
}

Test(wisp, flow_drains_and_a_hit_taken_empties_it) {
    for (seat = 0; seat < 2; seat++) {
        sim_fighter *self = begin();
        self->variables[FLOW] = 2000;
        pass_ticks(100);
        cr_expect_eq(self->variables[FLOW], 1800);
        land(1 - seat, ARENA_BUTTON_LIGHT);
        cr_expect_eq(self->variables[FLOW], 0);
    }
}

Test(wisp, full_flow_is_spent_on_a_timed_power_up) {
    for (seat = 0; seat < 2; seat++) {
        begin();
        parry();
        int32_t plain_damage = await(SIM_EVENT_HIT);

        sim_fighter *self = begin();
        self->variables[FLOW] = 2000;
        parry();
        cr_expect_eq(self->variables[FLOW], 0);
        cr_assert_not_null(sim_status_of(&bout.setup, self, 0));
        cr_expect_gt(await(SIM_EVENT_HIT), plain_damage);
        pass_ticks(ALIGHT_TICKS);
        cr_expect_null(sim_status_of(&bout.setup, self, 0));
    }
}

static int32_t stance_after_cancelling_a_heavy(int32_t ticks_in_prowl) {
    const sim_fighter *self = begin();
    change_stance();
    pass_ticks(ticks_in_prowl);
    land(seat, ARENA_BUTTON_HEAVY);
    press(seat, ARENA_BUTTON_SPECIAL);
    pass_ticks(PATIENCE_TICKS);
    return self->stance;
}

Test(wisp, soon_after_a_change_of_stance_another_cannot_cut_a_move_short) {
    for (seat = 0; seat < 2; seat++) {
        cr_expect_eq(stance_after_cancelling_a_heavy(0), PROWL);
        cr_expect_eq(stance_after_cancelling_a_heavy(AFTERGLOW_TICKS), LANTERN);

        const sim_fighter *self = begin();
        change_stance();
        change_stance();
        cr_expect_eq(self->stance, LANTERN, "one who is free may always change");
    }
}
