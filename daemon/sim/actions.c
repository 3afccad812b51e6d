#include "sim/actions.h"

#include "sim/machine.h"
#include "sim/moves.h"
#include "sim/projectiles.h"
#include "sim/status.h"
#include "sim/terrain.h"

sim_table sim_action_table(int32_t type) {
    switch (type) {
    case ARENA_ACTION_SPAWN:
    case ARENA_ACTION_TRIGGER:
    case ARENA_ACTION_STEER:
    case ARENA_ACTION_PLACE:
        return SIM_TABLE_PROJECTILES;
    case ARENA_ACTION_START_PHASE:
        return SIM_TABLE_PHASES;
    case ARENA_ACTION_STANCE:
        return SIM_TABLE_STANCES;
    case ARENA_ACTION_STATUS:
        return SIM_TABLE_STATUSES;
    case ARENA_ACTION_ADD:
        return SIM_TABLE_VARIABLES;
    case ARENA_ACTION_START_MOVE:
        return SIM_TABLE_MOVES;
    default:
        return SIM_NO_TABLE;
    }
}

static void leave_ground(sim_actor *actor) {
    actor->fighter->platform = SIM_NONE;
    machine_fire(actor, SIM_ON_LEAVING_GROUND);
}

static void set_speed(sim_actor *actor, arena_point speed) {
    sim_fighter *fighter = actor->fighter;
    fighter->vx = fighter->facing * speed.x;
    fighter->flags &= ~SIM_JUMP_HELD;
    fighter->move_flags |= fighter->move == SIM_NONE ? 0 : SIM_MOVE_DRIVEN;
    if (!sim_is_grounded(fighter) || speed.y > 0) {
        fighter->vy = speed.y;
    }
    if (sim_is_grounded(fighter) && speed.y > 0) {
        leave_ground(actor);
    }
}

static void teleport(sim_actor *actor, int32_t dx, int32_t dy) {
    sim_fighter *fighter = actor->fighter;
    actor_emit(actor, SIM_EVENT_TELEPORT, ARENA_LIGHT);
    terrain_shift(actor, (arena_point){dx, dy}, actor->world->state->tick);
    if (sim_is_grounded(fighter) && fighter->y != actor->start.y) {
        leave_ground(actor);
    }
    actor->teleported = true;
}

static void teleport_to_opponent(sim_actor *actor, arena_point offset) {
    const sim_actor *opponent = actor_opponent(actor);
    if (!opponent) {
        return;
    }
    sim_fighter *fighter = actor->fighter;
    int32_t toward =
        opponent->start.x == fighter->x ? fighter->facing : sim_sign(opponent->start.x - fighter->x);
    teleport(actor, opponent->start.x + toward * sim_units(offset.x) - fighter->x, sim_units(offset.y));
    fighter->facing = opponent->start.x == fighter->x ? toward : sim_sign(opponent->start.x - fighter->x);
}

static void start_move(sim_actor *actor, int32_t move) {
    const sim_fighter *fighter = actor->fighter;
    bool is_able = sim_is_free(fighter) || (fighter->move != SIM_NONE && fighter->partner == SIM_NONE);
    if (is_able && actor->kit->moves[move].victim_clip == SIM_NONE) {
        moves_follow_up(actor, move, 0);
    }
}

static void heal(sim_actor *actor, int32_t health) {
    if (world_is_fighting(actor->world)) {
        actor_add_health(actor, health);
    }
    if (health > 0) {
        actor_emit(actor, SIM_EVENT_HEAL, ARENA_LIGHT);
    }
}

void actions_apply(sim_actor *actor, const sim_action *action) {
    sim_fighter *fighter = actor->fighter;
    const arena_action *table = &action->table;
    switch (table->type) {
    case ARENA_ACTION_SPEED:
        set_speed(actor, table->point);
        break;
    case ARENA_ACTION_TELEPORT:
        teleport(actor, fighter->facing * sim_units(table->point.x), sim_units(table->point.y));
        break;
    case ARENA_ACTION_TELEPORT_TO_OPPONENT:
        teleport_to_opponent(actor, table->point);
        break;
    case ARENA_ACTION_TURN:
        fighter->facing = -fighter->facing;
        break;
    case ARENA_ACTION_SPAWN:
        projectiles_spawn(actor, action->target, table->point);
        break;
    case ARENA_ACTION_TRIGGER:
        projectiles_trigger(actor, action->target);
        break;
    case ARENA_ACTION_STEER:
        projectiles_steer(actor, action->target, table->point);
        break;
    case ARENA_ACTION_PLACE:
        projectiles_place(actor, action->target, table->point);
        break;
    case ARENA_ACTION_START_PHASE:
        projectiles_start_phase(actor, action->target / SIM_MAX_PHASES, action->target % SIM_MAX_PHASES);
        break;
    case ARENA_ACTION_STANCE:
        fighter->stance = action->target;
        break;
    case ARENA_ACTION_STATUS:
        status_add(actor, fighter->cast, action->target);
        break;
    case ARENA_ACTION_HEAL:
        heal(actor, table->amount);
        break;
    case ARENA_ACTION_METER:
        actor_add_meter(actor, table->amount);
        break;
    case ARENA_ACTION_ADD:
        fighter->variables[action->target] = sim_clamp(fighter->variables[action->target] + table->amount, 0,
                                                       actor->kit->variables[action->target].maximum);
        break;
    default:
        start_move(actor, action->target);
        break;
    }
}

void actions_run_move(sim_actor *actor) {
    const sim_move *move = sim_move_of(actor->kit, actor->fighter);
    for (int32_t i = 0; move && i < move->action_count; i++) {
        if (move->actions[i].table.tick == actor->fighter->move_tick) {
            actions_apply(actor, &move->actions[i]);
        }
    }
}
