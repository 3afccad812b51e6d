/* From a tactic to buttons. */
#include "expert.h"

enum {
    OVERHEAD_ALARM_MM = 1200, /* beyond the move's reach */
    JUMP_ALARM_MM = 2500,
};

const arena_figure *nearest_foe(const arena_figure *self, const arena_figure *const figures[ARENA_SLOTS]) {
    const arena_figure *nearest = NULL;
    int32_t least_mm = INT32_MAX;
    for (int32_t slot = 0; slot < ARENA_SLOTS; slot++) {
        const arena_figure *other = figures[slot];
        if (!is_foe(self, other)) {
            continue;
        }
        int32_t mm =
            magnitude(other->place.x - self->place.x) + 2 * magnitude(other->place.y - self->place.y);
        nearest = mm < least_mm ? other : nearest;
        least_mm = mm < least_mm ? mm : least_mm;
    }
    return nearest;
}

/* Until it can act, as far as its figure tells. */
int32_t busy_ticks(const arena_figure *figure) {
    if (figure->free) {
        return 0;
    }
    if (figure->move != NONE) {
        return facts_of(figure, figure->move)->total_ticks - figure->move_tick;
    }
    bool is_timed = figure->countdown_ticks > 0 && figure->state != ARENA_STATE_DOWN;
    return is_timed ? figure->countdown_ticks : ARENA_TICKS_PER_SECOND;
}

static bool threatens_from_above(const arena_figure *self, const arena_figure *other) {
    int32_t gap_mm = magnitude(other->place.x - self->place.x);
    if (other->move == NONE) {
        return !other->grounded && other->free && gap_mm < JUMP_ALARM_MM;
    }
    const arena_move_facts *move = facts_of(other, other->move);
    return move->level == ARENA_OVERHEAD && other->state != ARENA_STATE_RECOVERY &&
           gap_mm < move->reach_mm + OVERHEAD_ALARM_MM;
}

/* Low, since overheads are slow enough to see; and back, which builds a charge. */
arena_input guard_input(const arena_figure *self, const arena_figure *const figures[ARENA_SLOTS]) {
    arena_input held = ARENA_BUTTON_BLOCK | (self->facing > 0 ? ARENA_LEFT : ARENA_RIGHT);
    for (int32_t slot = 0; slot < ARENA_SLOTS; slot++) {
        if (is_foe(self, figures[slot]) && threatens_from_above(self, figures[slot])) {
            return held;
        }
    }
    return held | ARENA_DOWN;
}

static const arena_recipe *recipe_of(const tactic *played, const arena_figure *self) {
    const arena_move_facts *move = facts_of(self, played->move);
    return played->by_shortcut ? &move->shortcut : &move->command;
}

/* Of a charge it presses only the end, and a trial shows whether the charge is there. */
static const char *digits_of(const arena_recipe *recipe) {
    return recipe->directions + (recipe->charge_ticks > 0);
}

tactic tactic_of_move(const arena_figure *self, int32_t move, bool by_shortcut) {
    tactic made = {.kind = TACTIC_MOVE, .move = move, .by_shortcut = by_shortcut};
    for (const char *digit = digits_of(recipe_of(&made, self)); *digit; digit++) {
        made.length++;
    }
    return made;
}

static arena_input press(const tactic *played, const arena_figure *self) {
    static const arena_input rows[] = {ARENA_DOWN, 0, ARENA_UP};
    static const arena_input columns[] = {ARENA_LEFT, 0, ARENA_RIGHT};
    const arena_recipe *recipe = recipe_of(played, self);
    const char *digit = digits_of(recipe) + played->ticks;
    int32_t key = *digit - '1';
    return rows[key / 3] | columns[1 + (key % 3 - 1) * self->facing] | (digit[1] ? 0 : recipe->button);
}

arena_input tactic_advance(tactic *played, const arena_figure *self,
                           const arena_figure *const figures[ARENA_SLOTS]) {
    arena_input held = tactic_is_done(played) || played->kind == TACTIC_GUARD ? guard_input(self, figures)
                       : played->kind == TACTIC_MOVE                          ? press(played, self)
                                                                              : played->held;
    played->ticks++;
    return held;
}
