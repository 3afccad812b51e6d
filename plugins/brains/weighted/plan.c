#include "plan.h"

enum {
    MOTION_TICKS = 15
};

void plan_add(plan *intended, arena_input input, int32_t ticks) {
    if (intended->count < PLAN_MAX_STEPS) {
        intended->steps[intended->count++] = (plan_step){input, (int16_t)ticks};
    }
}

void plan_hold(plan *intended, intent purpose, arena_input input, int32_t ticks) {
    *intended = (plan){purpose};
    plan_add(intended, input, ticks);
}

void stick_history_note(stick_history *history, const arena_observation *seen, arena_input held) {
    const arena_figure *self = seen->self;
    history->back_ticks = stick_side(held) == -self->facing ? history->back_ticks + 1 : 0;
    history->down_ticks = held & ARENA_DOWN ? history->down_ticks + 1 : 0;
    if ((held & ARENA_DIRECTIONS) == stick_toward(self->facing)) {
        history->forward_tick = seen->tick;
    } else if (self->move != NONE) {
        history->forward_tick = -MOTION_TICKS;
    }
}

static int32_t uncharged_ticks(const stick_history *history, const arena_recipe *recipe) {
    return greater(
        recipe->charge_ticks - (recipe->directions[0] == '2' ? history->down_ticks : history->back_ticks), 0);
}

const arena_recipe *plan_recipe(const stick_history *history, const arena_move_facts *move, int32_t tick) {
    const char *digits = move->command.directions;
    /* A quarter circle straight after walking forward would be read as a dragon punch. */
    bool is_misread = move->kind != ARENA_SUPER && digits[0] == '2' && digits[1] == '3' &&
                      tick - history->forward_tick < MOTION_TICKS;
    bool is_unsure = is_misread || uncharged_ticks(history, &move->command) > 0;
    return is_unsure && move->shortcut.directions ? &move->shortcut : &move->command;
}

int32_t plan_lead_ticks(const stick_history *history, const arena_recipe *recipe) {
    int32_t ticks = uncharged_ticks(history, recipe);
    for (const char *digit = recipe->directions + (recipe->charge_ticks > 0); digit[0] && digit[1]; digit++) {
        ticks++;
    }
    return ticks;
}

static arena_input direction_of(char digit) {
    int row = (digit - '1') / 3;
    int column = (digit - '1') % 3;
    return (row == 0 ? ARENA_DOWN : 0) | (row == 2 ? ARENA_UP : 0) | stick_toward(column - 1);
}

void plan_press(plan *intended, const stick_history *history, const arena_recipe *recipe) {
    *intended = (plan){INTENT_ATTACK};
    for (const char *digit = recipe->directions; *digit; digit++) {
        bool charges = digit == recipe->directions && recipe->charge_ticks > 0;
        int32_t ticks = charges ? uncharged_ticks(history, recipe) : 1;
        arena_input meant = recipe->directions[1] ? STICK_MEANT : 0;
        if (ticks > 0) {
            plan_add(intended, direction_of(*digit) | meant | (digit[1] ? 0 : recipe->button), ticks);
        }
    }
    plan_add(intended, 0, 1);
}

arena_input plan_advance(plan *intended, int32_t forward) {
    if (plan_is_done(intended)) {
        return 0;
    }
    plan_step *step = &intended->steps[intended->next];
    intended->next += --step->ticks <= 0;
    bool swaps = forward < 0 && (step->input & STICK_SIDEWAYS);
    return swaps ? step->input ^ STICK_SIDEWAYS : step->input;
}
