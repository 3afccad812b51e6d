#include "sim/throws.h"

#include "sim/input.h"
#include "sim/machine.h"
#include "sim/moves.h"
#include "sim/terrain.h"

enum {
    BREAK_STUN_TICKS = 16,
    BREAK_PUSH_MM = 500,
    EVENT_HEIGHT_MM = 1200
};

static void announce(sim_event_type type, const sim_actor *holder, const sim_actor *victim) {
    world_emit(holder->world, (sim_event){.type = type,
                                          .from = holder->slot,
                                          .to = victim->slot,
                                          .x_mm = sim_mm((holder->fighter->x + victim->fighter->x) / 2),
                                          .y_mm = sim_mm(holder->fighter->y) + EVENT_HEIGHT_MM});
}

static void stagger_back(sim_actor *actor, const sim_actor *other) {
    int32_t apart = actor->fighter->x - other->fighter->x;
    machine_fire(actor, SIM_ON_BLOCK);
    actor->fighter->countdown_ticks = BREAK_STUN_TICKS;
    actor->fighter->vx = 0;
    actor_push(actor, (apart ? sim_sign(apart) : -actor->fighter->facing) * BREAK_PUSH_MM, other->slot);
    input_clear(actor->fighter);
}

static void break_throw(sim_actor *holder, sim_actor *victim) {
    announce(SIM_EVENT_THROW_BREAK, holder, victim);
    stagger_back(holder, victim);
    stagger_back(victim, holder);
}

static bool is_breakable(int32_t move_flags) {
    return !(move_flags & SIM_MOVE_SPECIAL);
}

/* A throw of one's own that is still coming out was pressed in time to break one. */
static bool is_starting_a_throw(const sim_actor *actor) {
    const sim_move *move = sim_move_of(actor->kit, actor->fighter);
    return move && move->grabs && is_breakable(actor->fighter->move_flags) &&
           actor->fighter->state != ARENA_STATE_RECOVERY;
}

static void take_hold(const contact *grab) {
    sim_fighter *holder = grab->attacker->fighter;
    sim_fighter *victim = grab->victim->fighter;
    announce(SIM_EVENT_GRAB, grab->attacker, grab->victim);
    moves_follow_up(grab->attacker, grab->hit->grab,
                    (grab->move_flags & SIM_MOVE_INHERITED) | SIM_MOVE_PENDING);
    machine_fire(grab->victim, SIM_ON_GRAB);
    holder->partner = grab->victim->slot;
    victim->partner = grab->attacker->slot;
    holder->vx = victim->vx = 0;
    holder->push_ticks = victim->push_ticks = 0;
    victim->freeze_ticks = holder->freeze_ticks;
    victim->platform = SIM_NONE;
    victim->facing = -holder->facing;
}

typedef enum grab_result {
    GRAB_FAILS,
    GRAB_BREAKS,
    GRAB_HOLDS
} grab_result;

static bool was_struck(const sim_actor *actor) {
    return sim_state_is_within(actor->fighter->state, SIM_STATE_STUNNED) || actor->fighter->health == 0;
}

static grab_result judge(const contact_list *contacts, const contact *grab) {
    if (was_struck(grab->attacker) || was_struck(grab->victim)) {
        return GRAB_FAILS;
    }
    bool breakable = is_breakable(grab->move_flags);
    for (const contact *other = contacts->items; other < contacts->items + contacts->count; other++) {
        if (other->outcome != CONTACT_GRAB || other->attacker == grab->attacker) {
            continue;
        }
        bool mutual = other->attacker == grab->victim && other->victim == grab->attacker;
        if (mutual && breakable == is_breakable(other->move_flags)) {
            return GRAB_BREAKS;
        }
        /* A command throw beats a plain one. With a third fighter's grab on either of the two, none holds. */
        if (mutual ? breakable : other->victim == grab->attacker || other->victim == grab->victim) {
            return GRAB_FAILS;
        }
    }
    return breakable && is_starting_a_throw(grab->victim) ? GRAB_BREAKS : GRAB_HOLDS;
}

void throws_resolve_grabs(const contact_list *contacts) {
    grab_result results[MAX_CONTACTS];
    int32_t count = contacts->count;
    for (int32_t i = 0; i < count; i++) {
        results[i] =
            contacts->items[i].outcome == CONTACT_GRAB ? judge(contacts, &contacts->items[i]) : GRAB_FAILS;
    }
    for (int32_t i = 0; i < count; i++) {
        const contact *grab = &contacts->items[i];
        /* The second of two that break each other, or of one move's two grabs, has nothing left to do. */
        if (results[i] == GRAB_FAILS || was_struck(grab->attacker) ||
            grab->attacker->fighter->partner != SIM_NONE) {
            continue;
        }
        if (results[i] == GRAB_BREAKS) {
            break_throw(grab->attacker, grab->victim);
        } else {
            take_hold(grab);
        }
    }
}

void throws_let_go(sim_world *world) {
    FOR_EACH_ACTOR(actor, world) {
        sim_fighter *fighter = actor->fighter;
        if (fighter->partner == SIM_NONE || world->state->fighters[fighter->partner].partner == actor->slot) {
            continue;
        }
        fighter->partner = SIM_NONE;
        if (fighter->state == ARENA_STATE_THROWN) {
            machine_fire(actor, SIM_ON_LAUNCH);
        }
    }
}

static bool breaks_free(const sim_actor *holder, const sim_actor *victim) {
    return is_breakable(holder->fighter->move_flags) &&
           victim->fighter->state_ticks <= SIM_THROW_BREAK_TICKS &&
           input_find(victim->fighter, ARENA_BUTTON_THROW) != SIM_NONE;
}

/* What a wall keeps the victim from, the holder gives way by. */
static void carry(sim_actor *holder, sim_actor *victim) {
    const sim_fighter *own = holder->fighter;
    const sim_move *move = sim_move_of(holder->kit, own);
    arena_point at = sim_clip_frame(&holder->kit->clips[move->victim_clip], own->move_tick).at;
    arena_point by = {own->x + own->facing * sim_units(at.x) - victim->fighter->x,
                      own->y + sim_units(at.y) - victim->fighter->y};
    int32_t tick = holder->world->state->tick + 1;
    int32_t stopped = terrain_shift(victim, by, tick);
    terrain_shift(holder, (arena_point){-stopped, 0}, tick);
    victim->teleported = true;
}

void throws_carry(sim_world *world) {
    throws_let_go(world);
    FOR_EACH_ACTOR(victim, world) {
        if (victim->fighter->state != ARENA_STATE_THROWN) {
            continue;
        }
        sim_actor *holder = world->by_slot[victim->fighter->partner];
        if (breaks_free(holder, victim)) {
            break_throw(holder, victim);
        } else {
            carry(holder, victim);
        }
    }
}
