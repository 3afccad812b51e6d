#include "check/combo_search.h"
#include "support/roster.h"
#include "support/sparring.h"

#include <criterion/criterion.h>
#include <string.h>

/* The search has three bars of meter to spend. */
enum {
    MOST_DAMAGE = 650
};

TestSuite(combos, .timeout = 240);

static void check(const sim_kit *attacker, const sim_kit *victim, bool in_corner) {
    combo found = combo_search(attacker, victim, in_corner);
    cr_log_info("%s, on %s%s", combo_text(attacker, &found), victim->table.id,
                in_corner ? " in the corner" : "");
    cr_expect_not(found.is_endless, "endless: %s", combo_text(attacker, &found));
    cr_expect_leq(found.damage, MOST_DAMAGE, "too strong: %s", combo_text(attacker, &found));
    cr_expect_geq(found.move_count, 3, "no real combo: %s", combo_text(attacker, &found));
}

Test(combos, no_combo_is_endless_in_the_open) {
    FOR_EACH_FIGHTER(attacker) {
        FOR_EACH_FIGHTER(victim) {
            check(attacker, victim, false);
        }
    }
}

Test(combos, no_combo_is_endless_in_the_corner) {
    FOR_EACH_FIGHTER(attacker) {
        FOR_EACH_FIGHTER(victim) {
            check(attacker, victim, true);
        }
    }
}

Test(combos, no_mashing_from_any_opening_is_endless) {
    FOR_EACH_FIGHTER(attacker) {
        FOR_EACH_FIGHTER(victim) {
            combo found = combo_explore(attacker, victim);
            cr_log_info("%s, on %s", combo_text(attacker, &found), victim->table.id);
            cr_expect_not(found.is_endless, "endless: %s, on %s", combo_text(attacker, &found),
                          victim->table.id);
        }
    }
}

/* As in docs/fighters.md. */
static const struct {
    const char *fighter;
    int32_t damage;
    const char *moves[10];
} taught[] = {
    {"ember", 245, {"Jab", "Cross", "Roundhouse", "Rising Flare"}},
    {"ember", 320, {"Shin Kick", "Fireball", "Wildfire"}},
    {"granite", 234, {"Slab Palm", "Gut Shovel", "Boulder Fist", "Plough"}},
    {"granite", 355, {"Slab Palm", "Gut Shovel", "Boulder Fist", "Fault Line"}},
    {"heron", 199, {"Peck", "Stilt Kick", "Spearfish", "Quill"}},
    {"heron", 217, {"Dabble", "Wading Kick", "Wing Lift", "Moonrise"}},
    {"wisp", 293, {"Flick", "Long Palm", "Open Shutters", "First Spark", "Second Spark", "Last Spark"}},
    {"wisp", 295, {"Ankle Skim", "Marsh Fire"}},
};

Test(combos, the_manuals_combos_work_on_every_fighter_in_the_open_and_in_the_corner) {
    FOR_EACH_FIGHTER(attacker) {
        FOR_EACH_FIGHTER(victim) {
            for (int i = 0; i < 2 * SIM_COUNT_OF(taught); i++) {
                if (strcmp(taught[i / 2].fighter, attacker->table.id) == 0) {
                    combo done = combo_perform(attacker, victim, i % 2, taught[i / 2].moves);
                    cr_expect_eq(done.damage, taught[i / 2].damage, "%s, on %s%s",
                                 combo_text(attacker, &done), victim->table.id,
                                 i % 2 ? " in the corner" : "");
                }
            }
        }
    }
}
