#include "weighted.h"

void plan_add(plan *intended, arena_input input, int32_t ticks) {
    if (intended->count < PLAN_MAX_STEPS) {
        intended->steps[intended->count++] = (plan_step){input, (int16_t)ticks};
    }
}

void plan_hold(plan *intended, arena_input input, int32_t ticks) {
    *intended = (plan){0};
    plan_add(intended, input, ticks);
}

static arena_input direction_of(char digit) {
    int row = (digit - '1') / 3;
    int column = (digit - '1') % 3;
    return (row == 0 ? ARENA_DOWN : 0) | (row == 2 ? ARENA_UP : 0) | (column == 0 ? ARENA_LEFT : 0) |
           (column == 2 ? ARENA_RIGHT : 0);
}

void plan_move(plan *intended, const arena_move_facts *move) {
    /* A quarter circle straight after walking forward would be read as a dragon punch. */
    bool is_unsure = move->command.charge_ticks > 0 ||
                     (move->command.directions[0] == '2' && move->command.directions[1] &&
                      intended->count > 0 && intended->steps[0].input == ARENA_RIGHT);
    const arena_recipe *recipe = is_unsure && move->shortcut.directions ? &move->shortcut : &move->command;
    *intended = (plan){0};
    for (const char *digit = recipe->directions; *digit; digit++) {
        bool charges = digit == recipe->directions && recipe->charge_ticks > 0;
        plan_add(intended, direction_of(*digit) | (digit[1] ? 0 : recipe->button),
                 charges ? recipe->charge_ticks : 1);
    }
    plan_add(intended, 0, 1);
}

arena_input plan_advance(plan *intended, int32_t facing) {
    if (plan_is_done(intended)) {
        return 0;
    }
    plan_step *step = &intended->steps[intended->next];
    intended->next += --step->ticks <= 0;
    bool swaps = facing < 0 && (step->input & (ARENA_LEFT | ARENA_RIGHT));
    return swaps ? step->input ^ (ARENA_LEFT | ARENA_RIGHT) : step->input;
}
