#include "sim/command.h"

#include "sim/arithmetic.h"

typedef struct stick_form {
    const char *text;
    const char *recipe;
    sim_motion motion;
    arena_input direction_mask;
} stick_form;

enum {
    FORWARD_OR_BACK = ARENA_LEFT | ARENA_RIGHT | ARENA_DOWN
};

/* In order of priority. No form comes after one that is its prefix. */
static const stick_form forms[] = {
    {"236236", "236236", SIM_DOUBLE_QUARTER_RIGHT},
    {"214214", "214214", SIM_DOUBLE_QUARTER_LEFT},
    {"41236", "41236", SIM_HALF_CIRCLE_RIGHT},
    {"63214", "63214", SIM_HALF_CIRCLE_LEFT},
    {"623", "623", SIM_DRAGON_PUNCH_RIGHT},
    {"421", "421", SIM_DRAGON_PUNCH_LEFT},
    {"[2]8", "28", SIM_CHARGE_UP},
    {"[4]6", "46", SIM_CHARGE_RIGHT},
    {"236", "236", SIM_QUARTER_CIRCLE_RIGHT},
    {"214", "214", SIM_QUARTER_CIRCLE_LEFT},
    {"22", "252", SIM_DOUBLE_TAP_DOWN},
    {"66", "656", SIM_DOUBLE_TAP_RIGHT},
    {"44", "454", SIM_DOUBLE_TAP_LEFT},
    {"1", "1", SIM_NO_MOTION, ARENA_DIRECTIONS},
    {"3", "3", SIM_NO_MOTION, ARENA_DIRECTIONS},
    {"7", "7", SIM_NO_MOTION, ARENA_DIRECTIONS},
    {"9", "9", SIM_NO_MOTION, ARENA_DIRECTIONS},
    {"2", "2", SIM_NO_MOTION, ARENA_DOWN},
    {"8", "8", SIM_NO_MOTION, ARENA_UP},
    {"4", "4", SIM_NO_MOTION, FORWARD_OR_BACK},
    {"6", "6", SIM_NO_MOTION, FORWARD_OR_BACK},
    {"5", "5", SIM_NO_MOTION, ARENA_DIRECTIONS},
    {"", "5", SIM_NO_MOTION, 0},
};

arena_input sim_keypad_direction(char digit) {
    static const arena_input rows[] = {ARENA_DOWN, 0, ARENA_UP};
    static const arena_input columns[] = {ARENA_LEFT, 0, ARENA_RIGHT};
    return rows[(digit - '1') / 3] | columns[(digit - '1') % 3];
}

static bool take(const char **text, const char *prefix) {
    const char *rest = *text;
    for (; *prefix; prefix++, rest++) {
        if (*rest != *prefix) {
            return false;
        }
    }
    *text = rest;
    return true;
}

static arena_input take_button(const char **text) {
    static const struct {
        const char *letter;
        arena_input button;
    } buttons[] = {{"L", ARENA_BUTTON_LIGHT},
                   {"M", ARENA_BUTTON_MEDIUM},
                   {"H", ARENA_BUTTON_HEAVY},
                   {"S", ARENA_BUTTON_SPECIAL},
                   {"T", ARENA_BUTTON_THROW}};
    for (int32_t i = 0; i < SIM_COUNT_OF(buttons); i++) {
        if (take(text, buttons[i].letter)) {
            return buttons[i].button;
        }
    }
    return 0;
}

bool sim_command_parse(sim_command *command, const char *text) {
    bool in_air = take(&text, "j.");
    const stick_form *form = forms;
    while (!take(&text, form->text)) {
        form++;
    }
    *command = (sim_command){
        .in_air = in_air,
        .motion = form->motion,
        .direction_mask = form->direction_mask,
        .direction = sim_keypad_direction(form->recipe[0]) & form->direction_mask,
        .rank = SIM_COUNT_OF(forms) - (int32_t)(form - forms),
        .recipe = {.directions = form->recipe, .charge_ticks = form->text[0] == '[' ? SIM_CHARGE_TICKS : 0},
    };
    do {
        arena_input button = take_button(&text);
        if (!button) {
            return false;
        }
        command->recipe.button = command->buttons ? command->recipe.button : button;
        command->buttons |= button;
    } while (take(&text, "/"));
    return *text == 0;
}

arena_input sim_input_facing(arena_input input, int32_t facing) {
    arena_input sideways = input & (ARENA_LEFT | ARENA_RIGHT);
    bool swaps = facing < 0 && (sideways == ARENA_LEFT || sideways == ARENA_RIGHT);
    return swaps ? input ^ (ARENA_LEFT | ARENA_RIGHT) : input;
}

sim_motion sim_motion_facing(sim_motion motion, int32_t facing) {
    return facing < 0 && motion <= SIM_CHARGE_LEFT ? (sim_motion)(motion ^ 1) : motion;
}

bool sim_command_matches(const sim_command *command, arena_input pressed, uint32_t motions, int32_t facing) {
    if (!(pressed & command->buttons)) {
        return false;
    }
    if (command->motion != SIM_NO_MOTION) {
        return motions & (1U << sim_motion_facing(command->motion, facing));
    }
    return (sim_input_facing(pressed, facing) & command->direction_mask) == command->direction;
}
