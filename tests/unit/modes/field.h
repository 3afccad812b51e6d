/* A match of any mode between Embers on a long floor, which a test shapes and then plays tick by tick. */
#pragma once

#include "plugin/lineup.h"
#include "sim/world.h"

#include <criterion/criterion.h>

enum {
    FIELD_WALL_MM = 40000,
    FIELD_EDGE_MM = 30000, /* past which, on the right, is the pit */
};

extern lineup cast;
extern sim_state game;
extern arena_input held[SIM_MAX_FIGHTERS];

/* What `start` will use. It has a kind of enemy, and no enemy, coin or goal. */
extern level_plan plan;

void field_set_up(void);
void field_tear_down(void);

void start(const char *mode, int32_t seat_count);
void run(int32_t ticks);

/* Runs until the round is decided, which it must be within that many ticks. */
void run_out(int32_t ticks);

sim_fighter *fighter(int32_t slot);
void put(int32_t slot, int32_t x_mm, int32_t y_mm);
void knock_out(int32_t slot);
int32_t count_of(sim_event_type type);

#define expect_number(actual, expected) \
    cr_expect_eq(actual, expected, "%s is %d, not %d", #actual, (int)(actual), (int)(expected))
