#include "base/clock.h"
#include "node/worker/headroom.h"

#include <criterion/criterion.h>

static int64_t capacity(int64_t matches, int64_t processor_ms, int64_t beat_ms) {
    return headroom_capacity(
        (headroom_sample){NS_PER_SECOND, processor_ms * NS_PER_MS, beat_ms * NS_PER_MS, matches * 60});
}

Test(headroom, fills_three_quarters_of_the_core_at_the_present_cost) {
    cr_assert_eq(capacity(400, 200, 140), 1500);
}

Test(headroom, is_below_the_present_number_when_the_core_is_full) {
    cr_assert_eq(capacity(1000, 1000, 700), 750);
}

Test(headroom, does_not_take_a_rush_of_arrivals_for_the_cost_of_playing) {
    cr_assert_eq(capacity(450, 1000, 120), 1875);
}

Test(headroom, takes_a_bounded_number_on_trust_while_few_are_ticking) {
    cr_assert_eq(capacity(63, 500, 400), HEADROOM_UNMEASURED);
    cr_assert_eq(capacity(0, 0, 0), HEADROOM_UNMEASURED);
}

Test(headroom, believes_the_cost_of_a_few_that_fill_the_core) {
    cr_assert_eq(capacity(48, 1000, 900), 36);
}

Test(headroom, one_odd_sample_moves_the_estimate_a_quarter_of_the_way) {
    cr_assert_eq(headroom_blend(1600, 2000), 1700);
    cr_assert_eq(headroom_blend(1600, 400), 1300);
}

Test(headroom, places_are_what_the_house_leaves_in_steps_of_sixteen_up_to_the_setting) {
    cr_assert_eq(headroom_places(100, 10, 1000), 80);
    cr_assert_eq(headroom_places(100, 10, 7), 7);
}

Test(headroom, a_house_that_overfills_the_core_takes_no_places_from_other_workers) {
    cr_assert_eq(headroom_places(36, 100, 1000), 0);
}

Test(headroom, a_worker_is_behind_only_when_it_is_late_with_many_matches) {
    cr_assert(headroom_is_behind(3 * NS_PER_MS + 1, 256));
    cr_assert_not(headroom_is_behind(3 * NS_PER_MS, 256));
    cr_assert_not(headroom_is_behind(NS_PER_SECOND, 255));
}
