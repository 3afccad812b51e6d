/* The buttons that the brain has settled on for the next ticks. */
#pragma once

#include "../common/stick.h"

enum {
    PLAN_MAX_STEPS = 12
};

typedef enum intent {
    INTENT_ATTACK,
    INTENT_BLOCK,
    INTENT_APPROACH,
    INTENT_RETREAT,
    INTENT_WAIT,
    INTENT_COUNT
} intent;

typedef struct plan_step {
    arena_input input; /* with ARENA_RIGHT for forward */
    int16_t ticks;
} plan_step;

typedef struct plan {
    intent purpose; /* which outlasts the steps */
    plan_step steps[PLAN_MAX_STEPS];
    int32_t count;
    int32_t next;
} plan;

/* What the stick has lately done that bears on a motion. */
typedef struct stick_history {
    int32_t back_ticks; /* for which each has been held */
    int32_t down_ticks;
    int32_t forward_tick; /* the last on which it was held, unless a move has begun since */
} stick_history;

void plan_hold(plan *intended, intent purpose, arena_input input, int32_t ticks);
void plan_add(plan *intended, arena_input input, int32_t ticks);

void stick_history_note(stick_history *history, const arena_observation *seen, arena_input held);

/* The move's command; or its shortcut, when the command lacks its charge or would be misread. */
const arena_recipe *plan_recipe(const stick_history *history, const arena_move_facts *move, int32_t tick);

/* How many ticks pass before its button goes down. */
int32_t plan_lead_ticks(const stick_history *history, const arena_recipe *recipe);

void plan_press(plan *intended, const stick_history *history, const arena_recipe *recipe);

static inline bool plan_is_done(const plan *intended) {
    return intended->next >= intended->count;
}

static inline void plan_drop(plan *intended) {
    intended->count = 0;
}

/* The input for this tick, as seen on the screen. */
arena_input plan_advance(plan *intended, int32_t forward);
