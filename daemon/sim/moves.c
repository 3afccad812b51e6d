#include "sim/moves.h"

#include "sim/animation.h"
#include "sim/hooks.h"
#include "sim/input.h"
#include "sim/machine.h"
#include "sim/movement.h"
#include "sim/projectiles.h"
#include "sim/twists.h"

static bool suits_stance(const sim_move *move, const sim_fighter *fighter) {
    return move->stance == SIM_NONE || move->stance == fighter->stance;
}

bool moves_is_usable(const sim_setup *setup, const sim_state *state, int32_t slot, int32_t move) {
    const sim_fighter *fighter = &state->fighters[slot];
    const sim_kit *kit = sim_kit_of(setup, fighter);
    const sim_move *wanted = &kit->moves[move];
    return suits_stance(wanted, fighter) && fighter->meter >= wanted->table.meter_cost &&
           (wanted->spends == SIM_NONE || fighter->variables[wanted->spends] >= wanted->table.spend) &&
           (wanted->projectile == SIM_NONE || projectiles_have_room(kit, state, slot, wanted->projectile)) &&
           twists_allow_move(&setup->descriptor, slot, &wanted->table) &&
           hooks_allow(setup, state, slot, move);
}

static bool cancel_is_open(const sim_fighter *fighter, int32_t longest_delay_ticks) {
    return fighter->contact_tick != SIM_NONE &&
           fighter->move_tick - fighter->contact_tick <= longest_delay_ticks;
}

static bool may_cancel_into(const sim_actor *actor, int32_t next) {
    const sim_fighter *fighter = actor->fighter;
    const sim_move *move = sim_move_of(actor->kit, fighter);
    for (int32_t i = 0; i < move->cancel_count; i++) {
        const arena_cancel *cancel = &move->cancels[i].table;
        if (move->cancels[i].move == next) {
            return fighter->move_tick >= cancel->minimum_ticks &&
                   (cancel->on_whiff || cancel_is_open(fighter, cancel->longest_delay_ticks));
        }
    }
    return cancel_is_open(fighter, SIM_CANCEL_TICKS) &&
           sim_move_cancels_freely(move, &actor->kit->moves[next]);
}

static bool may_start(const sim_actor *actor, int32_t move) {
    bool reachable = actor->fighter->move == SIM_NONE
                         ? !(actor->kit->moves[move].table.flags & ARENA_ONLY_AS_CANCEL)
                         : may_cancel_into(actor, move);
    return reachable && moves_is_usable(actor->world->setup, actor->world->state, actor->slot, move);
}

/* A shortcut with a direction whose move cannot be had does not turn into the move of the bare button. */
static const sim_binding *binding_for(const sim_actor *actor, int32_t press) {
    const sim_fighter *fighter = actor->fighter;
    bool meant_another = false;
    for (int32_t i = 0; i < actor->kit->binding_count; i++) {
        const sim_binding *binding = &actor->kit->bindings[i];
        const sim_move *move = &actor->kit->moves[binding->move];
        if (!(binding->command.buttons & press) || binding->command.in_air == sim_is_grounded(fighter) ||
            !suits_stance(move, fighter) ||
            !sim_command_matches(&binding->command, press & ARENA_ANY_INPUT,
                                 (uint32_t)press >> PRESS_MOTION_SHIFT, fighter->facing)) {
            continue;
        }
        bool is_follow_up = move->table.flags & ARENA_ONLY_AS_CANCEL;
        bool is_bare = binding->is_shortcut && binding->command.direction_mask == 0 && !is_follow_up;
        if (!(is_bare && meant_another) && may_start(actor, binding->move)) {
            return binding;
        }
        meant_another |= binding->is_shortcut && !is_follow_up;
    }
    return NULL;
}

/* Of the waiting presses, the one that starts the greatest kind of move; between equals, the oldest. */
static bool choose_from_presses(sim_actor *actor) {
    const sim_fighter *fighter = actor->fighter;
    int32_t best_kind = SIM_NONE;
    /* What was pressed after a jump that is about to happen is meant for the air. */
    int32_t jump = fighter->move == SIM_NONE && sim_is_grounded(fighter)
                       ? input_find(fighter, ARENA_BUTTON_JUMP)
                       : SIM_NONE;
    int32_t last = jump == SIM_NONE ? SIM_PRESS_SLOTS - 1 : jump;
    for (int32_t i = 0; i <= last && fighter->presses[i]; i++) {
        const sim_binding *binding =
            fighter->presses[i] & PRESS_ATTACKS ? binding_for(actor, fighter->presses[i]) : NULL;
        if (binding && actor->kit->moves[binding->move].table.kind > best_kind) {
            best_kind = actor->kit->moves[binding->move].table.kind;
            actor->choice =
                (sim_choice){binding->move, binding->is_shortcut ? SIM_MOVE_SHORTCUT : 0, binding, i};
        }
    }
    return best_kind != SIM_NONE;
}

bool moves_choose(sim_actor *actor) {
    return actor->fighter->presses[0] && actor_can_act(actor) && choose_from_presses(actor);
}

bool moves_choose_cancel(sim_actor *actor) {
    return actor->fighter->presses[0] && actor->fighter->move_tick > 0 && choose_from_presses(actor);
}

bool moves_is_over(sim_actor *actor) {
    return actor->fighter->move_tick >= sim_move_of(actor->kit, actor->fighter)->total_ticks;
}

bool moves_choose_sequel(sim_actor *actor) {
    int32_t sequel = sim_move_of(actor->kit, actor->fighter)->then;
    if (sequel == SIM_NONE || !moves_is_over(actor)) {
        return false;
    }
    actor->choice = (sim_choice){.move = sequel, .flags = actor->fighter->move_flags & SIM_MOVE_INHERITED};
    return true;
}

void moves_follow_up(sim_actor *actor, int32_t move, int32_t flags) {
    actor->choice = (sim_choice){.move = move, .flags = flags};
    machine_fire(actor, SIM_ON_FOLLOW_UP);
}

int32_t moves_phase(const sim_actor *actor) {
    const arena_move *table = &sim_move_of(actor->kit, actor->fighter)->table;
    int32_t active_tick = actor->fighter->move_tick - (table->startup_ticks - 1);
    if (active_tick < 0) {
        return ARENA_STATE_STARTUP;
    }
    return active_tick < table->active_ticks ? ARENA_STATE_ACTIVE : ARENA_STATE_RECOVERY;
}

bool moves_is_active(sim_actor *actor) {
    return moves_phase(actor) == ARENA_STATE_ACTIVE;
}

bool moves_is_recovering(sim_actor *actor) {
    return moves_phase(actor) == ARENA_STATE_RECOVERY;
}

bool moves_ends_on_landing(sim_actor *actor) {
    actor->choice.move = actor->fighter->move;
    return sim_move_of(actor->kit, actor->fighter)->in_air;
}

void moves_land(sim_actor *actor) {
    actor->fighter->countdown_ticks = actor->kit->moves[actor->choice.move].table.landing_ticks;
}

static void pay(sim_actor *actor, const sim_move *move) {
    sim_fighter *fighter = actor->fighter;
    input_consume(fighter, actor->choice.press, PRESS_ATTACKS | PRESS_DOUBLE_TAP);
    input_spend_charge(actor, sim_motion_facing(actor->choice.binding->command.motion, fighter->facing));
    fighter->move_stamp = fighter->input_clock;
    fighter->meter -= move->table.meter_cost;
    if (move->spends != SIM_NONE) {
        fighter->variables[move->spends] -= move->table.spend;
    }
}

static int32_t heaviest_weight(const sim_move *move) {
    int32_t weight = move->table.kind >= ARENA_SPECIAL ? ARENA_MEDIUM : ARENA_LIGHT;
    for (int32_t i = 0; i < move->hit_count; i++) {
        weight = sim_max(weight, move->hits[i].table.weight);
    }
    return weight;
}

void moves_start(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    const sim_move *move = &actor->kit->moves[actor->choice.move];
    fighter->move = actor->choice.move;
    fighter->move_flags = actor->choice.flags | (move->table.kind >= ARENA_SPECIAL ? SIM_MOVE_SPECIAL : 0) |
                          (move->table.kind == ARENA_SUPER ? SIM_MOVE_SUPER : 0);
    if (actor->choice.binding) {
        pay(actor, move);
    }
    bool stops_the_clock = actor->choice.binding && move->table.kind == ARENA_SUPER;
    actor->world->super_started |= stops_the_clock;
    /* The blend is over by the first active tick, so a move's boxes never depend on what came before it. */
    animation_restart(actor, sim_min(ANIMATION_BLEND_TICKS, move->table.startup_ticks - 1));
    actor_emit(actor, stops_the_clock ? SIM_EVENT_SUPER : SIM_EVENT_MOVE, heaviest_weight(move));
}

void moves_tick(sim_actor *actor) {
    if (!(actor->fighter->move_flags & SIM_MOVE_DRIVEN)) {
        movement_brake(actor);
    }
}

void moves_end(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    fighter->move = SIM_NONE;
    fighter->move_tick = 0;
    fighter->move_flags = 0;
    fighter->contact_tick = SIM_NONE;
    fighter->hits_spent = 0;
    fighter->armor_spent = 0;
    fighter->partner = SIM_NONE;
}
