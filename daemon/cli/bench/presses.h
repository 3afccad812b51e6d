/* One seat's ledger of button presses, from sending each to seeing it in the stream. A press that is settled
 * is added to the totals; one that is still in flight is in none. A zeroed ledger is empty. */
#pragma once

#include <arena/input.h>
#include <stdbool.h>

enum {
    BENCH_MAX_PRESSES_IN_FLIGHT = 128, /* beyond that, the oldest is lost */
    BENCH_REMEMBERED_PRESSES = 256,    /* of those applied, in case a takeover undoes them */
    BENCH_MAX_FLIGHT_TICKS = 120,      /* a press meant for longer than this before the end is lost */
};

typedef struct bench_press_totals {
    int64_t applied;
    int64_t on_time; /* of those, on the tick that they were meant for */
    int64_t unseen;  /* reached the server, but a snapshot stands where the stream would have shown them */
    int64_t lost;
} bench_press_totals;

typedef struct bench_press {
    uint32_t sequence;
    int32_t tick;
    arena_input button;
    bool behind_snapshot;
} bench_press;

typedef struct bench_applied_press {
    int32_t tick;
    bool on_time;
} bench_applied_press;

typedef struct bench_presses {
    bench_press_totals *totals;
    bench_press in_flight[BENCH_MAX_PRESSES_IN_FLIGHT]; /* oldest first */
    int count;
    bench_applied_press applied[BENCH_REMEMBERED_PRESSES]; /* oldest first */
    int applied_count;
    arena_input shown; /* what the stream says the seat holds */
} bench_presses;

void bench_presses_sent(bench_presses *ledger, bench_press press);

/* The stream says that the seat holds this from `tick` on. */
void bench_presses_shown(bench_presses *ledger, int32_t tick, arena_input held);

/* Call it after the same update's inputs: what it acknowledges should have been shown by then. */
void bench_presses_acknowledged(bench_presses *ledger, uint32_t sequence);

/* A `welcome` gave the newest sequence that reached the server. */
void bench_presses_rejoined(bench_presses *ledger, uint32_t sequence);

/* Another worker goes on from this tick. Presses that were shown on it or later are lost after all. */
void bench_presses_moved(bench_presses *ledger, int32_t tick);

void bench_presses_snapshot(bench_presses *ledger, arena_input held);
void bench_presses_ended(bench_presses *ledger, int32_t tick);
