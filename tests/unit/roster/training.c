/* Training's edits and its dummy, natively, where the sanitizers can see them. */
#include "sim/training.h"

#include "sim/foresight.h"
#include "sim/journal.h"
#include "sim/training_report.h"
#include "support/bundled.h"
#include "support/roster.h"

#include <criterion/criterion.h>

enum {
    TICKS = 4000,
    HOLD_TICKS = 5,
    FORCE_EVERY_TICKS = 23,
    RESET_EVERY_TICKS = 1300,
    JSON_BYTES = 65536,
};

TestSuite(training, .timeout = 240);

static sim_setup setup_for(const sim_kit *kit, sim_journal *journal) {
    sim_setup setup = {.kits = {kit}, .journal = journal};
    cr_assert_null(training_describe(&setup, &bundled_atlas()->stages[0].stage));
    return setup;
}

static arena_input mashed(int32_t tick, uint32_t seat) {
    uint32_t bits = sim_mix((uint32_t)(tick / HOLD_TICKS) * TRAINING_SEATS + seat);
    return bits & bits >> 16 & ARENA_ANY_INPUT;
}

Test(training, with_no_refills_a_step_is_the_ordinary_one_and_listening_changes_nothing) {
    FOR_EACH_FIGHTER(kit) {
        sim_journal journal = {0};
        sim_setup heard = setup_for(kit, &journal);
        sim_setup plain = setup_for(kit, NULL);
        sim_state trained;
        sim_state played;
        sim_events events;
        training_reset(&heard, &trained, 0, false);
        sim_start(&plain, &played);
        int32_t transitions = 0;
        for (int32_t tick = 0; tick < TICKS; tick++) {
            const arena_input inputs[SIM_MAX_FIGHTERS] = {mashed(tick, 0), mashed(tick, 1)};
            cr_assert_eq(training_step(&heard, &trained, inputs, 0, &events), 0);
            transitions += journal.transition_count;
            sim_step(&plain, &played, inputs, &events);
        }
        cr_assert_eq(sim_hash(&trained), sim_hash(&played), "%s", kit->table.id);
        cr_assert_gt(transitions, TICKS / 20);
    }
}

static void meddle(const sim_setup *setup, sim_state *state, int32_t tick) {
    uint32_t chance = sim_mix((uint32_t)tick);
    int32_t slot = (int32_t)(chance >> 8 & 1);
    if (tick % RESET_EVERY_TICKS == 0) {
        training_reset(setup, state, tick / RESET_EVERY_TICKS % 3 - 1, slot);
    } else if (tick % (2 * FORCE_EVERY_TICKS) == 0) {
        training_force_state(setup, state, slot, (int32_t)(chance % (ARENA_STATE_COUNT + 2)) - 1);
    } else if (tick % FORCE_EVERY_TICKS == 0) {
        training_force_move(setup, state, slot, (int32_t)(chance % (SIM_MAX_MOVES / 2)) - 1);
    }
}

Test(training, with_the_health_refill_no_meddling_ends_the_fight) {
    static char text[JSON_BYTES];
    FOR_EACH_FIGHTER(kit) {
        sim_journal journal = {0};
        sim_setup setup = setup_for(kit, &journal);
        sim_state state = {0};
        sim_events events;
        int32_t hits = 0;
        for (int32_t tick = 0; tick < TICKS; tick++) {
            meddle(&setup, &state, tick);
            state.fighters[1].health = 1;
            arena_input inputs[SIM_MAX_FIGHTERS] = {mashed(tick, 0)};
            int32_t reversal =
                foresight_reversal(&setup, &state, 1, inputs, tick / 100 % kit->move_count, ~0);
            inputs[1] = (arena_input)sim_max(reversal, 0);
            inputs[1] = tick / 300 % 2 ? foresight_guard(&setup, &state, 1, inputs) : inputs[1];
            training_step(&setup, &state, inputs, TRAINING_HEALTH | TRAINING_METER, &events);
            cr_assert_eq(state.phase, SIM_PHASE_FIGHT, "%s on tick %d", kit->table.id, tick);
            cr_assert_leq(state.fighters[1].health, kit->table.health);
            sim_text json = sim_text_on(text, sizeof text);
            training_write_report(&json, &setup, &state);
            for (int32_t i = 0; i < events.count; i++) {
                hits += events.items[i].type == SIM_EVENT_HIT;
            }
        }
        cr_assert_gt(hits, 10, "%s", kit->table.id);
    }
}
