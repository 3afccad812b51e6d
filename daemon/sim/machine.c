#include "sim/machine.h"

#include "sim/journal.h"
#include "sim/movement.h"

/* Enough to end a move, become free, jump and attack on one tick. */
enum {
    MAX_TRANSITIONS_A_TICK = 4
};

static int32_t leaf_of(const sim_actor *actor, int32_t state) {
    while (sim_states[state].pick_child) {
        state = sim_states[state].pick_child(actor);
    }
    return state;
}

static void enter_down_to(sim_actor *actor, int32_t common, int32_t state) {
    if (state == common) {
        return;
    }
    enter_down_to(actor, common, sim_states[state].parent);
    if (sim_states[state].enter) {
        sim_states[state].enter(actor);
    }
}

/* A transition to a state that the fighter is already in leaves it and enters it again. */
static void take(sim_actor *actor, const sim_transition *transition) {
    sim_fighter *fighter = actor->fighter;
    int32_t common = fighter->state;
    for (; common == transition->to || !sim_state_is_within(transition->to, common);
         common = sim_states[common].parent) {
        if (sim_states[common].exit) {
            sim_states[common].exit(actor);
        }
    }
    if (transition->then) {
        transition->then(actor);
    }
    int32_t state = transition->to;
    enter_down_to(actor, common, state);
    while (sim_states[state].pick_child) {
        int32_t child = sim_states[state].pick_child(actor);
        enter_down_to(actor, state, child);
        state = child;
    }
    if (actor->world->setup->journal) {
        journal_add_transition(
            actor->world->setup->journal,
            (journal_transition){actor->slot, fighter->state, state, fighter->move, transition->label});
    }
    fighter->previous_state = fighter->state;
    fighter->state = state;
    fighter->state_ticks = 0;
}

static bool would_flicker(const sim_actor *actor, const sim_transition *transition) {
    const sim_fighter *fighter = actor->fighter;
    return fighter->state_ticks < SIM_RETURN_TICKS && transition->priority <= SIM_PRIORITY_GUARD &&
           sim_state_is_within(transition->to, SIM_STATE_FREE) && transition->to != ARENA_STATE_FALL &&
           leaf_of(actor, transition->to) == fighter->previous_state;
}

/* Between equal priorities the child's transition wins, and then the one listed first. */
static const sim_transition *find_due(sim_actor *actor) {
    const sim_fighter *fighter = actor->fighter;
    const sim_transition *best = NULL;
    for (int32_t state = fighter->state; state != SIM_STATE_ANY; state = sim_states[state].parent) {
        const sim_transition *transition = sim_states[state].transitions;
        for (; transition && transition->label && transition->trigger == SIM_EVERY_TICK; transition++) {
            if (best && transition->priority <= best->priority) {
                break;
            }
            if (fighter->state_ticks >= transition->minimum_ticks && transition->when(actor)) {
                best = transition;
            }
        }
    }
    /* A lesser transition does not stand in for one that must wait: it could lead to the same place. */
    return best && would_flicker(actor, best) ? NULL : best;
}

static void count_tick(sim_fighter *fighter) {
    fighter->state_ticks++;
    fighter->countdown_ticks -= fighter->countdown_ticks > 0;
    if (fighter->move_flags & SIM_MOVE_PENDING) {
        fighter->move_flags &= ~SIM_MOVE_PENDING;
    } else if (fighter->move != SIM_NONE) {
        fighter->move_tick++;
    }
}

void machine_advance(sim_actor *actor) {
    count_tick(actor->fighter);
    int32_t shown = actor->fighter->state;
    for (int32_t taken = 0; taken < MAX_TRANSITIONS_A_TICK; taken++) {
        movement_face(actor);
        const sim_transition *transition = find_due(actor);
        if (!transition) {
            break;
        }
        take(actor, transition);
        /* A state that is only passed through is never seen, so it does not count as the one just left. */
        actor->fighter->previous_state = shown;
    }
    for (int32_t state = actor->fighter->state; state != SIM_NONE; state = sim_states[state].parent) {
        if (sim_states[state].tick) {
            sim_states[state].tick(actor);
        }
    }
}

bool machine_fire(sim_actor *actor, sim_trigger trigger) {
    for (int32_t state = actor->fighter->state; state != SIM_NONE; state = sim_states[state].parent) {
        const sim_transition *transition = sim_states[state].transitions;
        for (; transition && transition->label; transition++) {
            if (transition->trigger == trigger && (!transition->when || transition->when(actor))) {
                take(actor, transition);
                return true;
            }
        }
    }
    return false;
}

void machine_force(sim_actor *actor, int32_t state) {
    take(actor, &(sim_transition){.to = state, .label = "forced"});
}
