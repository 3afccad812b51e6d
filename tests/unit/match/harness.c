#include "harness.h"

#include "base/clock.h"
#include "base/memory.h"
#include "replay/playback.h"
#include "sim/fields.h"
#include "support/places.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PEERS = 64
};

#define FIRST_BEAT_NS (1000 * NS_PER_SECOND)

world the;
static plugin_registry *registry;
static peer *peers[MAX_PEERS];
static int peer_count;

static void take_welcome(peer *receiver, const proto_welcome *welcome) {
    sim_descriptor descriptor;
    cr_assert_null(sim_descriptor_decode(&descriptor, welcome->descriptor.data, welcome->descriptor.size));
    cr_assert_eq(descriptor.seed, the.setup.descriptor.seed);
    receiver->welcome = *welcome;
    for (size_t index = 0; index < welcome->own.count; index++) {
        receiver->sequences[welcome->own.items[index].seat] = welcome->own.items[index].sequence;
    }
}

static void take_snapshot(peer *receiver, const proto_snapshot *snapshot) {
    receiver->state = (sim_state){0};
    cr_assert(sim_delta_apply(&receiver->state, snapshot->changes.items, snapshot->changes.count));
    cr_assert_eq(receiver->state.tick, snapshot->tick);
    for (size_t seat = 0; seat < snapshot->held.count; seat++) {
        receiver->held[seat] = (arena_input)snapshot->held.items[seat];
    }
}

/* Steps a copy of the peer's state through the update's inputs, as a predicting client would. */
static sim_state step_through(peer *receiver, const proto_update *update) {
    sim_state stepped = receiver->state;
    const int64_t *change = update->inputs.items;
    const int64_t *end = change + update->inputs.count;
    for (int32_t tick = receiver->state.tick; tick < update->tick; tick++) {
        for (; change < end && update->tick - change[0] == tick; change += 3) {
            cr_assert_lt(receiver->change_count, PEER_MAX_CHANGES);
            receiver->held[change[1]] = (arena_input)change[2];
            receiver->changes[receiver->change_count++] =
                (applied_change){tick, (int32_t)change[1], (arena_input)change[2]};
        }
        sim_events events;
        sim_step(&the.setup, &stepped, receiver->held, &events);
    }
    cr_assert_eq(change, end, "an input lies outside its update's ticks");
    return stepped;
}

static void take_update(peer *receiver, const proto_update *update) {
    cr_assert(update->tick > receiver->state.tick &&
              update->tick - receiver->state.tick <= PROTO_BATCH_TICKS);
    sim_state stepped = step_through(receiver, update);
    cr_assert(sim_delta_apply(&receiver->state, update->changes.items, update->changes.count));
    cr_assert_eq(sim_hash(&receiver->state), sim_hash(&stepped), "the inputs and the changes disagree");
    if (update->acks.count > 0) {
        receiver->ack = update->acks.items[update->acks.count - 1];
    }
}

static void take_history(peer *receiver, const proto_history *history) {
    cr_assert_geq(history->tick, receiver->state.tick, "a history is older than the stream");
    cr_assert_leq((size_t)history->offset, receiver->log.size);
    receiver->log.size = (size_t)history->offset;
    buffer_append(&receiver->log, history->inputs.data, history->inputs.size);
    receiver->history = *history;
}

static void take_message(peer *receiver, const proto_server_message *message) {
    switch (message->type) {
    case PROTO_WELCOME:
        take_welcome(receiver, &message->welcome);
        break;
    case PROTO_SNAPSHOT:
        take_snapshot(receiver, &message->snapshot);
        break;
    case PROTO_UPDATE:
        take_update(receiver, &message->update);
        break;
    case PROTO_EPOCH:
        receiver->epoch = message->epoch;
        break;
    case PROTO_PONG:
        receiver->pong = message->pong;
        break;
    case PROTO_PRESENCE:
        receiver->presence = message->presence;
        break;
    case PROTO_END:
        receiver->end = message->end;
        break;
    case PROTO_HISTORY:
        take_history(receiver, &message->history);
        break;
    default:
        cr_assert_eq(message->type, PROTO_ERROR);
        receiver->error = message->error;
        break;
    }
}

static void on_send(void *connection, const uint8_t *bytes, size_t size) {
    peer *receiver = connection;
    if (!receiver) {
        return;
    }
    cr_assert(receiver->viewer || receiver->is_relayed, "a message went to a connection that had gone");
    proto_server_message message;
    failure why;
    cr_assert(proto_decode_server(&message, bytes, size, &why), "%s", why.text);
    take_message(receiver, &message);
    if (receiver->messages < PEER_FIRST_TYPES) {
        receiver->first_types[receiver->messages] = message.type;
    }
    if (message.type == PROTO_UPDATE) {
        receiver->last_update_bytes = bytes;
    }
    receiver->messages++;
    receiver->counts[message.type]++;
}

static bool on_is_backed_up(void *connection) {
    return connection && ((peer *)connection)->backed_up;
}

static void on_dismiss(void *connection, const char *code) {
    peer *dismissed = connection;
    if (!dismissed) {
        return;
    }
    cr_assert(dismissed->viewer || dismissed->is_relayed);
    cr_assert_str_eq(code ? code : "", dismissed->error.fatal ? dismissed->error.code : "");
    dismissed->viewer = NULL;
    dismissed->is_relayed = false;
    dismissed->dismissed = true;
}

const match_host peer_host = {
    .send = on_send, .is_backed_up = on_is_backed_up, .dismiss = on_dismiss, .counters = &the.counters};

static void on_refusal(void *context, const char *path, const char *cause) {
    (void)context;
    cr_assert_fail("%s: %s", path, cause);
}

void harness_open(void) {
    failure why;
    registry = plugin_registry_new(COPY_DIR, on_refusal, NULL);
    plugin_registry_set_atlas(registry, places_load());
    cr_assert(plugin_registry_load_dir(registry, PLUGIN_DIR, &why), "%s", why.text);
    the.now_ns = FIRST_BEAT_NS;
}

void harness_close(void) {
    match_free(the.match);
    plugin_registry_free(registry);
    for (int index = 0; index < peer_count; index++) {
        buffer_free(&peers[index]->log);
        free(peers[index]);
    }
}

void create_match(const char *brain_0, const char *brain_1, int32_t round_seconds) {
    lineup_request request = {
        .seed = 7,
        .rounds = 1,
        .round_seconds = round_seconds,
        .seat_count = 2,
        .seats = {{"ember", brain_0}, {"ember", brain_1}},
    };
    create_match_from(&request, false);
}

static lineup own_players;
static match_options options;

static void open_match(void) {
    the.match = match_new(&peer_host, &own_players, &options, the.now_ns);
}

void create_match_from(const lineup_request *request, bool is_one_clients) {
    failure why;
    cr_assert(lineup_from_request(&own_players, registry, request, &why), "%s", why.text);
    the.setup = own_players.setup;
    options = (match_options){.id = "the-match",
                              .engine = digest_of("engine", 6),
                              .seats = {{"Left", TOKEN_0}, {NULL, TOKEN_1}, {NULL, TOKEN_2}, {NULL, TOKEN_3}},
                              .is_one_clients = is_one_clients};
    open_match();
}

void create_ranked_match(void) {
    create_match(NULL, NULL, SIM_DEFAULT_ROUND_SECONDS);
    own_players = lineup_copy(&own_players);
    match_free(the.match);
    options.has_penalties = true;
    open_match();
}

match_restoring move_match(void (*spoil)(match_past *past), failure *why) {
    match *old = the.match;
    const replay *record = match_replay(old);
    match_past past = {record->inputs.data,
                       record->inputs.size,
                       record->ticks,
                       record->ticks,
                       sim_hash(match_state(old)),
                       match_notes_of(old, the.now_ns),
                       true};
    if (spoil) {
        spoil(&past);
    }
    own_players = lineup_copy(&own_players);
    open_match();
    match_recall(the.match, &past);
    match_send_on(old, the.now_ns);
    match_free(old);
    match_restoring progress = MATCH_RESTORING;
    while (progress == MATCH_RESTORING) {
        progress = match_restore(the.match, 7, the.now_ns, why);
    }
    return progress;
}

void skip_beats(int count) {
    the.beats += count;
    the.now_ns = FIRST_BEAT_NS + the.beats * NS_PER_SECOND / SIM_TICKS_PER_SECOND;
}

bool beat(void) {
    skip_beats(1);
    return match_tick(the.match, the.now_ns, the.now_ns);
}

bool run_beats(int count) {
    bool live = true;
    for (int index = 0; index < count; index++) {
        live = beat();
    }
    return live;
}

bool run_attended(int count) {
    bool live = true;
    for (int index = 0; index < count && live; index++) {
        for (int each = 0; each < peer_count && index % SIM_TICKS_PER_SECOND == 0; each++) {
            if (peers[each]->viewer) {
                peer_ping(peers[each], 0);
            }
        }
        live = beat();
    }
    return live;
}

void count_down(void) {
    cr_assert(run_beats(COUNTDOWN_BEATS));
    cr_assert_eq(next_tick(), 0);
}

void start_duel(peer **left, peer **right) {
    create_match(NULL, NULL, SIM_DEFAULT_ROUND_SECONDS);
    *left = peer_join(TOKEN_0);
    *right = peer_join(TOKEN_1);
    count_down();
}

int32_t next_tick(void) {
    return match_summarize(the.match).tick;
}

peer *peer_new(void) {
    cr_assert_lt(peer_count, MAX_PEERS);
    peer *made = memory_new(sizeof *made);
    peers[peer_count++] = made;
    return made;
}

peer *peer_attach(void) {
    peer *made = peer_new();
    made->viewer = match_attach(the.match, made, the.now_ns);
    return made;
}

peer *peer_join_with(const proto_join *join) {
    peer *made = peer_attach();
    buffer message = {0};
    proto_encode_join(join, &message);
    peer_send(made, &message);
    return made;
}

peer *peer_join(const char *token) {
    proto_join join = {.version = PROTO_PROTOCOL_VERSION, .tokens.count = token ? 1 : 0};
    PROTO_SET_TEXT(join.tokens.items[0], token);
    return peer_join_with(&join);
}

void add_crowd(int count) {
    buffer message = {0};
    proto_encode_join(&(proto_join){.version = PROTO_PROTOCOL_VERSION}, &message);
    for (int index = 0; index < count; index++) {
        match_receive(match_attach(the.match, NULL, the.now_ns), message.data, message.size, the.now_ns);
    }
    buffer_free(&message);
}

void peer_leave(peer *leaver) {
    match_viewer *viewer = leaver->viewer;
    leaver->viewer = NULL;
    match_detach(viewer, the.now_ns);
}

void peer_send(peer *sender, buffer *message) {
    cr_assert_not_null(sender->viewer);
    match_receive(sender->viewer, message->data, message->size, the.now_ns);
    buffer_free(message);
}

void peer_send_input(peer *sender, proto_input input) {
    buffer message = {0};
    proto_encode_input(&input, &message);
    peer_send(sender, &message);
}

void peer_press(peer *sender, int32_t seat, int32_t tick, arena_input buttons) {
    uint32_t sequence = ++sender->sequences[seat];
    peer_send_input(sender,
                    (proto_input){.seat = seat, .sequence = sequence, .tick = tick, .buttons = buttons});
}

void peer_ping(peer *sender, uint32_t stamp) {
    buffer message = {0};
    proto_encode_ping(&(proto_ping){.stamp = stamp}, &message);
    peer_send(sender, &message);
}

void peer_forfeit(peer *sender) {
    buffer message = {0};
    proto_encode_forfeit(&(proto_forfeit){0}, &message);
    peer_send(sender, &message);
}

void peer_pause(peer *sender, bool paused) {
    buffer message = {0};
    proto_encode_pause(&(proto_pause){.paused = paused}, &message);
    peer_send(sender, &message);
}

void peer_recall(peer *sender, int32_t offset) {
    buffer message = {0};
    proto_encode_recall(&(proto_recall){.offset = offset}, &message);
    peer_send(sender, &message);
}

void expect_end(const peer *told, const char *status, const char *ending, int32_t winner) {
    cr_expect_str_eq(told->end.status, status);
    cr_expect_str_eq(told->end.ending, ending);
    cr_expect_eq(told->end.winner, winner);
    cr_expect(told->dismissed && told->counts[PROTO_END] == 1);
    cr_expect_str_eq(match_status_name(match_summarize(the.match).status), status);
    cr_expect_eq(match_summarize(the.match).winner, winner);
    cr_expect_str_eq(replay_ending_name(match_replay(the.match)->ending), ending);
}

void expect_replay_to_verify(void) {
    failure why;
    cr_expect(replay_tally(match_replay(the.match), &the.setup, &(replay_statistics){0}, &why), "%s",
              why.text);
}

void expect_refused(const peer *refused, const char *code) {
    cr_expect_str_eq(refused->error.code, code);
    cr_expect(refused->error.fatal && refused->dismissed);
}

void expect_changes(const peer *watcher, const applied_change *expected, size_t count) {
    cr_assert_eq((size_t)watcher->change_count, count, "%d changes were shown", watcher->change_count);
    for (size_t index = 0; index < count; index++) {
        applied_change shown = watcher->changes[index];
        cr_expect(shown.tick == expected[index].tick && shown.seat == expected[index].seat &&
                      shown.buttons == expected[index].buttons,
                  "change %zu is {%d, %d, %d}", index, shown.tick, shown.seat, shown.buttons);
    }
}
