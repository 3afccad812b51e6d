/* A real match on real plugins, with a fake clock and with peers in place of sockets. A peer checks every
 * message as a client would, and rebuilds the state from them. */
#pragma once

#include "match/match.h"
#include "proto/messages.h"

#include <criterion/criterion.h>

enum {
    COUNTDOWN_BEATS = 120,
    PEER_MAX_CHANGES = 4096,
    PEER_FIRST_TYPES = 8,
    LIGHT = ARENA_BUTTON_LIGHT,
    MEDIUM = ARENA_BUTTON_MEDIUM,
};

#define TOKEN_0 "left-token"
#define TOKEN_1 "right-token"
#define TOKEN_2 "third-token"
#define TOKEN_3 "fourth-token"

typedef struct applied_change {
    int32_t tick;
    int32_t seat;
    arena_input buttons;
} applied_change;

typedef struct peer {
    match_viewer *viewer; /* NULL once it has left or been dismissed */
    bool is_relayed;      /* it is served by a relay, and has no `viewer` */
    bool backed_up;
    bool dismissed;
    uint32_t sequences[SIM_MAX_FIGHTERS];

    proto_type first_types[PEER_FIRST_TYPES];
    int messages;
    int counts[PROTO_HISTORY + 1]; /* by type */
    const uint8_t *last_update_bytes;

    sim_state state;
    arena_input held[SIM_MAX_FIGHTERS];
    applied_change changes[PEER_MAX_CHANGES];
    int change_count;
    buffer log; /* put together from each `history` */

    /* The last of each. */
    proto_welcome welcome;
    proto_epoch epoch;
    proto_pong pong;
    proto_presence presence;
    proto_end end;
    proto_history history; /* its bytes are in `log` */
    proto_error error;
    proto_ack ack;
} peer;

typedef struct world {
    match *match;
    sim_setup setup;
    match_counters counters;
    int64_t beats;
    int64_t now_ns;
} world;

extern world the;
extern const match_host peer_host; /* whose connections are peers */

/* For a suite's .init and .fini. */
void harness_open(void);
void harness_close(void);

/* One round of this length. NULL seats a person. */
void create_match(const char *brain_0, const char *brain_1, int32_t round_seconds);

void create_match_from(const lineup_request *request, bool is_one_clients);
void create_ranked_match(void);

/* Replaces the match with one that is restored from its log, as another worker would. Its viewers are sent
 * on. `spoil`, unless NULL, may change the past first. */
match_restoring move_match(void (*spoil)(match_past *past), failure *why);

/* Each moves the clock on by a beat; they return whether the match is still live. */
bool beat(void);
bool run_beats(int count);
void skip_beats(int count);

/* Like run_beats, while every peer that is attached keeps speaking. It stops at the match's end. */
bool run_attended(int count);

/* Runs the countdown, so that the next beat is tick 0. */
void count_down(void);

/* Two people in a long match, about to play tick 0. */
void start_duel(peer **left, peer **right);

int32_t next_tick(void);

/* Peers last until harness_close. A NULL token makes a spectator. */
peer *peer_new(void);
peer *peer_attach(void);
peer *peer_join(const char *token);
peer *peer_join_with(const proto_join *join);
void peer_leave(peer *leaver);

/* Spectators whose messages nobody reads. */
void add_crowd(int count);

/* Frees the message. */
void peer_send(peer *sender, buffer *message);
void peer_send_input(peer *sender, proto_input input);
void peer_press(peer *sender, int32_t seat, int32_t tick, arena_input buttons);
void peer_ping(peer *sender, uint32_t stamp);
void peer_forfeit(peer *sender);
void peer_pause(peer *sender, bool paused);
void peer_recall(peer *sender, int32_t offset);

void expect_end(const peer *told, const char *status, const char *ending, int32_t winner);
void expect_replay_to_verify(void);
void expect_refused(const peer *refused, const char *code);
void expect_changes(const peer *watcher, const applied_change *expected, size_t count);
#define EXPECT_CHANGES(watcher, ...)                               \
    expect_changes(watcher, (const applied_change[]){__VA_ARGS__}, \
                   sizeof((const applied_change[]){__VA_ARGS__}) / sizeof(applied_change))
