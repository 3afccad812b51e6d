/* The numbered duels of random play that the stages share. Each starts as `arena sim` would start it and is
 * driven by inputs alone, so any of them can be saved as a script. */
#pragma once

#include "check/player.h"
#include "check/stages.h"
#include "plugin/bot.h"
#include "plugin/guard.h"

enum {
    DUEL_TICKS = 6000,
    DUEL_LEAST_COUNT = 12,
};

struct duel {
    sim_setup setup;
    sim_state state;
    sim_events events;
    int32_t seat;        /* of the plugin under check */
    const plugin *brain; /* when that is a brain */
    bot *thinker;
    player players[2];
    arena_input inputs[DUEL_TICKS][SIM_MAX_FIGHTERS];
};

/* Enough for a fighter to meet itself and every partner in both seats, and for each profile of a brain to
 * play every partner. */
int32_t duel_count(const check_subject *subject);

/* The same number always gives the same duel. It is the subject's `playing` until duel_free. */
duel *duel_new(check_subject *subject, int32_t number);
void duel_free(check_subject *subject, duel *freed);

bool duel_is_over(const duel *played);

/* Decides the inputs of the next tick, and returns them. A brain thinks here. */
arena_input *duel_choose(duel *played);

/* Runs that tick. */
void duel_step(duel *played);

/* Puts the inputs of the first `ticks` into the report, with the flags that have `arena sim` play them. */
void duel_save(const duel *played, int32_t ticks, check_result *result);

/* Such as: on tick 90 in its move "Jab", against "wisp" */
failure duel_moment(const duel *played, const sim_state *state);

void duel_report_fault(const check_subject *subject, const guard_fault *fault);
