/* The ways of leaving one ledge for another, or for an item in the air. */
#pragma once

#include "flight.h"

typedef enum leap_manner {
    LEAP_NONE,
    LEAP_DROP, /* through a one-way platform */
    LEAP_STEP, /* off the end */
    LEAP_HOP,  /* straight up */
    LEAP_JUMP,
    LEAP_RUN,
    LEAP_BOUNCE, /* off a spring, with no speed across */
    LEAP_CARRY,  /* off a spring, with the speed that it arrived with */
} leap_manner;

typedef struct leap {
    int32_t from;
    int32_t onto;
    int32_t side;
    int32_t style; /* a manner and a distance: see leap.c. 0 is no leap */
    bool fetches;  /* these three as in a flight */
    bool swerves;
    arena_point item;
} leap;

leap_manner leap_manner_of(const leap *way);

/* Where on `from` to leave the ground on that tick. For one straight up or down, the nearest to `x_mm`. */
int32_t leap_take_off_mm(const leap *way, const ledges *found, const arena_observation *seen, int32_t x_mm,
                         int32_t tick);

/* The length that a running jump wants before its take-off. */
int32_t leap_run_up_mm(const leap *way, const ledges *found, const arena_observation *seen,
                       int32_t take_off_mm);

/* The flight that it begins, from a body on the ground or just off a spring. */
flight leap_flight(const leap *way, const ledges *found, const arena_observation *seen, flight grounded);

/* Whether that flight ends as the leap means it to. */
bool leap_succeeds(const leap *way, const ledges *found, const arena_observation *seen, flight body);

/* Whether it would succeed from its take-off on that tick, in that wind. */
bool leap_would_succeed(const leap *way, const ledges *found, const arena_observation *seen, int32_t tick,
                        int32_t wind);

/* Goes on from its style to the easiest that succeeds in calm air, at some time if a ledge moves. False when
 * none does. */
bool leap_choose_style(leap *way, const ledges *found, const arena_observation *seen);
