#include "base/clock.h"
#include "node/tick_clock.h"

#include <criterion/criterion.h>

Test(tick_grid, does_not_drift_in_ten_years) {
    int64_t seconds = INT64_C(10) * 365 * 24 * 3600;
    tick_grid grid = {.origin_ns = 5, .next = seconds * 60 + 30};
    cr_assert_eq(tick_grid_deadline_ns(&grid), 5 + seconds * NS_PER_SECOND + 500 * NS_PER_MS);
}

Test(tick_grid, makes_up_a_short_stall) {
    tick_grid grid = {.next = 60};
    cr_assert_eq(tick_grid_skip(&grid, 1190 * NS_PER_MS), 0);
    cr_assert_eq(grid.next, 60);
}

Test(tick_grid, leaves_out_a_long_stall_and_stays_on_the_grid) {
    tick_grid grid = {.next = 60};
    cr_assert_eq(tick_grid_skip(&grid, 3005 * NS_PER_MS), 120);
    cr_assert_eq(tick_grid_deadline_ns(&grid), 3 * NS_PER_SECOND);
}
