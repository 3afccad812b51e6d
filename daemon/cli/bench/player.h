/* What a client with a seat adds to one that watches: the clock, the inputs, and their ledger. */
#pragma once

#include "cli/bench/clock.h"
#include "cli/bench/run.h"
#include "sim/sim.h"

typedef struct bench_player {
    bench_run *run;
    int32_t seat;
    bench_clock clock;
    bench_presses presses;
    uint32_t sequence;
    arena_input held;
    bool has_been_acknowledged;
    bool has_moved;     /* to another worker, whose epoch will say from which tick it goes on */
    bool has_forfeited; /* on this connection */
    int64_t next_change_ns;
    int64_t next_resend_ns;
    int64_t next_ping_ns;
    uint16_t random[3]; /* for nrand48 */
} bench_player;

void bench_player_init(bench_player *player, bench_run *run, int32_t seat);

/* Takes every message of the match's stream. */
void bench_player_observe(bench_player *player, const proto_server_message *message, int64_t now_ns);

/* Sends whatever is due, and returns when to call it next. */
int64_t bench_player_act(bench_player *player, bench_link *link, const sim_state *state, int64_t now_ns);
