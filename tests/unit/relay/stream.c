/* A real match, its feed and a screen, on a fake clock, with the test standing where Redis would. The peers
 * step every update's inputs, and so check that the relay's updates are true. */
#include "base/clock.h"
#include "match/harness.h"
#include "relay/feed.h"
#include "relay/screen.h"

#include <string.h>

enum {
    LONG_ROUND_SECONDS = 99,
    MAX_HELD_FRAMES = 64,
    ASK_BEATS = 12,
    SECOND = SIM_TICKS_PER_SECOND,
};

static struct {
    feed *feed;
    screen *screen;
    bool is_asking;
    bool is_holding; /* frames wait, and do not arrive */
    int frames_to_lose;
    buffer held[MAX_HELD_FRAMES];
    int held_count;
    buffer opening; /* the last */
    int frames;
    int openings;
    int gaps;
} path;

static void on_published(void *context, const frame_head *head, const buffer *frame) {
    (void)context;
    path.frames++;
    path.openings += head->is_opening;
    if (head->is_opening) {
        path.opening.size = 0;
        buffer_append(&path.opening, frame->data, frame->size);
    }
    if (path.frames_to_lose > 0) {
        path.frames_to_lose--;
        return;
    }
    cr_assert_lt(path.held_count, MAX_HELD_FRAMES);
    buffer_append(&path.held[path.held_count++], frame->data, frame->size);
}

static void deliver(void) {
    for (int index = 0; index < path.held_count; index++) {
        failure why;
        buffer *frame = &path.held[index];
        path.gaps += !screen_take_frame(path.screen, frame->data, frame->size, the.now_ns, &why);
        buffer_free(frame);
    }
    path.held_count = 0;
}

static void ask(void) {
    screen_summary summary = screen_summarize(path.screen);
    feed_hear(path.feed, &(feed_request){"here", summary.stream ? summary.stream : "-", summary.viewers},
              the.now_ns);
}

static void open_feed(const char *stream) {
    path.feed = feed_new(the.match, stream, on_published, NULL, the.now_ns);
    path.is_asking = true;
    ask();
    deliver();
}

static void run(int beats) {
    for (int index = 0; index < beats; index++) {
        beat();
        if (feed_is_needed(path.feed) && the.beats % PROTO_BATCH_TICKS == 0) {
            feed_tend(path.feed, the.now_ns);
        }
        if (feed_is_needed(path.feed) && path.is_asking && the.beats % ASK_BEATS == 0) {
            ask();
        }
        if (!path.is_holding) {
            deliver();
        }
        failure why;
        cr_assert(screen_beat(path.screen, the.now_ns, &why), "%s", why.text);
    }
}

static void set_up(void) {
    harness_open();
    path.screen = screen_new(&peer_host, the.now_ns);
}

static void tear_down(void) {
    screen_clear(path.screen, "no_feed", "");
    screen_free(path.screen);
    feed_free(path.feed, the.now_ns);
    while (path.held_count > 0) {
        buffer_free(&path.held[--path.held_count]);
    }
    buffer_free(&path.opening);
    harness_close();
}

TestSuite(stream, .init = set_up, .fini = tear_down);

typedef struct guest {
    peer *peer;
    screen_viewer *viewer;
} guest;

static void say(guest sender, buffer *message) {
    screen_receive(sender.viewer, message->data, message->size, the.now_ns);
    buffer_free(message);
}

#define SAY(sender, name, ...)                                       \
    do {                                                             \
        buffer message = {0};                                        \
        proto_encode_##name(&(proto_##name){__VA_ARGS__}, &message); \
        say(sender, &message);                                       \
    } while (0)

static guest arrive(void) {
    peer *made = peer_new();
    made->is_relayed = true;
    return (guest){made, screen_attach(path.screen, made)};
}

static guest watch(bool every_tick) {
    guest made = arrive();
    SAY(made, join, .version = PROTO_PROTOCOL_VERSION, .every_tick = every_tick);
    return made;
}

/* Bots, a second into their fight. */
static void start_show(void) {
    create_match("hard", "hard", LONG_ROUND_SECONDS);
    run_beats(COUNTDOWN_BEATS + SECOND);
    open_feed("first");
}

static void expect_true_end(const peer *told, const char *status) {
    run(SECOND);
    cr_expect_str_eq(told->end.status, status);
    cr_expect(told->dismissed);
    cr_expect_eq(sim_hash(&told->state), sim_hash(match_state(the.match)));
}

static void stop_and_expect_true_end(const peer *told) {
    match_stop(the.match);
    expect_true_end(told, "void");
}

Test(stream, whenever_a_viewer_joins_one_snapshot_leads_it_to_the_final_state) {
    create_match("hard", "hard", 10);
    peer *viewers[16] = {watch(false).peer};
    open_feed("first");
    for (int index = 1; index < 16; index++) {
        run(19);
        viewers[index] = watch(index % 3 == 0).peer;
    }
    while (match_summarize(the.match).status == MATCH_LIVE) {
        run(1);
    }
    for (int index = 0; index < 16; index++) {
        expect_true_end(viewers[index], "finished");
        static const proto_type greeting[] = {PROTO_WELCOME, PROTO_SNAPSHOT, PROTO_EPOCH, PROTO_PRESENCE};
        cr_expect_arr_eq(viewers[index]->first_types, greeting, sizeof greeting);
        cr_expect_eq(viewers[index]->counts[PROTO_SNAPSHOT], 1);
    }
    cr_expect(path.openings == 1 && path.gaps == 0);
}

Test(stream, a_frame_goes_every_six_ticks_and_each_beat_serves_a_sixth_of_the_viewers) {
    start_show();
    peer *crowd[24];
    for (int index = 0; index < 24; index++) {
        crowd[index] = watch(false).peer;
    }
    peer *thin = watch(true).peer;
    cr_expect_gt(thin->welcome.fields.count, 0);
    cr_expect_eq(crowd[0]->welcome.fields.count, 0);
    run(2 * PROTO_BATCH_TICKS);
    int frames = path.frames;
    for (int beats = 0; beats < SECOND; beats++) {
        int updates = 0;
        for (int index = 0; index < 24; index++) {
            updates -= crowd[index]->counts[PROTO_UPDATE];
        }
        int32_t tick = thin->state.tick;
        run(1);
        for (int index = 0; index < 24; index++) {
            updates += crowd[index]->counts[PROTO_UPDATE];
        }
        cr_assert_eq(updates, 4);
        cr_assert_eq(thin->state.tick, tick + 1);
        cr_assert_leq(next_tick() - thin->state.tick, PROTO_BATCH_TICKS);
    }
    cr_expect_eq(path.frames - frames, SECOND / PROTO_BATCH_TICKS);
}

Test(stream, a_lost_frame_is_noticed_and_an_opening_mends_it) {
    start_show();
    peer *viewer = watch(false).peer;
    run(SECOND);
    path.frames_to_lose = 1;
    run(SECOND);
    cr_expect(path.gaps == 1 && path.openings == 2);
    cr_expect_eq(viewer->counts[PROTO_SNAPSHOT], 2);
    stop_and_expect_true_end(viewer);
}

Test(stream, openings_for_other_relays_are_ten_a_second_at_most_and_disturb_nobody) {
    start_show();
    peer *viewer = watch(true).peer;
    for (int beats = 0; beats < SECOND; beats++) {
        feed_hear(path.feed, &(feed_request){"there", "-", 0}, the.now_ns);
        run(1);
    }
    cr_expect(path.openings > 5 && path.openings <= 11, "%d openings", path.openings);
    stop_and_expect_true_end(viewer);
    cr_expect(viewer->counts[PROTO_SNAPSHOT] == 1 && path.gaps == 0);
}

Test(stream, frames_that_come_late_are_caught_up_with_and_no_tick_is_left_out) {
    start_show();
    peer *thin = watch(true).peer;
    peer *batched = watch(false).peer;
    int32_t first_tick = thin->state.tick;
    path.is_holding = true;
    run(45);
    path.is_holding = false;
    run(SECOND);
    cr_expect_leq(next_tick() - thin->state.tick, SCREEN_SLACK_TICKS + PROTO_BATCH_TICKS);
    cr_expect_eq(thin->counts[PROTO_UPDATE], thin->state.tick - first_tick);
    stop_and_expect_true_end(batched);
    cr_expect_eq(batched->counts[PROTO_SNAPSHOT], 1);
}

Test(stream, without_frames_the_clock_stops_and_viewers_are_kept_company_until_another_feed_opens) {
    start_show();
    guest viewer = watch(false);
    run(SECOND);
    path.frames_to_lose = INT32_MAX;
    run(2 * SECOND);
    cr_expect_not(viewer.peer->epoch.running);
    cr_expect_eq(viewer.peer->epoch.tick, viewer.peer->state.tick);
    for (int turn = 0; turn < 4; turn++) {
        int heard = viewer.peer->messages;
        run(SECOND * 2 / 3);
        cr_assert_gt(viewer.peer->messages, heard);
    }
    feed_free(path.feed, the.now_ns);
    path.frames_to_lose = 0;
    open_feed("second");
    run(1);
    cr_expect(viewer.peer->epoch.running && viewer.peer->counts[PROTO_WELCOME] == 2);
    stop_and_expect_true_end(viewer.peer);
}

Test(stream, a_match_that_goes_back_is_welcomed_again_and_a_recall_that_crosses_that_is_forgiven) {
    start_show();
    buffer early = {0};
    buffer_append(&early, path.opening.data, path.opening.size);
    guest viewer = watch(false);
    int32_t early_tick = viewer.peer->state.tick;
    run(3 * SECOND);
    SAY(viewer, recall, .offset = 0);
    run(1);
    failure why;
    cr_assert(screen_take_frame(path.screen, early.data, early.size, the.now_ns, &why));
    SAY(viewer, recall, .offset = viewer.peer->history.size);
    cr_assert(screen_beat(path.screen, the.now_ns, &why));
    cr_expect(viewer.peer->state.tick == early_tick && viewer.peer->counts[PROTO_WELCOME] == 2);
    cr_expect_not(viewer.peer->dismissed);
    buffer_free(&early);
}

Test(stream, a_backed_up_viewer_is_skipped_and_then_gets_a_snapshot) {
    start_show();
    peer *slow = watch(false).peer;
    slow->backed_up = true;
    int heard = slow->messages;
    run(SECOND);
    cr_expect_eq(slow->messages, heard);
    slow->backed_up = false;
    run(PROTO_BATCH_TICKS);
    cr_expect_eq(slow->counts[PROTO_SNAPSHOT], 2);
    stop_and_expect_true_end(slow);
}

Test(stream, what_is_asked_before_the_opening_is_answered_after_it_and_the_log_is_the_matchs) {
    create_match("hard", "hard", LONG_ROUND_SECONDS);
    run_beats(COUNTDOWN_BEATS + 3 * SECOND);
    guest viewer = watch(false);
    SAY(viewer, ping, .stamp = 7);
    SAY(viewer, recall, .offset = 0);
    cr_assert_eq(viewer.peer->messages, 0);
    open_feed("first");
    run(1);
    cr_expect(viewer.peer->pong.stamp == 7 && viewer.peer->pong.tick == viewer.peer->state.tick);
    size_t first_size = viewer.peer->log.size;
    run(2 * SECOND - 2);
    SAY(viewer, recall, .offset = (int32_t)first_size);
    run(1);
    const buffer *log = &match_replay(the.match)->inputs;
    cr_assert(first_size > 0 && log->size > first_size);
    cr_assert_eq(viewer.peer->history.tick, next_tick());
    cr_assert_eq(viewer.peer->log.size, log->size);
    cr_expect_arr_eq(viewer.peer->log.data, log->data, log->size);
    SAY(viewer, recall, .offset = (int32_t)log->size + 1);
    expect_refused(viewer.peer, "malformed");
}

Test(stream, everybody_is_counted_once_and_a_silent_relays_viewers_expire) {
    start_show();
    peer *direct = peer_join(NULL);
    peer *relayed = watch(false).peer;
    feed_hear(path.feed, &(feed_request){"there", "first", 40}, the.now_ns);
    run(2 * SECOND);
    cr_expect(direct->presence.viewers == 42 && relayed->presence.viewers == 42);
    run(3 * SECOND);
    cr_expect(direct->presence.viewers == 2 && relayed->presence.viewers == 2);
    path.is_asking = false;
    run((int)(FEED_EXPIRY_MS / MS_PER_SECOND) * SECOND + PROTO_BATCH_TICKS);
    cr_expect_not(feed_is_needed(path.feed));
    cr_expect_eq(match_summarize(the.match).viewers, 1);
}

Test(stream, a_pause_shows_its_very_tick_and_a_latecomer_is_told_the_time_that_is_left) {
    lineup_request request = {.seed = 7,
                              .rounds = 1,
                              .round_seconds = LONG_ROUND_SECONDS,
                              .seat_count = 2,
                              .seats = {{"ember", NULL}, {"ember", "hard"}}};
    create_match_from(&request, true);
    peer *player = peer_join(TOKEN_0);
    open_feed("first");
    peer *viewer = watch(false).peer;
    run(COUNTDOWN_BEATS + 33);
    peer_pause(player, true);
    run(2 * SECOND);
    cr_expect(!viewer->epoch.running && viewer->state.tick == next_tick() && next_tick() > 0);
    int32_t left_ms = watch(false).peer->presence.pause_left_ms;
    cr_expect(left_ms >= PROTO_PAUSE_MS - 2000 && left_ms <= PROTO_PAUSE_MS - 1750, "%d ms", left_ms);
    cr_expect_eq(viewer->counts[PROTO_WELCOME], 1);
}

Test(stream, the_last_ticks_of_a_brawl_that_run_at_once_reach_viewers_in_whole_batches) {
    lineup_request request = {.mode = "brawl",
                              .seed = 7,
                              .rounds = 1,
                              .round_seconds = 10,
                              .seat_count = 2,
                              .seats = {{"ember", "hard"}, {"ember", "easy"}}};
    create_match_from(&request, false);
    open_feed("first");
    peer *viewer = watch(false).peer;
    while (match_state(the.match)->phase != SIM_PHASE_OVER) {
        run(1);
    }
    int32_t decided_tick = next_tick();
    match_stop(the.match);
    cr_assert_gt(next_tick(), decided_tick + PROTO_BATCH_TICKS);
    expect_true_end(viewer, "finished");
    cr_expect_eq(viewer->counts[PROTO_SNAPSHOT], 1);
}

Test(stream, a_viewer_is_refused_what_the_match_would_refuse_it) {
    start_show();
    guest viewer = arrive();
    SAY(viewer, join, .version = PROTO_PROTOCOL_VERSION, .tokens = {1, {TOKEN_0}});
    expect_refused(viewer.peer, "out_of_place");
    viewer = arrive();
    SAY(viewer, join, .version = PROTO_PROTOCOL_VERSION + 1);
    expect_refused(viewer.peer, "unsupported_version");
    viewer = arrive();
    SAY(viewer, ping, .stamp = 1);
    expect_refused(viewer.peer, "out_of_place");
    viewer = watch(false);
    SAY(viewer, pause, .paused = true);
    cr_expect(strcmp(viewer.peer->error.code, "cannot_pause") == 0 && !viewer.peer->dismissed);
    SAY(viewer, forfeit, 0);
    expect_refused(viewer.peer, "out_of_place");
    viewer = watch(false);
    screen_receive(viewer.viewer, (const uint8_t *)"\xc1", 1, the.now_ns);
    expect_refused(viewer.peer, "malformed");
    cr_expect_eq(screen_summarize(path.screen).connections, 0);
}
