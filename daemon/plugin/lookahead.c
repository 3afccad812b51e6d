#include "plugin/lookahead.h"

#include "base/memory.h"
#include "plugin/disguise.h"
#include "sim/hooks.h"
#include "sim/items.h"

#include <arena/brain.h>

_Static_assert((int)ARENA_SLOTS == (int)SIM_MAX_FIGHTERS, "the ABI and the state must agree");

typedef struct future {
    bool in_use;
    sim_state state;
    arena_outlook outlook;
    arena_figure figures[SIM_MAX_FIGHTERS];
} future;

struct lookahead {
    arena_lookahead service; /* first, so that a pointer to it is a pointer to this */
    sim_setup setup;         /* the match's, with another seed and no journal */
    int32_t seat;
    int32_t delay_ticks;
    int32_t copy_count;
    int32_t steps_left; /* the brain can write to the one in `service` */
    int32_t ticks_seen; /* one after another, up to the present one */
    int32_t next_tick;
    const sim_state *recalled; /* NULL until there is one old enough */
    arena_input own_inputs[ARENA_MAX_DELAY_TICKS];
    sim_state *past;  /* a ring of delay_ticks + 1, by tick, which follows `futures` */
    future futures[]; /* copy_count */
};

static future *find(lookahead *self, int32_t copy) {
    return copy >= 0 && copy < self->copy_count ? &self->futures[copy] : NULL;
}

static bool pay(lookahead *self) {
    bool can_pay = self->steps_left > 0;
    self->steps_left -= can_pay;
    self->service.steps_left = self->steps_left;
    return can_pay;
}

static const arena_outlook *describe(const lookahead *self, future *shown) {
    const sim_state *state = &shown->state;
    const sim_descriptor *descriptor = &self->setup.descriptor;
    arena_outlook *outlook = &shown->outlook;
    bool is_seated = self->seat < descriptor->seat_count;
    outlook->tick = state->tick;
    outlook->fighting = state->phase == SIM_PHASE_FIGHT;
    outlook->won = is_seated && state->round_winner != SIM_NONE &&
                   descriptor->seats[state->round_winner].team == descriptor->seats[self->seat].team;
    outlook->coins = descriptor->level.coin_count > 0 ? items_count_coins_taken(state) : 0;
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        outlook->figures[slot] = NULL;
        outlook->carrying_on[slot] = 0;
        if (state->fighters[slot].present) {
            shown->figures[slot] = sim_figure_of(&self->setup, state, slot);
            outlook->figures[slot] = &shown->figures[slot];
            outlook->carrying_on[slot] = disguise_apparent_input(&state->fighters[slot]);
        }
    }
    return outlook;
}

static const arena_outlook *fill(lookahead *self, future *to, const sim_state *from) {
    if (!to || !from || !pay(self)) {
        return NULL;
    }
    to->in_use = true;
    if (from != &to->state) {
        to->state = *from;
    }
    return describe(self, to);
}

static const arena_outlook *recall(arena_lookahead *host, int32_t copy) {
    lookahead *self = (lookahead *)host;
    return fill(self, find(self, copy), self->recalled);
}

static const arena_outlook *duplicate(arena_lookahead *host, int32_t to, int32_t from) {
    lookahead *self = (lookahead *)host;
    const future *source = find(self, from);
    return fill(self, find(self, to), source && source->in_use ? &source->state : NULL);
}

static const arena_outlook *step(arena_lookahead *host, int32_t copy, const arena_input inputs[ARENA_SLOTS]) {
    lookahead *self = (lookahead *)host;
    future *stepped = find(self, copy);
    if (!stepped || !stepped->in_use || !inputs || !pay(self)) {
        return NULL;
    }
    arena_input held[SIM_MAX_FIGHTERS];
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        held[slot] = inputs[slot] & ARENA_ANY_INPUT;
    }
    sim_events unheard;
    sim_step(&self->setup, &stepped->state, held, &unheard);
    return describe(self, stepped);
}

lookahead *lookahead_new(const sim_setup *setup, int32_t seat, int32_t delay_ticks, int32_t copy_count) {
    lookahead *self = memory_new(sizeof *self + (size_t)copy_count * sizeof(future) +
                                 ((size_t)delay_ticks + 1) * sizeof(sim_state));
    self->setup = *setup;
    self->setup.descriptor.seed = sim_mix(~setup->descriptor.seed);
    self->setup.journal = NULL;
    self->seat = seat;
    self->delay_ticks = delay_ticks;
    self->copy_count = copy_count;
    self->past = (sim_state *)&self->futures[copy_count];
    return self;
}

static sim_state *past_at(const lookahead *self, int32_t tick) {
    return &self->past[tick % (self->delay_ticks + 1)];
}

arena_lookahead *lookahead_open(lookahead *self, const sim_state *state) {
    sim_state *latest = past_at(self, state->tick);
    *latest = *state;
    disguise_others(latest, self->seat);
    self->ticks_seen = state->tick == self->next_tick ? self->ticks_seen + 1 : 1;
    self->next_tick = state->tick + 1;

    int32_t oldest = state->tick - self->delay_ticks;
    self->recalled = self->ticks_seen > self->delay_ticks ? past_at(self, oldest) : NULL;
    int32_t input_count = self->recalled ? self->delay_ticks : 0;
    for (int32_t i = 0; i < input_count; i++) {
        self->own_inputs[i] = (arena_input)past_at(self, oldest + i + 1)->fighters[self->seat].input;
    }
    self->steps_left = sim_min(self->steps_left + ARENA_STEPS_A_TICK, ARENA_MAX_SAVED_STEPS);
    self->service = (arena_lookahead){
        .steps_left = self->steps_left,
        .own_inputs = {self->own_inputs, (uint32_t)input_count, sizeof self->own_inputs[0]},
        .recall = recall,
        .copy = duplicate,
        .step = step,
    };
    return &self->service;
}
