/* Flow, the gauge that rewards parries and changes of stance, and the hooks that keep it. */
#pragma once

#include <arena/fighter.h>

/* Indices into the fighter's variables. */
enum {
    FLOW,
    AFTERGLOW /* set by a change of stance, and counts down */
};

/* Indices into the fighter's moves, which begin with the two changes of stance. */
enum {
    SINK,
    RISE
};

enum {
    FULL_FLOW = 3000,
    FLOW_FOR_PARRY = 1400,
    FLOW_FOR_FRESH_HIT = 700,
    FLOW_DRAIN_A_TICK = 2,
    AFTERGLOW_TICKS = 120,
    FRESH_TICKS = 45, /* the first part of the afterglow, in which hits build Flow */
};

static int32_t flow_change(const arena_view *view) {
    bool is_fresh = view->variables[AFTERGLOW] > AFTERGLOW_TICKS - FRESH_TICKS;
    int32_t gain = view->happened & ARENA_PARRIED ? FLOW_FOR_PARRY : 0;
    if (is_fresh && (view->happened & ARENA_LANDED_HIT)) {
        gain += FLOW_FOR_FRESH_HIT;
    }
    return gain > 0 ? gain : -FLOW_DRAIN_A_TICK;
}

/* The engine keeps both variables from going below 0. */
static void flow_tick(const arena_view *view, arena_intents *intents) {
    int32_t flow = view->happened & ARENA_TOOK_HIT ? 0 : view->variables[FLOW] + flow_change(view);
    if (flow >= FULL_FLOW) {
        ARENA_INTEND(intents, ARENA_STATUS(0, "Alight"));
        flow = 0;
    }
    intents->variables[FLOW] = flow;
    intents->variables[AFTERGLOW]--;
}

/* In the afterglow a change of stance cannot cut a move short, or heavies would loop into each other. */
static bool flow_allows(const arena_view *view, int32_t move) {
    bool changes_stance = move == SINK || move == RISE;
    bool is_cancel = view->self->move >= 0;
    return !changes_stance || !is_cancel || view->variables[AFTERGLOW] == 0;
}
