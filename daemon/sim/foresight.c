#include "sim/foresight.h"

#include "sim/input.h"
#include "sim/journal.h"
#include "sim/states.h"
#include "sim/text.h"

enum {
    /* A guard is not dropped unless there is time to raise it again. */
    GUARD_AHEAD_TICKS = SIM_RETURN_TICKS + 1,
    LONGEST_RECIPE = 8,
};

typedef struct future {
    const sim_setup *setup;
    sim_state state;
    arena_input inputs[SIM_MAX_FIGHTERS];
    sim_events events;
} future;

static void future_begin(future *ahead, const sim_setup *setup, const sim_state *state,
                         const arena_input inputs[SIM_MAX_FIGHTERS]) {
    ahead->setup = setup;
    ahead->state = *state;
    ahead->events.count = 0;
    __builtin_memcpy(ahead->inputs, inputs, sizeof ahead->inputs);
}

static void future_step(future *ahead) {
    journal_clear(ahead->setup->journal);
    sim_step(ahead->setup, &ahead->state, ahead->inputs, &ahead->events);
}

static int32_t safe_ticks(future *ahead, int32_t slot) {
    for (int32_t tick = 0; tick < GUARD_AHEAD_TICKS; tick++) {
        future_step(ahead);
        for (int32_t i = 0; i < ahead->events.count; i++) {
            if (ahead->events.items[i].type == SIM_EVENT_HIT && ahead->events.items[i].to == slot) {
                return tick;
            }
        }
    }
    return GUARD_AHEAD_TICKS;
}

arena_input foresight_guard(const sim_setup *setup, const sim_state *state, int32_t slot,
                            const arena_input inputs[SIM_MAX_FIGHTERS]) {
    arena_input guard = (inputs[slot] & (ARENA_DOWN | ARENA_LEFT | ARENA_RIGHT)) | ARENA_BUTTON_BLOCK;
    const arena_input choices[] = {inputs[slot], guard, guard ^ ARENA_DOWN};
    arena_input best = inputs[slot];
    int32_t longest = SIM_NONE;
    for (int32_t i = 0; i < SIM_COUNT_OF(choices) && longest < GUARD_AHEAD_TICKS; i++) {
        future ahead;
        future_begin(&ahead, setup, state, inputs);
        ahead.inputs[slot] = choices[i];
        int32_t ticks = safe_ticks(&ahead, slot);
        best = ticks > longest ? choices[i] : best;
        longest = sim_max(longest, ticks);
    }
    return best;
}

bool foresight_can_reverse_with(const sim_kit *kit, int32_t move) {
    return move >= 0 && move < kit->move_count && kit->moves[move].table.command &&
           !kit->moves[move].in_air && !(kit->moves[move].table.flags & ARENA_ONLY_AS_CANCEL);
}

static int32_t occasion_of(int32_t state) {
    switch (state) {
    case ARENA_STATE_BLOCK_STUN:
        return REVERSAL_AFTER_BLOCK;
    case ARENA_STATE_HIT_STUN:
        return REVERSAL_AFTER_HIT;
    case ARENA_STATE_JUGGLED:
    case ARENA_STATE_DOWN:
    case ARENA_STATE_RISING:
        return REVERSAL_AFTER_WAKING;
    default:
        return 0;
    }
}

/* The way that it will face once it is free. */
static int32_t side_of_opponent(const sim_state *state, int32_t slot) {
    const sim_fighter *fighter = &state->fighters[slot];
    int32_t other = sim_nearest_opponent(state, slot, (arena_point){fighter->x, fighter->y});
    int32_t side = other == SIM_NONE ? 0 : sim_sign(state->fighters[other].x - fighter->x);
    return side ? side : fighter->facing;
}

/* What a recipe holds that many ticks before its button, or SIM_NONE before it begins. */
static int32_t recipe_input(const arena_recipe *recipe, int32_t ticks_left, int32_t facing) {
    int32_t place = (int32_t)sim_text_length(recipe->directions, LONGEST_RECIPE) - 1 - ticks_left;
    if (place < 0 && recipe->charge_ticks == 0) {
        return SIM_NONE;
    }
    arena_input direction = sim_keypad_direction(recipe->directions[sim_max(place, 0)]);
    return sim_input_facing(direction, facing) | (ticks_left == 0 ? recipe->button : 0);
}

/* The journal is asked, since a blow on the same tick may end the move at once. */
static bool starts_move(future *ahead, int32_t slot, int32_t move) {
    const sim_journal *journal = ahead->setup->journal;
    future_step(ahead);
    for (int32_t i = 0; i < journal->transition_count; i++) {
        if (journal->transitions[i].slot == slot && journal->transitions[i].move == move) {
            return true;
        }
    }
    return false;
}

int32_t foresight_reversal(const sim_setup *setup, const sim_state *state, int32_t slot,
                           const arena_input inputs[SIM_MAX_FIGHTERS], int32_t move, int32_t occasions) {
    const sim_fighter *fighter = &state->fighters[slot];
    const sim_kit *kit = sim_kit_of(setup, fighter);
    if (!foresight_can_reverse_with(kit, move) || !(occasion_of(fighter->state) & occasions)) {
        return SIM_NONE;
    }
    int32_t facing = side_of_opponent(state, slot);
    bool has_yet_to_rise = fighter->state == ARENA_STATE_JUGGLED || fighter->state == ARENA_STATE_DOWN;
    int32_t ticks_left =
        has_yet_to_rise ? LONGEST_RECIPE : fighter->freeze_ticks + sim_max(fighter->countdown_ticks - 1, 0);
    if (ticks_left > 0) {
        return recipe_input(&kit->facts[move].command, ticks_left, facing);
    }
    /* The shortcut stands in when the stun was too short for a charge or a motion. */
    const arena_recipe *recipes[] = {&kit->facts[move].command, &kit->facts[move].shortcut};
    for (int32_t i = 0; i < SIM_COUNT_OF(recipes) && recipes[i]->directions; i++) {
        future ahead;
        future_begin(&ahead, setup, state, inputs);
        ahead.inputs[slot] = (arena_input)recipe_input(recipes[i], 0, facing);
        if (starts_move(&ahead, slot, move)) {
            return ahead.inputs[slot];
        }
    }
    return SIM_NONE;
}

int32_t foresight_ticks_to_act(const sim_setup *setup, const sim_state *state, int32_t slot) {
    future ahead;
    future_begin(&ahead, setup, state, (const arena_input[SIM_MAX_FIGHTERS]){0});
    for (int32_t i = 0; i < SIM_MAX_FIGHTERS; i++) {
        input_clear(&ahead.state.fighters[i]);
    }
    const sim_fighter *fighter = &ahead.state.fighters[slot];
    for (int32_t tick = 1; tick <= FORESIGHT_MAX_TICKS && ahead.state.phase == SIM_PHASE_FIGHT; tick++) {
        bool is_frozen = fighter->freeze_ticks > 0;
        future_step(&ahead);
        if (!is_frozen && sim_is_free(fighter)) {
            return tick;
        }
    }
    return SIM_NONE;
}
