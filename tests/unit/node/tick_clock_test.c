#include "base/clock.h"
#include "node/worker/tick_clock.h"

#include <criterion/criterion.h>

#define SECOND (INT64_C(60) * HALL_PHASES)

Test(tick_grid, does_not_drift_in_ten_years) {
    int64_t seconds = INT64_C(10) * 365 * 24 * 3600;
    tick_grid grid = {.origin_ns = 5, .next = seconds * SECOND + SECOND / 2};
    cr_assert_eq(tick_grid_deadline_ns(&grid), 5 + seconds * NS_PER_SECOND + 500 * NS_PER_MS);
}

Test(tick_grid, makes_up_a_short_stall) {
    tick_grid grid = {.next = SECOND};
    cr_assert_eq(tick_grid_skip(&grid, 1190 * NS_PER_MS), 0);
    cr_assert_eq(grid.next, SECOND);
}

Test(tick_grid, leaves_out_a_long_stall_and_stays_on_the_grid) {
    tick_grid grid = {.next = SECOND};
    cr_assert_eq(tick_grid_skip(&grid, 3005 * NS_PER_MS), 120);
    cr_assert_eq(tick_grid_deadline_ns(&grid), 3 * NS_PER_SECOND);
}

Test(tick_grid, beats_only_for_the_phases_in_use_and_once_a_tick_for_each) {
    tick_grid grid = {.next = SECOND};
    tick_grid_advance(&grid, 1 << 0 | 1 << HALL_PHASES / 2);
    cr_assert_eq(tick_grid_deadline_ns(&grid), NS_PER_SECOND + NS_PER_SECOND / 120);
    tick_grid_advance(&grid, 1 << 0 | 1 << HALL_PHASES / 2);
    cr_assert_eq(grid.next, SECOND + HALL_PHASES);
    tick_grid_advance(&grid, 1 << 0);
    cr_assert_eq(tick_grid_deadline_ns(&grid), NS_PER_SECOND + NS_PER_SECOND / 30);
}
