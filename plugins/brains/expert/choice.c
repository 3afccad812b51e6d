/* Which tactics are worth a trial, and in what order, since the budget seldom covers them all. */
#include "expert.h"

enum {
    STEP_TICKS = 4,
    REACH_SLACK_MM = 250,
    ALERT_MM = 1900,
    CLOSE_MM = 900,
    LEVEL_MM = 700,
    JUMP_TICKS = 22,
    JUMP_RISK = 60,
    BEARABLE_LOSS = 45,
    ONWARD_WORTH = 4,
    GUARD_WORTH = 2,
    WHIM = 6, /* the most that chance adds to a value, so that it cannot be learned by heart */
};

typedef struct contest {
    moment *now;
    tactic best;
    int32_t best_value;
} contest;

static int32_t enter(contest *round, tactic tried, int32_t bonus) {
    int32_t value = trial_run(round->now, tried);
    if (value > WORTHLESS / 2 && value + bonus > round->best_value) {
        round->best = tried;
        round->best_value = value + bonus;
    }
    return value;
}

static bool might_reach(const moment *now, const arena_move_facts *move) {
    const arena_figure *self = now->self;
    const arena_figure *foe = now->foe;
    int32_t closing_mm =
        (magnitude(foe->speed.x) + magnitude(self->speed.x)) * move->startup_ticks / ARENA_TICKS_PER_SECOND;
    int32_t foe_limb_mm = foe->move == NONE ? 0 : facts_of(foe, foe->move)->reach_mm / 2;
    int32_t slack_mm = REACH_SLACK_MM + closing_mm + clamped(foe_limb_mm, 0, 2 * REACH_SLACK_MM);
    bool is_air_move = move->traits & ARENA_TRAIT_AIR;
    int32_t above_mm = foe->place.y - self->place.y;
    return move->damage > 0 && is_air_move != self->grounded && foe->shield_ticks < move->startup_ticks &&
           (!foe->grounded || !self->grounded ||
            (above_mm < move->height_mm && -above_mm < foe->height_mm)) &&
           magnitude(foe->place.x - self->place.x) <= move->reach_mm + foe->half_width_mm + slack_mm &&
           (foe->grounded || !(move->traits & ARENA_TRAIT_GRABS));
}

/* What the move would be worth if its trial went well; 0 when it is not worth one. */
static int32_t hope_of(moment *now, int32_t move) {
    const arena_move_facts *facts = facts_of(now->self, move);
    bool is_cancel = now->self->move != NONE && busy_ticks(now->self) > STEP_TICKS;
    if (!(now->seen->usable_moves >> move & 1) || !might_reach(now, facts) ||
        (is_cancel && !(facts_of(now->self, now->self->move)->cancels >> move & 1))) {
        return 0;
    }
    int32_t worth = worth_of_hit(now, move, false, now->foe->combo_hits);
    int32_t warning_ticks = facts->startup_ticks - 1 - busy_ticks(now->foe);
    return worth_expected(now, move, worth, warning_ticks) + roll(now, WHIM);
}

static void try_move(contest *round, int32_t move, int32_t hope) {
    const arena_figure *self = round->now->self;
    const arena_move_facts *facts = facts_of(self, move);
    int32_t whim = roll(round->now, WHIM);
    int32_t value =
        facts->command.directions ? enter(round, tactic_of_move(self, move, false), whim) : WORTHLESS;
    if (facts->shortcut.directions && value < hope / 2) {
        enter(round, tactic_of_move(self, move, true), whim);
    }
}

static void try_moves(contest *round) {
    moment *now = round->now;
    int32_t hopes[MAX_MOVES];
    int32_t count = clamped((int32_t)now->self->moves.count, 0, MAX_MOVES);
    for (int32_t move = 0; move < count; move++) {
        hopes[move] = hope_of(now, move);
    }
    while (count > 0 && now->seen->lookahead->steps_left > now->reserve) {
        int32_t best = 0;
        for (int32_t move = 1; move < count; move++) {
            best = hopes[move] > hopes[best] ? move : best;
        }
        if (hopes[best] <= 0 || hopes[best] <= round->best_value) {
            return;
        }
        try_move(round, best, hopes[best]);
        hopes[best] = 0;
    }
}

static tactic holding(arena_input held, int32_t ticks) {
    return (tactic){.kind = TACTIC_HOLD, .length = ticks, .held = held};
}

static void try_escapes(contest *round) {
    const moment *now = round->now;
    arena_input away = stick_toward(-now->self->facing);
    const tactic escapes[] = {
        holding(ARENA_BUTTON_BLOCK, now->danger_ticks + 1),
        holding(away, now->danger_ticks + STEP_TICKS),
        holding(ARENA_BUTTON_JUMP | stick_toward(now->self->facing), JUMP_TICKS),
        holding(ARENA_BUTTON_JUMP, JUMP_TICKS),
        holding(ARENA_BUTTON_JUMP | away, JUMP_TICKS),
    };
    /* Guarding shot after shot would wear it down, so now and then it jumps one. */
    arena_input onward = now->onward & STICK_SIDEWAYS;
    if (now->seen->shots.count > 0 && onward) {
        enter(round, holding(ARENA_BUTTON_JUMP | onward, JUMP_TICKS), -roll(round->now, JUMP_RISK));
    }
    for (int32_t i = 0; i < COUNT_OF(escapes) && round->best_value < -BEARABLE_LOSS; i++) {
        enter(round, escapes[i], 0);
    }
}

tactic choose(moment *now) {
    const tactic guard = {.kind = TACTIC_GUARD, .length = STEP_TICKS};
    const tactic go_on = {.kind = TACTIC_GO_ON, .length = STEP_TICKS, .held = now->onward};
    contest round = {now, now->self->grounded ? guard : go_on, WORTHLESS};
    now->danger_ticks = trial_find_danger(now);
    int32_t gap_mm = now->foe ? distance_between(now->foe->place, now->self->place) : INT32_MAX;
    bool is_level = now->foe && magnitude(now->foe->place.y - now->self->place.y) < LEVEL_MM;
    bool is_alert =
        is_level && gap_mm < ALERT_MM && now->foe->free && now->seen->can_guard && now->self->grounded;
    bool is_there = is_level && gap_mm < CLOSE_MM && now->self->grounded;
    if (now->self->grounded || now->danger_ticks > 0) {
        enter(&round, guard, is_alert ? GUARD_WORTH + roll(now, WHIM) : 0);
    }
    if (now->self->move == NONE) {
        enter(&round, go_on, is_there ? 0 : ONWARD_WORTH);
    }
    if (now->foe) {
        try_moves(&round);
    }
    if (now->danger_ticks > 0 && now->self->grounded) {
        try_escapes(&round);
    }
    return round.best;
}
