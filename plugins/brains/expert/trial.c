/* Plays a tactic out on a copy, against a guess at what the others will do, and values the outcome. */
#include "expert.h"

enum {
    DANGER_HORIZON_TICKS = 22,
    LONGEST_TRIAL_TICKS = 110,
    LONGEST_SHOT_TICKS = 45,
    BUFFER_TICKS = 7,
    HURT_PERCENT = 200, /* since a hit that it takes is likely to be followed by more */
    STUN_COST = 30,
    THROWN_COST = 120,
    KO_COST = 1200,
    KO_WORTH = 300,
    LIKELY_KO_WORTH = 75, /* if the follow-up lands too */
    WHIFF_COST = 60,
};

typedef struct trial {
    const moment *now;
    tactic played;
    const arena_outlook *outlook;
    int32_t ticks;
    int32_t health[ARENA_SLOTS];
    int32_t free_ticks[ARENA_SLOTS];
    int32_t value;
    bool is_settled;
    int32_t move; /* that the tactic has started, or NONE */
    int32_t move_tick;
    bool has_connected;
} trial;

static void guess_inputs(const experience *learned, const arena_outlook *outlook, int32_t own_slot,
                         arena_input inputs[ARENA_SLOTS]) {
    for (int32_t slot = 0; slot < ARENA_SLOTS; slot++) {
        inputs[slot] =
            slot == own_slot ? 0 : experience_guess(learned, outlook, slot, outlook->figures[own_slot]);
    }
}

const arena_outlook *trial_find_present(const arena_observation *seen, const experience *learned) {
    arena_lookahead *host = seen->lookahead;
    const arena_outlook *outlook = host->recall(host, COPY_PRESENT);
    for (uint32_t i = 0; outlook && i < host->own_inputs.count; i++) {
        arena_input inputs[ARENA_SLOTS];
        guess_inputs(learned, outlook, seen->self->slot, inputs);
        inputs[seen->self->slot] = *ARENA_AT(arena_input, host->own_inputs, i);
        outlook = host->step(host, COPY_PRESENT, inputs);
    }
    return outlook && outlook->figures[seen->self->slot] ? outlook : NULL;
}

static const arena_figure *self_in(const trial *run) {
    return run->outlook ? run->outlook->figures[run->now->self->slot] : NULL;
}

static trial begin(const moment *now, tactic tried) {
    arena_lookahead *host = now->seen->lookahead;
    trial run = {now, tried, host->copy(host, COPY_TRIAL, COPY_PRESENT), .move = NONE};
    for (int32_t slot = 0; slot < ARENA_SLOTS; slot++) {
        run.health[slot] = now->present->figures[slot] ? now->present->figures[slot]->health : 0;
    }
    run.move_tick = now->self->move_tick;
    return run;
}

/* False when the budget is spent. */
static bool advance(trial *run) {
    arena_lookahead *host = run->now->seen->lookahead;
    const arena_figure *self = self_in(run);
    if (!self || host->steps_left <= run->now->reserve) {
        return false;
    }
    arena_input inputs[ARENA_SLOTS];
    guess_inputs(run->now->learned, run->outlook, self->slot, inputs);
    inputs[self->slot] = tactic_advance(&run->played, self, run->outlook->figures);
    run->outlook = host->step(host, COPY_TRIAL, inputs);
    run->ticks++;
    return self_in(run) != NULL;
}

static bool is_anything_coming(const moment *now) {
    bool coming = now->seen->shots.count > 0;
    for (int32_t slot = 0; slot < ARENA_SLOTS; slot++) {
        const arena_figure *other = now->present->figures[slot];
        coming |=
            is_foe(now->self, other) && (other->move != NONE || experience_has_habit(now->learned, other));
    }
    return coming;
}

int32_t trial_find_danger(const moment *now) {
    if (!is_anything_coming(now)) {
        return 0;
    }
    trial run = begin(now, (tactic){.kind = TACTIC_HOLD, .length = DANGER_HORIZON_TICKS});
    while (run.ticks < DANGER_HORIZON_TICKS && advance(&run)) {
        const arena_figure *self = self_in(&run);
        if (self->health < now->self->health || self->state == ARENA_STATE_THROWN) {
            return run.ticks;
        }
    }
    return 0;
}

static void note_own_fate(trial *run, const arena_figure *self) {
    int32_t lost = run->health[self->slot] - self->health;
    run->health[self->slot] = self->health;
    run->value -= lost > 0 ? lost * HURT_PERCENT / PERCENT : lost;
    if ((lost > 0 || self->state == ARENA_STATE_THROWN) && is_reeling(self)) {
        run->value -= self->health == 0                   ? KO_COST
                      : self->state == ARENA_STATE_THROWN ? THROWN_COST
                                                          : STUN_COST;
        run->is_settled = true;
    }
}

static void note_own_move(trial *run, const arena_figure *self) {
    bool is_new =
        self->move != NONE && (self->move != run->now->self->move || self->move_tick < run->move_tick);
    run->move_tick = self->move_tick;
    if (run->played.kind == TACTIC_MOVE && run->move == NONE && is_new) {
        run->move = self->move;
        if (run->move != run->played.move) {
            run->value = WORTHLESS;
            run->is_settled = true;
        }
    }
}

static void note_contact(trial *run, const arena_figure *victim, int32_t lost) {
    const moment *now = run->now;
    run->has_connected = true;
    if (!is_reeling(victim)) {
        int32_t worth =
            victim->state == ARENA_STATE_BLOCK_STUN ? lost + worth_of_block(now, run->move) : -WHIFF_COST;
        run->value += lesser(worth, worth_expected(now, run->move, worth, run->free_ticks[victim->slot]));
        return;
    }
    int32_t hits_before = victim->combo_hits > 0 ? victim->combo_hits - 1 : 0;
    int32_t worth = worth_of_hit(now, run->move, run->played.by_shortcut, hits_before);
    if (worth >= victim->health + lost) {
        worth = victim->health + lost + (victim->health == 0 ? KO_WORTH : LIKELY_KO_WORTH);
    }
    run->value += worth_expected(now, run->move, worth, run->free_ticks[victim->slot]);
}

static void note_foes(trial *run, const arena_figure *self) {
    for (int32_t slot = 0; slot < ARENA_SLOTS; slot++) {
        const arena_figure *other = run->outlook->figures[slot];
        if (!other || other->team == self->team) {
            continue;
        }
        int32_t lost = run->health[slot] - other->health;
        run->health[slot] = other->health;
        bool is_touched = (lost > 0 && (is_reeling(other) || other->frozen)) ||
                          (other->state == ARENA_STATE_THROWN && other->state_ticks == 0) ||
                          (other->state == ARENA_STATE_BLOCK_STUN && other->frozen && self->move_connected);
        if (run->move != NONE && !run->has_connected && is_touched) {
            note_contact(run, other, lost);
        }
        run->free_ticks[slot] += other->free && !other->frozen;
    }
}

static bool has_missed(const trial *run, const arena_figure *self) {
    if (run->played.kind != TACTIC_MOVE || run->has_connected) {
        return false;
    }
    if (run->move == NONE) {
        return run->ticks > run->played.length + BUFFER_TICKS && !self->frozen;
    }
    const arena_move_facts *move = facts_of(self, run->move);
    if (move->traits & ARENA_TRAIT_SHOOTS) {
        return run->ticks > LONGEST_SHOT_TICKS + (move->kind == ARENA_SUPER ? LONGEST_SHOT_TICKS : 0);
    }
    return self->state == ARENA_STATE_RECOVERY || self->move == NONE;
}

static bool is_over(const trial *run, const arena_figure *self) {
    if (run->is_settled || !run->outlook->fighting || run->ticks >= LONGEST_TRIAL_TICKS) {
        return true;
    }
    if (run->played.kind == TACTIC_MOVE && !run->has_connected) {
        return false;
    }
    bool is_past_danger = run->ticks > run->now->danger_ticks;
    /* Near an edge a move or a guarded blow may yet carry it over. */
    bool is_at_rest = run->now->is_near_edge
                          ? self->grounded && (self->free || self->state == ARENA_STATE_RECOVERY)
                          : self->grounded || run->has_connected;
    return tactic_is_done(&run->played) && is_past_danger && (is_at_rest || run->played.kind == TACTIC_GO_ON);
}

int32_t trial_run(const moment *now, tactic tried) {
    trial run = begin(now, tried);
    const arena_figure *self = NULL;
    do {
        if (!advance(&run)) {
            return WORTHLESS;
        }
        self = self_in(&run);
        note_own_move(&run, self);
        note_foes(&run, self);
        note_own_fate(&run, self);
        if (has_missed(&run, self)) {
            return run.value - WHIFF_COST - facts_of(self, tried.move)->total_ticks;
        }
    } while (!is_over(&run, self));
    return run.value;
}
