/* Joining, resuming and being refused. */
#include "harness.h"

TestSuite(seats, .init = harness_open, .fini = harness_close);

static peer *left;
static peer *right;

Test(seats, a_join_is_answered_by_welcome_snapshot_epoch_and_presence) {
    create_match(NULL, "easy", 99);
    const proto_type expected[] = {PROTO_WELCOME, PROTO_SNAPSHOT, PROTO_EPOCH, PROTO_PRESENCE};
    peer *watcher = peer_join(NULL);
    left = peer_join(TOKEN_0);
    cr_expect_arr_eq(left->first_types, expected, sizeof expected);
    cr_expect_arr_eq(watcher->first_types, expected, sizeof expected);

    const proto_welcome *welcome = &left->welcome;
    cr_expect_str_eq(welcome->match, "the-match");
    cr_expect_str_eq(welcome->engine, digest_of("engine", 6).hex);
    cr_expect_str_eq(welcome->modules.items[0], the.setup.descriptor.cast[0].module);
    cr_expect_str_eq(welcome->seats.items[0].name, "Left");
    cr_expect_str_eq(welcome->seats.items[1].fighter, "ember");
    cr_expect_str_eq(welcome->seats.items[1].brain, "easy");
    cr_expect(welcome->own.count == 1 && watcher->welcome.own.count == 0);
}

Test(seats, a_token_takes_its_seat_at_once_and_the_old_socket_is_told) {
    start_duel(&left, &right);
    peer_press(left, 0, 1, LIGHT);
    peer_press(left, 0, 3, 0);
    run_beats(2);
    peer *again = peer_join(TOKEN_0);
    expect_refused(left, "replaced");
    cr_expect(again->sequences[0] == 2 && again->held[0] == LIGHT && again->state.tick == 2);

    peer_press(again, 0, 5, MEDIUM);
    run_beats(6);
    EXPECT_CHANGES(right, {1, 0, LIGHT}, {3, 0, 0}, {5, 0, MEDIUM});
    cr_expect(right->presence.seats.items[0].connected);
    cr_expect_eq(the.counters.resumes, 1);
}

Test(seats, one_socket_may_hold_both_seats_and_neither_is_news_to_it) {
    create_match(NULL, NULL, 99);
    peer *both = peer_join_with(
        &(proto_join){.version = PROTO_PROTOCOL_VERSION, .tokens = {3, {TOKEN_1, TOKEN_0, TOKEN_1}}});
    cr_expect_eq(both->welcome.own.count, 2);
    count_down();
    peer_press(both, 0, 1, LIGHT);
    peer_press(both, 1, 2, MEDIUM);
    run_beats(6);
    EXPECT_CHANGES(both, {1, 0, LIGHT}, {2, 1, MEDIUM});
    cr_expect_eq(both->counts[PROTO_UPDATE], 1);

    left = peer_join(TOKEN_0);
    expect_refused(both, "replaced");
    cr_expect_not(left->presence.seats.items[1].connected);
}

Test(seats, only_the_whole_token_of_a_persons_seat_opens_it) {
    create_match(NULL, "easy", 99);
    left = peer_join(TOKEN_0);
    expect_refused(peer_join("left-toke"), "bad_token");
    expect_refused(peer_join(TOKEN_0 "n"), "bad_token");
    expect_refused(peer_join(""), "bad_token");
    expect_refused(peer_join(TOKEN_1), "bad_token");
    expect_refused(
        peer_join_with(&(proto_join){.version = PROTO_PROTOCOL_VERSION, .tokens = {2, {TOKEN_0, "x"}}}),
        "bad_token");
    cr_expect_not(left->dismissed);
    cr_expect_eq(the.counters.refusals, 5);
}

Test(seats, another_version_is_refused_by_name) {
    create_match(NULL, NULL, 99);
    peer *newer = peer_join_with(&(proto_join){.version = 2});
    expect_refused(newer, "unsupported_version");
    cr_expect_str_eq(newer->error.text, "this server speaks protocol 1, not 2");
}

Test(seats, a_message_out_of_place_closes_only_its_own_socket) {
    start_duel(&left, &right);
    peer *early = peer_attach();
    peer_ping(early, 0);
    expect_refused(early, "out_of_place");

    peer *watcher = peer_join(NULL);
    peer_forfeit(watcher);
    expect_refused(watcher, "out_of_place");

    buffer message = {0};
    proto_encode_join(&(proto_join){.version = PROTO_PROTOCOL_VERSION}, &message);
    peer_send(left, &message);
    expect_refused(left, "out_of_place");
    cr_expect(run_beats(6) && right->state.tick == 6);
}

Test(seats, a_malformed_message_is_refused_with_its_field) {
    start_duel(&left, &right);
    match_receive(left->viewer, (const uint8_t[]){0x92, PROTO_INPUT, 0xc3}, 3, the.now_ns);
    expect_refused(left, "malformed");
    cr_expect_str_eq(left->error.text, "input: seat: expected an integer, found a boolean");
}

Test(seats, sockets_that_never_join_are_closed_after_ten_seconds) {
    create_match(NULL, NULL, 99);
    peer *idle[] = {peer_attach(), peer_attach(), peer_attach()};
    run_beats(599);
    cr_expect_not(idle[0]->dismissed);
    beat();
    for (int index = 0; index < 3; index++) {
        expect_refused(idle[index], "timeout");
    }
}

Test(seats, the_count_of_viewers_is_announced_at_most_once_a_second) {
    start_duel(&left, &right);
    beat();
    int announced = left->counts[PROTO_PRESENCE];
    for (int index = 0; index < 20; index++) {
        peer *watcher = peer_join(NULL);
        if (index % 2) {
            peer_leave(watcher);
        }
        run_beats(3);
    }
    cr_expect_eq(left->counts[PROTO_PRESENCE], announced + 1);
    cr_expect(left->presence.viewers == 10 && match_summarize(the.match).viewers == 10);
}

Test(seats, a_full_house_refuses_a_spectator_and_still_admits_a_token) {
    create_match(NULL, NULL, 99);
    add_crowd(MATCH_MAX_VIEWERS - 1);
    cr_expect_not(peer_join(NULL)->dismissed);
    expect_refused(peer_join(NULL), "too_many_viewers");
    cr_expect_eq(peer_join(TOKEN_0)->presence.viewers, MATCH_MAX_VIEWERS);
}
