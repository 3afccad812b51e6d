#include "support/combo_search.h"
#include "support/roster.h"

#include <criterion/criterion.h>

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
