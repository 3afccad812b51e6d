#include "check/player.h"

#include "sim/world.h"

enum {
    CLOSE_MM = 1100,
    LONGEST_HOLD_TICKS = 14,
    CANDIDATES = 6,
};

static int32_t roll(player *self, int32_t sides) {
    self->chance = sim_mix(self->chance + 1);
    return (int32_t)(self->chance % (uint32_t)sides);
}

static bool has_done(const player *self, int32_t move) {
    return self->moves_done >> move & 1;
}

static bool is_saving(const player *self, const sim_kit *kit) {
    for (int32_t i = 0; i < kit->move_count; i++) {
        if (kit->moves[i].table.meter_cost > 0 && !has_done(self, i)) {
            return true;
        }
    }
    return false;
}

static bool suits(const player *self, const sim_kit *kit, const sim_fighter *fighter, int32_t index) {
    const sim_move *move = &kit->moves[index];
    int32_t cost = move->table.meter_cost;
    bool can_follow = fighter->move == SIM_NONE ? !(move->table.flags & ARENA_ONLY_AS_CANCEL)
                                                : kit->facts[fighter->move].cancels >> index & 1;
    return can_follow && (move->stance == SIM_NONE || move->stance == fighter->stance) &&
           cost <= fighter->meter && !(cost > 0 && has_done(self, index) && is_saving(self, kit));
}

/* NULL when none suits. */
static const sim_binding *pick(player *self, const sim_kit *kit, const sim_fighter *fighter) {
    const sim_binding *suited[2 * SIM_MAX_MOVES];
    int32_t count = 0;
    for (int32_t i = 0; i < kit->binding_count; i++) {
        if (suits(self, kit, fighter, kit->bindings[i].move)) {
            suited[count++] = &kit->bindings[i];
        }
    }
    const sim_binding *picked = NULL;
    for (int32_t i = 0; count > 0 && i < CANDIDATES && (!picked || has_done(self, picked->move)); i++) {
        picked = suited[roll(self, count)];
    }
    return picked;
}

/* A direction, and mostly no button or one. */
static arena_input mash(player *self) {
    arena_input input = roll(self, ARENA_DIRECTIONS + 1);
    for (int i = 0; i < 2; i++) {
        input |= (1U << roll(self, 16)) & ARENA_BUTTONS;
    }
    return roll(self, 16) == 0 ? roll(self, ARENA_ANY_INPUT + 1) : input;
}

static void plan(player *self, const sim_kit *kit, const sim_fighter *fighter, const sim_fighter *opponent) {
    int32_t ticks = 1 + roll(self, LONGEST_HOLD_TICKS);
    bool is_far = sim_mm(sim_abs(opponent->x - fighter->x)) > CLOSE_MM;
    bool can_attack = sim_is_free(fighter) || (fighter->move != SIM_NONE && roll(self, 2) == 0);
    const sim_binding *binding = can_attack ? pick(self, kit, fighter) : NULL;
    if (roll(self, 5) == 0) {
        gesture_hold(&self->doing, mash(self), ticks);
    } else if (roll(self, 12) == 0) {
        gesture_hold(&self->doing, ARENA_BUTTON_BLOCK | (roll(self, 2) ? ARENA_DOWN : 0), 2 * ticks);
    } else if (is_far && sim_is_free(fighter) && roll(self, 4) != 0) {
        gesture_hold(&self->doing, ARENA_RIGHT, ticks);
    } else if (binding) {
        gesture_type(&self->doing, &binding->command, !sim_is_grounded(fighter));
    } else {
        gesture_hold(&self->doing, 0, 1 + ticks / 4);
    }
}

arena_input player_choose(player *self, const sim_setup *setup, const sim_state *state, int32_t seat) {
    const sim_fighter *fighter = &state->fighters[seat];
    if (fighter->move != SIM_NONE) {
        self->moves_done |= (uint64_t)1 << fighter->move;
    }
    if (gesture_is_over(&self->doing)) {
        plan(self, sim_kit_of(setup, fighter), fighter, &state->fighters[1 - seat]);
    }
    return gesture_next(&self->doing, fighter->facing);
}
