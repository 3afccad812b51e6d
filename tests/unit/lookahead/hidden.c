/* What is hidden from brains. Two bots of one brain are shown matches that differ only in something that it
 * must not know, and must press the same. */
#include "base/memory.h"
#include "plugin/horde.h"
#include "sim/arithmetic.h"
#include "sim/fighter.h"
#include "support/bundled.h"

#include <arena/brain.h>

#include <criterion/criterion.h>
#include <string.h>

enum {
    TICKS = 900,
    WARM_UP_TICKS = ARENA_MAX_DELAY_TICKS + 10,
    FORK_EVERY_TICKS = 53,
    MOST_BRAINS = 32,
};

static const struct {
    const char *mode;
    int32_t seat_count;
    lineup_seat_request seats[SIM_MAX_FIGHTERS];
} bouts[] = {
    {"duel", 2, {{"ember", "normal"}, {"heron", "hard"}}},
    {"duel", 2, {{"wisp", "normal"}, {"ember", "hard"}}},
    {"teams", 4, {{"heron", "hard"}, {"granite", "hard"}, {"wisp", "hard"}, {"ember", "hard"}}},
    {"gauntlet", 1, {{"granite", "normal"}}},
};

static const level_plan ambush = {
    .stage = {"yard", "dojo", -9000, 9000, -4000, {{0, 0}, {1000, 0}}, 1, {{-9000, 9000, 0, -1000}}},
    .level = {.number = 1,
              .chapter = 1,
              .par_seconds = 30,
              .must_defeat = 1,
              .kind_count = 1,
              .kinds = {{.name = "Grunt", .health = 120, .brain = "grunt", .skill = 50}},
              .enemy_count = 4,
              .enemies = {{0, 0, {2500, 0}}, {0, 0, {-3000, 0}}, {0, 1, {4000, 0}}, {0, 1, {-4000, 0}}}},
    .seconds = 99,
    .fighters = {"heron"},
};

static plugin_registry *fixtures;
static const plugin *brains[MOST_BRAINS];
static size_t brain_count;
static lineup cast;
static sim_state states[TICKS];
static uint32_t chance;

static int32_t roll(int32_t sides) {
    chance = sim_mix(chance + 1);
    return (int32_t)(chance % (uint32_t)sides);
}

static void list_brains(const plugin_registry *registry) {
    for (size_t i = 0; i < plugin_registry_count(registry); i++) {
        if (plugin_registry_at(registry, i)->brain) {
            cr_assert_lt(brain_count, MOST_BRAINS);
            brains[brain_count++] = plugin_registry_at(registry, i);
        }
    }
}

static void set_up(void) {
    failure why;
    fixtures = plugin_registry_new(FIXTURE_DIR, NULL, NULL);
    cr_assert(plugin_registry_load_dir(fixtures, FIXTURE_DIR "/pry", &why), "%s", why.text);
    list_brains(fixtures);
    cr_assert_eq(brain_count, 3);
    list_brains(bundled_registry());
}

static void tear_down(void) {
    lineup_release(&cast);
    plugin_registry_free(fixtures);
}

TestSuite(hidden, .init = set_up, .fini = tear_down, .timeout = 240);

/* Fills `states` with a match that bots play. */
static void record(size_t bout) {
    lineup_release(&cast);
    lineup_request request = {.mode = bouts[bout].mode, .seed = 7, .seat_count = bouts[bout].seat_count};
    request.plan = strcmp(request.mode, "gauntlet") == 0 ? &ambush : NULL;
    memcpy(request.seats, bouts[bout].seats, sizeof request.seats);
    failure why;
    cr_assert(lineup_from_request(&cast, bundled_registry(), &request, &why), "%s", why.text);
    bot *players[SIM_MAX_FIGHTERS] = {0};
    horde enemies = {.players = &cast};
    sim_start(&cast.setup, &states[0]);
    for (int32_t tick = 1; tick < TICKS; tick++) {
        arena_input held[SIM_MAX_FIGHTERS] = {0};
        sim_state *state = &states[tick];
        *state = states[tick - 1];
        for (int32_t seat = 0; seat < request.seat_count; seat++) {
            players[seat] = players[seat] ? players[seat] : bot_new(cast.brains[seat], &cast.setup, seat);
            held[seat] = bot_think(players[seat], state);
        }
        horde_muster(&enemies, state);
        horde_think(&enemies, state, held);
        sim_step(&cast.setup, state, held, &(sim_events){0});
    }
    for (int32_t seat = 0; seat < request.seat_count; seat++) {
        bot_free(players[seat]);
    }
    horde_free(&enemies);
}

static void change_controls(sim_fighter *fighter, int32_t tick) {
    int32_t posture = sim_is_guarding(fighter) && sim_is_grounded(fighter) ? ARENA_DOWN : 0;
    fighter->input = (fighter->input & posture) | (roll(ARENA_ANY_INPUT) & ~posture);
    fighter->move_stamp = fighter->input_clock - roll(20);
    fighter->move_flags ^= fighter->move == SIM_NONE ? 0 : SIM_MOVE_SHORTCUT;
    fighter->history_next = roll(SIM_HISTORY_SLOTS);
    for (int32_t i = 0; i < SIM_HISTORY_SLOTS; i++) {
        fighter->history[i] = fighter->input_clock * 16 + roll(16);
    }
    for (int32_t i = 0; i < SIM_COUNT_OF(fighter->charge_since); i++) {
        fighter->charge_since[i] = tick - roll(2 * SIM_CHARGE_TICKS);
        fighter->charge_until[i] = fighter->input_clock + roll(10);
    }
    for (int32_t i = 0; i < SIM_PRESS_SLOTS; i++) {
        fighter->presses[i] = ARENA_BUTTON_LIGHT << roll(5) | roll(16);
        fighter->press_stamps[i] = fighter->input_clock - roll(3);
    }
}

Test(hidden, the_others_buttons_presses_motions_and_charge_never_change_what_a_brain_does) {
    for (size_t bout = 0; bout < COUNT_OF(bouts); bout++) {
        record(bout);
        for (size_t i = 0; i < brain_count; i++) {
            bot *shown_real = bot_new(brains[i], &cast.setup, 0);
            bot *shown_changed = bot_new(brains[i], &cast.setup, 0);
            int32_t pressed = 0;
            int32_t tick = 0;
            for (; tick < TICKS; tick++) {
                sim_state changed = states[tick];
                for (int32_t slot = 1; slot < SIM_MAX_FIGHTERS; slot++) {
                    change_controls(&changed.fighters[slot], tick);
                }
                arena_input held = bot_think(shown_real, &states[tick]);
                pressed |= held;
                if (held != bot_think(shown_changed, &changed)) {
                    break;
                }
            }
            cr_expect_eq(tick, TICKS, "%s could tell on tick %d of bout %zu", brains[i]->id, tick, bout);
            cr_expect(pressed, "%s did nothing in bout %zu", brains[i]->id, bout);
            bot_free(shown_real);
            bot_free(shown_changed);
        }
    }
}

/* The match on that tick, but with the others, and all that follows from them, as on a tick far from it. */
static sim_state with_others_changed(int32_t tick) {
    const sim_state *real = &states[tick];
    sim_state changed = states[(tick + TICKS / 3) % TICKS];
    memcpy(&changed, real, offsetof(sim_state, defeated));
    memcpy(changed.coins_taken, real->coins_taken, sizeof changed.coins_taken);
    memcpy(changed.projectiles, real->projectiles, SIM_PROJECTILES_EACH * sizeof real->projectiles[0]);
    changed.fighters[0] = real->fighters[0];
    changed.entrants[0] = real->entrants[0];
    return changed;
}

/* For how many ticks it presses the same when the others change from `fork` on; at most its delay and two. */
static int32_t ticks_unaware(const plugin *brain, int32_t fork, int32_t warm_up_ticks) {
    bot *shown_real = bot_new(brain, &cast.setup, 0);
    bot *shown_changed = bot_new(brain, &cast.setup, 0);
    int32_t tick = fork - warm_up_ticks;
    for (; tick < fork + brain->delay_ticks + 2; tick++) {
        sim_state changed = tick < fork ? states[tick] : with_others_changed(tick);
        if (bot_think(shown_real, &states[tick]) != bot_think(shown_changed, &changed)) {
            break;
        }
    }
    bot_free(shown_real);
    bot_free(shown_changed);
    return tick - fork;
}

Test(hidden, nothing_that_the_others_do_changes_what_a_brain_does_until_its_delay_is_over) {
    for (size_t bout = 0; bout < COUNT_OF(bouts); bout++) {
        record(bout);
        for (size_t i = 0; i < brain_count; i++) {
            int32_t soonest = INT32_MAX;
            for (int32_t fork = WARM_UP_TICKS; fork < TICKS - WARM_UP_TICKS; fork += FORK_EVERY_TICKS) {
                soonest = sim_min(soonest, ticks_unaware(brains[i], fork, WARM_UP_TICKS));
                soonest =
                    sim_min(soonest, ticks_unaware(brains[i], fork, 0)); /* as an enemy who has just woken */
            }
            int32_t delay = brains[i]->delay_ticks;
            bool pries = strstr(brains[i]->id, "pry");
            cr_expect(pries ? soonest == delay : soonest >= delay,
                      "%s could tell after %d ticks of %d in bout %zu", brains[i]->id, soonest, delay, bout);
        }
    }
}
