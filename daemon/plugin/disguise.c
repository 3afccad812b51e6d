#include "plugin/disguise.h"

#include "sim/fighter.h"
#include "sim/projectiles.h"

#include <string.h>

arena_input disguise_apparent_input(const sim_fighter *fighter) {
    if (sim_is_guarding(fighter)) {
        /* The state keeps the height of a guard, which anyone can see, only as this bit. */
        return ARENA_BUTTON_BLOCK | (sim_is_grounded(fighter) ? fighter->input & ARENA_DOWN : 0);
    }
    arena_input onward = fighter->vx > 0 ? ARENA_RIGHT : fighter->vx < 0 ? ARENA_LEFT : 0;
    switch (fighter->state) {
    case ARENA_STATE_WALK:
    case ARENA_STATE_RUN:
    case ARENA_STATE_FALL:
        return onward;
    case ARENA_STATE_RISE:
        return onward | (fighter->flags & SIM_JUMP_HELD ? ARENA_BUTTON_JUMP : 0);
    case ARENA_STATE_CROUCH:
    case ARENA_STATE_SLIDE:
        return ARENA_DOWN;
    default:
        return 0;
    }
}

#define CLEAR(array) memset(array, 0, sizeof(array))

static void disguise(sim_state *state, int32_t slot) {
    sim_fighter *fighter = &state->fighters[slot];
    fighter->input = disguise_apparent_input(fighter);
    fighter->move_stamp = 0;
    fighter->history_next = 0;
    CLEAR(fighter->history);
    CLEAR(fighter->presses);
    CLEAR(fighter->press_stamps);
    CLEAR(fighter->charge_until);
    for (int32_t i = 0; i < SIM_COUNT_OF(fighter->charge_since); i++) {
        fighter->charge_since[i] = state->tick;
    }
    /* A move looks the same whichever way it was pressed. */
    fighter->move_flags &= ~SIM_MOVE_SHORTCUT;
    FOR_EACH_OWN_PROJECTILE(projectile, state, slot) {
        projectile->move_flags &= ~SIM_MOVE_SHORTCUT;
    }
}

void disguise_others(sim_state *state, int32_t seat) {
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        if (slot != seat) {
            disguise(state, slot);
        }
    }
}
