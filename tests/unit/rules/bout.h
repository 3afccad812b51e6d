/* Rule tests as input scripts. Two probes begin face to face, seat 0 on the left. Every script is also played
 * in a mirror with the seats swapped, and must give the mirrored states: so each rule holds from either seat.
 */
#pragma once

#include "plugin/sparring.h"
#include "rules/probe.h"

#include <criterion/criterion.h>

enum {
    CLOSE = 0,
    FAR = 8000,
    NEVER = -1
};

/* Tests may change it before or between scripts. */
extern sparring bout;

/* `gap_mm` is between their bodies. */
void begin(int32_t gap_mm);
void begin_with(const arena_fighter *first, const arena_fighter *second, int32_t gap_mm);

/* Seat 1 has its back to the right-hand wall, and seat 0 touches it. */
void begin_in_corner(void);

sim_platform *add_platform(sim_platform platform);
sim_fighter *now(int32_t seat);
void force(int32_t seat, const char *move);

/* Plays up to and including `last_tick`. The script is that of arena sim, with ';' for a line end; lines for
 * ticks that have passed take effect at once. */
void play(int32_t last_tick, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* After that tick. */
const sim_state *state_at(int32_t tick);
const sim_fighter *at(int32_t tick, int32_t seat);
const char *move_at(int32_t tick, int32_t seat); /* "" for none */
int32_t x_at(int32_t tick, int32_t seat);        /* millimetres */
int32_t y_at(int32_t tick, int32_t seat);

/* Events count from 0. */
int32_t count_of(sim_event_type type);
int32_t tick_of(sim_event_type type, int32_t which);
const sim_event *event_of(sim_event_type type, int32_t which);

/* The first tick from `from_tick` on, or NEVER. */
int32_t tick_in_state(int32_t seat, int32_t state, int32_t from_tick);
int32_t tick_free(int32_t seat, int32_t from_tick);
int32_t tick_starting(int32_t seat, const char *move);

#define expect_number(actual, expected) \
    cr_expect_eq(actual, expected, "%s is %d, not %d", #actual, (int)(actual), (int)(expected))
#define expect_near(actual, expected, tolerance)                                                \
    cr_expect_leq(sim_abs((actual) - (expected)), tolerance, "%s is %d, not about %d", #actual, \
                  (int)(actual), (int)(expected))
#define expect_move(tick, seat, name) \
    cr_expect_str_eq(move_at(tick, seat), name, "the move is \"%s\"", move_at(tick, seat))
