/* Redis itself goes away, or comes back with less than it had. */
#include "hall/scene.h"
#include "store/keys.h"

TestSuite(outages, .init = scene_open, .fini = cluster_close);

Test(outages, the_worker_that_is_slowest_to_connect_again_keeps_its_match) {
    worker *slow = scene_worker(0, false);
    const tracked *known = scene_match(slow, 20);
    scene_worker(1, false);
    int32_t tick = tick_on(slow, known);
    server_fail(SERVER_DOWN, 4 * SECOND);
    cluster_run(SECOND);
    slow->wire.connects_at = the.beat + 9 * SECOND;
    cluster_run(10 * SECOND);
    cr_assert_eq(tick_on(slow, known), tick + 11 * SECOND);
    expect_outcome(known, "finished");
    cr_assert_eq(known->row.fence, 1);
}

Test(outages, restarts_too_short_to_leave_a_gap_cause_no_takeover_either) {
    worker *slow = scene_worker(0, false);
    const tracked *known = scene_match(slow, 10);
    worker *quick = scene_worker(1, false);
    cluster_run(3 * SECOND);
    for (int restarts = 0; restarts < 5; restarts++) {
        server_fail(SERVER_DOWN, SECOND / 2);
        cluster_run(SECOND / 2);
        quick->wire.connects_at = the.beat + 1;
        slow->wire.connects_at = the.beat + SECOND;
        cluster_run(SECOND / 2);
    }
    expect_outcome(known, "finished");
    cr_assert_eq(known->row.fence, 1);
}

Test(outages, a_checkpoint_that_a_full_redis_refused_is_sent_again_at_once) {
    worker *only = scene_worker(0, false);
    const tracked *known = scene_match(only, 20);
    server_fail(SERVER_FULL, 11 * SECOND);
    cluster_run(11 * SECOND + SECOND / 2);
    cr_assert_geq(server_number("HGET " KEY_CHARTER "%s ticks", known->id), 11 * SECOND);
    expect_outcome(known, "finished");
}

Test(outages, a_spooled_result_that_a_full_redis_refused_is_stored_before_its_match_is_resumed) {
    worker *first = scene_worker(0, false);
    const tracked *known = scene_match(first, 20);
    first->wire.cut_until = INT64_MAX;
    people_lose_heart();
    RUN_TO(workers_count_spooled() == 1, 7 * SECOND)
    worker_crash(first, "");
    RUN_TO(!known->row.holder, SECOND)
    server_fail(SERVER_FULL, 2 * SECOND);
    worker *second = worker_start((worker_plan){.places = 1});
    RUN_TO(server_is_well(), 3 * SECOND)
    second->next_job_at = the.beat + 2 * SECOND;
    RUN_TO(known->row.is_stored || known->row.holder, 5 * SECOND)
    cr_assert(known->row.is_stored);
    expect_outcome(known, "finished");
}

Test(outages, a_running_match_outlives_the_loss_of_everything_and_can_be_taken_over_afterwards) {
    worker *first = scene_worker(0, false);
    const tracked *known = scene_match(first, 10);
    server_lose_everything(SECOND);
    RUN_TO(runner_of(known), 3 * SECOND)
    int32_t tick = tick_on(first, known);
    worker *second = scene_worker(1, false);
    worker_crash(first, "");
    RUN_TO(runner_of(known) == second, 2 * SECOND)
    cr_assert_geq(tick_on(second, known), tick - 1);
    expect_outcome(known, "finished");
}

Test(outages, a_match_that_is_back_in_its_workers_inbox_is_not_begun_again) {
    worker *first = scene_worker(0, false);
    const tracked *known = scene_match(first, 10);
    worker *second = scene_worker(1, false);
    worker_drain(first, HALL_DRAINING, true);
    RUN_TO(known->row.holder == second, SECOND)
    cr_assert_eq(server_number("SCARD " KEY_INBOX "%s", second->wire.id), 1);
    server_lose_writes(4 * SECOND, 1);
    cluster_run(4 * SECOND);
    int32_t tick = tick_on(second, known);
    cluster_run(2 * SECOND);
    cr_assert_eq(tick_on(second, known), tick + 2 * SECOND);
    expect_outcome(known, "finished");
}

/* Redis forgets that the match went from a worker, which has died, to `forgotten`, which is cut off. So it
 * gives the match to a third under the same fence. That one is returned, once it is the further on. */
static worker *run_it_twice(worker **forgotten, const tracked **known) {
    worker *first = scene_worker(0, false);
    *known = scene_match(first, 30);
    *forgotten = scene_worker(1, false);
    server_lose_writes(3 * SECOND, 1);
    worker_crash(first, "");
    RUN_TO(server_is == SERVER_DOWN, 4 * SECOND)
    cr_assert_gt(tick_on(*forgotten, *known), SECOND);
    (*forgotten)->wire.frozen_until = INT64_MAX;
    worker *third = scene_worker(2, false);
    RUN_TO(tick_on(third, *known) > 5 * SECOND, 20 * SECOND)
    return third;
}

Test(outages, of_two_copies_of_a_match_the_logs_are_never_mixed) {
    worker *forgotten = NULL;
    const tracked *known = NULL;
    worker_crash(run_it_twice(&forgotten, &known), "");
    RUN_TO(!known->row.holder, SECOND)
    forgotten->wire.frozen_until = 0;
    RUN_TO(runner_of(known) == forgotten, 2 * SECOND)
    cluster_run(SECOND);
    worker_crash(forgotten, "");
    expect_outcome(known, "finished");
}

Test(outages, a_copy_of_a_match_is_given_up_once_the_other_has_its_result) {
    worker *forgotten = NULL;
    const tracked *known = NULL;
    worker *third = run_it_twice(&forgotten, &known);
    hall_stop_match(forgotten->hall, known->id);
    forgotten->wire.frozen_until = 0;
    RUN_TO(known->row.is_stored, 3 * SECOND)
    RUN_TO(third->counts[HALL_FENCED] == 1, 2 * SECOND)
    expect_outcome(known, "void");
}
