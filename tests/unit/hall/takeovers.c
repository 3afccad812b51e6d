/* Workers that die, freeze or leave, while Redis is well. */
#include "hall/scene.h"
#include "store/keys.h"

TestSuite(takeovers, .init = scene_open, .fini = cluster_close);

/* Gives the worker that has taken its place. */
static worker *crash_and_replace(worker *victim, const char *suspect) {
    worker_crash(victim, suspect);
    worker *next = scene_worker(0, false);
    cluster_run(SECOND);
    return next;
}

Test(takeovers, a_match_that_was_being_stepped_at_two_crashes_is_void_and_its_neighbour_goes_on) {
    worker *only = scene_worker(0, false);
    const tracked *suspect = scene_match(only, 10);
    const tracked *neighbour = scene_match(only, 10);
    only = crash_and_replace(only, suspect->id);
    cr_assert_eq(runner_of(suspect), only);
    only = crash_and_replace(only, suspect->id);
    cr_assert(suspect->row.is_stored && runner_of(neighbour) == only);
    expect_outcome(neighbour, "finished");
    cr_assert_eq(server_number("EXISTS " KEY_REPLAY "%s", suspect->id), 0);
}

Test(takeovers, a_crash_between_steps_clears_the_suspect) {
    worker *only = scene_worker(0, false);
    const tracked *suspect = scene_match(only, 5);
    only = crash_and_replace(only, suspect->id);
    only = crash_and_replace(only, "");
    crash_and_replace(only, suspect->id);
    expect_outcome(suspect, "finished");
}

Test(takeovers, an_orphan_that_nobody_can_run_is_void_after_a_minute) {
    worker *first = scene_worker(0, false);
    const tracked *orphan = scene_match(first, 5);
    scene_worker(1, true);
    worker_crash(first, "");
    cluster_run(60 * SECOND);
    cr_assert_not(orphan->row.is_stored || orphan->row.holder);
    cluster_run(SECOND);
    cr_assert(orphan->row.is_stored);
    expect_outcome(orphan, "void");
}

/* The command takes the match's id. The worker's other match must come to no harm. */
static void expect_damage_to_void(const char *command, bool is_orphan_by_then) {
    worker *first = scene_worker(0, false);
    tracked *damaged = scene_match(first, 10);
    const tracked *neighbour = scene_match(first, 10);
    worker_crash(first, "");
    cluster_run(is_orphan_by_then ? SECOND : 0);
    damaged->is_damaged = true;
    server_number(command, damaged->id);
    scene_worker(0, false);
    RUN_TO(damaged->row.is_stored && runner_of(neighbour), 2 * SECOND)
    expect_outcome(damaged, "void");
}

Test(takeovers, a_match_with_damaged_terms_is_void) {
    expect_damage_to_void("HSET " KEY_CHARTER "%s terms nonsense", false);
}

Test(takeovers, a_match_with_a_damaged_log_is_void) {
    expect_damage_to_void("APPEND " KEY_LOG "%s \xff\xff\xff\xff\xff\xff", true);
}

Test(takeovers, a_match_whose_charter_has_been_deleted_is_void) {
    expect_damage_to_void("DEL " KEY_CHARTER "%s", false);
}

Test(takeovers, an_orphan_whose_charter_has_been_deleted_is_void) {
    expect_damage_to_void("DEL " KEY_CHARTER "%s", true);
}

Test(takeovers, the_result_of_a_worker_that_was_cut_off_does_not_count_after_a_takeover) {
    worker *first = scene_worker(0, false);
    const tracked *known = scene_match(first, 20);
    worker *second = scene_worker(1, false);
    first->wire.cut_until = INT64_MAX;
    people_lose_heart();
    RUN_TO(runner_of(known) == second, 5 * SECOND)
    first->wire.cut_until = 0;
    RUN_TO(first->stale_results == 1, 10 * SECOND)
    cr_assert_eq(runner_of(known), second);
    expect_outcome(known, "finished");
}

Test(takeovers, a_frozen_worker_is_replaced_in_four_seconds_and_lets_go_when_it_thaws) {
    worker *first = scene_worker(0, false);
    const tracked *known = scene_match(first, 10);
    worker *second = scene_worker(1, false);
    first->wire.frozen_until = INT64_MAX;
    RUN_TO(runner_of(known) == second, 4 * SECOND)
    first->wire.frozen_until = 0;
    RUN_TO(first->counts[HALL_FENCED] == 1, SECOND / 2)
    expect_outcome(known, "finished");
}

Test(takeovers, a_lone_worker_parks_its_match_and_the_next_goes_on_from_the_same_tick) {
    worker *first = scene_worker(0, false);
    const tracked *known = scene_match(first, 5);
    worker_drain(first, HALL_STOPPING, true);
    int32_t last_tick = 0;
    while (worker_find(first, known->id)) {
        last_tick = tick_on(first, known);
        cluster_run(1);
    }
    cluster_run(100 * SECOND);
    worker *second = scene_worker(0, false);
    RUN_TO(runner_of(known) == second, SECOND)
    cr_assert_eq(tick_on(second, known), last_tick);
    expect_outcome(known, "finished");
}

/* A player's leaving has the match written whole. The next renewal is sent before that has been answered. */
Test(takeovers, inputs_that_are_in_both_the_log_and_the_journal_are_taken_once) {
    worker *first = scene_worker(0, false);
    people_ask(first, (match_wish){BILLING_CASUAL, .is_brawl = true, .round_seconds = 10});
    const tracked *known = &ledger[0];
    RUN_TO(ledger_count == 1 && tick_on(first, known) > 2 * SECOND, 10 * SECOND)
    first->wire.deaf_until = the.beat + 2 * SECOND;
    cluster_run(SECOND);
    people_lose_heart();
    cluster_run(SECOND + SECOND / 2);
    int32_t tick = tick_on(first, known);
    worker *second = crash_and_replace(first, "");
    cr_assert_geq(tick_on(second, known), tick - 15);
    expect_outcome(known, "finished");
}

Test(takeovers, the_journal_of_a_match_that_has_ended_is_kept_until_its_result_is_stored) {
    worker *first = scene_worker(0, false);
    const tracked *known = scene_match(first, 3);
    wire_doom(&first->wire, SCRIPT_FINISH, WIRE_REQUEST_LOST);
    first->next_job_at = INT64_MAX;
    RUN_TO(known->ended_by, 60 * SECOND)
    cluster_run(SECOND);
    cr_assert(first->wire.connection == 2 && !known->row.is_stored);
    crash_and_replace(first, "");
    cr_assert(known->row.is_stored, "its last round was over, so it needed no more play");
    expect_outcome(known, "finished");
}

Test(takeovers, the_journal_of_a_match_that_could_not_be_parked_is_kept) {
    worker *first = scene_worker(0, false);
    const tracked *known = scene_match(first, 5);
    int32_t tick = tick_on(first, known);
    wire_doom(&first->wire, SCRIPT_HAND_OVER, WIRE_REQUEST_LOST);
    hall_set_drain(first->hall, HALL_PARKING, true); /* as at a drain's deadline, when the worker stays up */
    worker *second = scene_worker(1, false);
    RUN_TO(runner_of(known) == second, 3 * SECOND)
    cr_assert_geq(tick_on(second, known), tick - 15);
    expect_outcome(known, "finished");
}

/* Both are told of the one free place, so one stands still for nothing. The audit counts its ticks. */
Test(takeovers, a_match_whose_handover_is_refused_misses_no_renewal) {
    for (int beats = 0; beats < HALL_JOURNAL_BEATS; beats++) {
        cluster_begin(1);
        worker *first = scene_worker(0, false);
        scene_match(first, 10);
        scene_match(first, 10);
        cluster_run(beats);
        worker_drain(first, HALL_DRAINING, true);
        worker_start((worker_plan){.node = 1, .places = 1});
        cluster_run(3 * SECOND);
        cr_assert(first->counts[HALL_HANDOVERS] == 1 && first->counts[HALL_MATCHES] == 1);
        hall_stop_match(first->hall, ledger[0].id);
        hall_stop_match(first->hall, ledger[1].id);
        cluster_end();
    }
}

Test(takeovers, a_drain_with_no_taker_ends_bots_matches_and_plays_on_those_of_people) {
    worker *only = scene_worker(0, false);
    const tracked *people = scene_match(only, 20);
    people_ask(only,
               (match_wish){BILLING_EXHIBITION, .on_the_house = true, .rounds = 3, .round_seconds = 99});
    people_ask(only, (match_wish){BILLING_EXHIBITION, .rounds = 3, .round_seconds = 99});
    RUN_TO(ledger_count == 3, SECOND)
    worker_drain(only, HALL_DRAINING, true);
    cluster_run(3 * SECOND);
    cr_assert(only->counts[HALL_MATCHES] == 2 && only->counts[HALL_HOUSE_MATCHES] == 0);
    cluster_run(3 * SECOND);
    cr_assert(only->counts[HALL_MATCHES] == 1 && only->counts[HALL_VOID] == 2);
    cr_assert_eq(runner_of(people), only);
    expect_outcome(people, "finished");
}

Test(takeovers, a_hasty_stop_parks_a_clients_bots_and_ends_those_of_the_house) {
    worker *only = scene_worker(0, false);
    people_ask(only,
               (match_wish){BILLING_EXHIBITION, .on_the_house = true, .rounds = 3, .round_seconds = 99});
    people_ask(only, (match_wish){BILLING_EXHIBITION, .rounds = 3, .round_seconds = 99});
    RUN_TO(ledger_count == 2, SECOND)
    worker_drain(only, HALL_PARKING, true);
    RUN_TO(only->counts[HALL_MATCHES] == 0, SECOND)
    cr_assert(only->counts[HALL_VOID] == 1 && only->counts[HALL_HANDOVERS] == 1);
    scene_worker(1, false);
    cluster_end();
}

Test(takeovers, a_request_that_arrives_after_a_reconnection_is_refused) {
    worker *only = scene_worker(0, false);
    wire_doom(&only->wire, SCRIPT_OPEN_MATCH, SECOND);
    people_ask(only, (match_wish){BILLING_EXHIBITION, .rounds = 1, .round_seconds = 2});
    cluster_run(2 * SECOND);
    cr_assert(wires_are_quiet() && only->wire.connection == 2);
    cr_assert_eq(ledger_count, 0);
    cluster_end();
}

/* The worker has been evicted, and no other can run its match, which is about to end. */
static const tracked *orphan_on(worker *cut_off) {
    const tracked *known = scene_match(cut_off, 20);
    scene_worker(1, true);
    cut_off->wire.frozen_until = INT64_MAX;
    RUN_TO(!known->row.holder, 5 * SECOND)
    cut_off->wire.frozen_until = 0;
    return known;
}

Test(takeovers, an_evicted_worker_takes_back_a_match_that_nobody_else_could_run) {
    worker *first = scene_worker(0, false);
    const tracked *known = orphan_on(first);
    RUN_TO(runner_of(known) == first, SECOND / 2)
    cr_assert_eq(known->row.fence, 1);
    cr_assert_eq(server_number("EXISTS " KEY_JOURNAL "%s", first->wire.id), 0, "it had an old term");
    expect_outcome(known, "finished");
}

Test(takeovers, a_worker_is_not_given_a_match_whose_result_it_is_still_writing_to_a_slow_disk) {
    worker *first = scene_worker(0, false);
    const tracked *known = orphan_on(first);
    wire_doom(&first->wire, SCRIPT_FINISH, WIRE_REQUEST_LOST);
    first->next_job_at = the.beat + 2 * SECOND;
    hall_stop_match(first->hall, known->id);
    RUN_TO(known->row.is_stored, 5 * SECOND)
    expect_outcome(known, "void");
    cr_assert(first->stale_results == 0 && known->row.fence == 1);
}
