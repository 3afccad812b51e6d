#include "check/gesture.h"

enum {
    JUMP_TICKS = 12
};

void gesture_hold(gesture *made, arena_input input, int32_t ticks) {
    if (gesture_is_over(made)) {
        made->count = made->next = 0;
    }
    for (; ticks > 0 && made->count < GESTURE_MAX_TICKS; ticks--) {
        made->inputs[made->count++] = input;
    }
}

void gesture_type(gesture *made, const sim_command *command, bool is_in_air) {
    const arena_recipe *recipe = &command->recipe;
    gesture_hold(made, ARENA_BUTTON_JUMP, command->in_air && !is_in_air ? JUMP_TICKS : 0);
    gesture_hold(made, sim_keypad_direction(recipe->directions[0]), 1 + recipe->charge_ticks);
    for (const char *digit = recipe->directions; *digit; digit++) {
        gesture_hold(made, sim_keypad_direction(*digit) | (digit[1] ? 0 : recipe->button), 1);
    }
}

arena_input gesture_next(gesture *played, int32_t facing) {
    return sim_input_facing(played->inputs[played->next++], facing);
}
