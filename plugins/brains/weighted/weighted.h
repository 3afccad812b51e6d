/* The weighted brain. It decides by weighted chance, keeps to that for a while, and knows its fighter only
 * through the facts that the host shows it. */
#pragma once

#include <arena/brain.h>

enum {
    PLAN_MAX_STEPS = 12
};

/* Weights are in hundredths, and need not add up. */
typedef struct temperament {
    int32_t attack; /* within range */
    int32_t block;  /* while under attack */
    int32_t retreat;
    int32_t decision_ticks;
    int32_t combo_percent;   /* chance of following a hit with a cancel */
    int32_t reading_percent; /* chance of guarding at the right height, or of answering a jump */
} temperament;

typedef struct plan_step {
    arena_input input; /* with ARENA_RIGHT for forward */
    int16_t ticks;
} plan_step;

/* The buttons that it has settled on for the next ticks. */
typedef struct plan {
    plan_step steps[PLAN_MAX_STEPS];
    int32_t count;
    int32_t next;
} plan;

void plan_hold(plan *intended, arena_input input, int32_t ticks);
void plan_add(plan *intended, arena_input input, int32_t ticks);

/* Presses the move's command; or its shortcut, when the command needs a charge. */
void plan_move(plan *intended, const arena_move_facts *move);

static inline bool plan_is_done(const plan *intended) {
    return intended->next >= intended->count;
}

/* The input for this tick, as seen on the screen. */
arena_input plan_advance(plan *intended, int32_t facing);
